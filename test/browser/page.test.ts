import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "rolldown";
import { afterAll, describe, expect, test } from "vitest";
import { extract } from "../../src/index.js";
import { inProject, tripla } from "../support/command.js";
import { installPacked } from "./packed.js";
import { button, choose, downloaded, drop, page, texts, usePage } from "./session.js";

const read = (path) => readFileSync(inProject(path), "utf8");
const PARSES = read("src/app/page/example.conllu");
const MARKUP = "<img/src=x/onerror=alert(1)>";
const has = (model) => existsSync(inProject(`models/${model}.safetensors`));

const folder = mkdtempSync(join(tmpdir(), "tripla-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));
usePage(() => join(installPacked(folder), "bin/tripla.js"));

const slotsOf = (triples) => triples.flatMap(({ arg1, rel, arg2 }) => [arg1, rel, arg2]);

async function paste(text) {
  await page.getByLabel("Text or parses").fill(text);
  await page.keyboard.press("Control+Enter");
}

describe("Explore", () => {
  test("opens with an example: its arcs, clauses, noun phrases and triples", async () => {
    await texts(".slots span").toEqual(slotsOf(extract(PARSES)));
    await texts("article:nth-of-type(1) .arc text").toContain("nsubj");
    await texts("article:nth-of-type(1) .band:not(.entity) text").toEqual(["S", "V", "O", "C", "NP", "NP", "NP"]);
    await texts(".stance:has(.attributed)").toEqual([expect.stringMatching(/^source: Marta Reisattributed0\.\d\d$/)]);
    if (has("entities-pt")) await texts(".band.entity text").toContain("PESSOA");
  });

  test("the pointer and the keyboard light a triple's words, and open its rules", async () => {
    await page.locator(".fact").first().hover();
    await texts("mark").toEqual(["A Fundação Aurora", "doou", "vinte computadores"]);
    await texts(".word.arg2 text:not(.tag)").toEqual(["vinte", "computadores"]);
    await page.locator(".fact summary").first().focus();
    await page.keyboard.press("Tab");
    await texts("mark.arg2").toEqual(["à escola de Évora"]);
    await page.keyboard.press("Enter");
    await texts(".fact[open] code").toEqual(extract(PARSES, { explain: true })[1].rules);
  });

  test("the profile and the filters change what is shown and what is downloaded", async () => {
    await page.getByLabel("Profile").selectOption("relational");
    await page.getByLabel("Status").selectOption("asserted");
    await texts(".slots span").toEqual(slotsOf(extract(PARSES, { profile: "relational", status: ["asserted"] })));
    await page.getByLabel("Format").selectOption("csv");
    const { stdout } = tripla(["extract", "-p", "relational", "-f", "csv", "--status", "asserted"], { input: PARSES });
    expect(await downloaded("Download")).toEqual({ name: "example.csv", text: stdout });
    await page.getByLabel("Search").fill("faro MARTA");
    await texts(".slots span").toEqual(["Marta Reis", "nasceu em", "Faro"]);
  });

  test("the graph joins the facts of several sentences, and marks those not asserted", async () => {
    await button("Graph").click();
    await texts(".edge.unasserted text").toContain("tenha (denied)");
    await button("Faro").press("Enter");
    await texts("article header .note").toEqual(expect.arrayContaining(["3", "4"]));
  });

  test("raw text is parsed", async () => {
    await paste("O museu comprou dois quadros.");
    await texts(".slots span").toEqual(["O museu", "comprou", "dois quadros"]);
  });

  test("markup in a sentence stays text, in the sentences and in the graph", async () => {
    await paste(PARSES.replaceAll("Aurora", MARKUP).replace("sent_id = 1", `sent_id = ${MARKUP}`));
    await texts(".slots .arg1").toContain(`A Fundação ${MARKUP}`);
    await texts(".word text").toContain(MARKUP);
    expect(await page.locator("main img").count()).toBe(0);
    await button("Graph").click();
    await texts(".node title").toContain(`Fundação ${MARKUP}`);
    expect(await page.locator("main img").count()).toBe(0);
  });

  test("bad input gets its cause and line, and the good sentences are still shown", async () => {
    const broken = "1\tChove\tchover\tVERB\t_\t_\t7\troot\t_\t_\n\n";
    await paste(broken);
    await texts("[role=alert]").toEqual([expect.stringMatching(/^line 1: HEAD is 7/)]);
    await drop("Input", "mixed.conllu", broken + PARSES);
    await texts(".message li").toContainEqual(expect.stringMatching(/^line 1: HEAD is 7.* Skipped\.$/));
    await texts("output").toEqual([`${extract(PARSES).length} triples in 5 sentences`]);
    await choose("Input", { "old.txt": Buffer.from("Évora é bela.", "latin1") });
    await texts("[role=alert]").toEqual(["old.txt: It is not text in UTF-8. Save it as UTF-8."]);
  });

  test("5,000 gzipped sentences are drawn a page at a time", async () => {
    await page.getByLabel("Entities").uncheck();
    let id = 0;
    await choose("Input", {
      "many.conllu.gz": gzipSync(PARSES.repeat(1000).replace(/(?<=sent_id = )\d/g, () => ++id)),
    });
    await texts("output").toEqual([expect.stringContaining("in 5,000 sentences")]);
    await button("Next").click();
    await texts("article header .note").toEqual(Array.from({ length: 20 }, (_, i) => String(21 + i)));
  });
});

test("neither view is wider than a phone", async () => {
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  await page.setViewportSize({ width: 360, height: 700 });
  await page.waitForSelector(".diagram");
  expect(await width()).toBe(360);
  await page.getByRole("link", { name: "Score" }).click();
  await button("Score an example").click();
  await page.waitForSelector(".chart");
  expect(await width()).toBe(360);
});

test("the packed library, bundled for a browser, extracts there what it does in Node", async () => {
  const input = join(folder, "app.js");
  writeFileSync(input, 'export { extract } from "tripla";');
  const output = { format: "iife", name: "tripla", codeSplitting: false };
  const bundle = await build({ input, platform: "browser", write: false, output });
  const call = `${bundle.output[0].code}; tripla.extract(${JSON.stringify(PARSES)})`;
  expect(await page.evaluate(call)).toEqual(extract(PARSES));
});
