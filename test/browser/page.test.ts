import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { build } from "rolldown";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { extract, score } from "../../src/index.js";
import { inProject, tripla } from "../support/command.js";
import { startServer } from "../support/server.js";
import { launchChromium } from "./chromium.js";
import { installPacked } from "./packed.js";

const read = (path) => readFileSync(inProject(path), "utf8");
const PARSES = read("src/app/page/example.conllu");
const MARKUP = "<img/src=x/onerror=alert(1)>";
const has = (model) => existsSync(inProject(`models/${model}.safetensors`));

let folder: string;
let server: Awaited<ReturnType<typeof startServer>>;
let browser: Browser;
let page: Page;
let faults: string[];

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "tripla-"));
  server = await startServer(join(installPacked(folder), "bin/tripla.js"));
  browser = await launchChromium();
  page = await browser.newPage();
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => request.url().includes(server.url) || faults.push(request.url()));
});

afterAll(async () => {
  await browser?.close();
  await server?.stop();
  rmSync(folder, { recursive: true, force: true });
});

beforeEach(async () => {
  faults = [];
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(server.url);
});

// No script fails, the policy blocks nothing of the page's own, and nothing comes from elsewhere.
afterEach(() => expect(faults).toEqual([]));

const texts = (selector) => expect.poll(() => page.locator(selector).allTextContents());
const button = (name) => page.getByRole("button", { name, exact: true });
const zone = (name) => page.getByRole("region", { name, exact: true });
const slotsOf = (triples) => triples.flatMap(({ arg1, rel, arg2 }) => [arg1, rel, arg2]);

async function paste(text) {
  await page.getByLabel("Text or parses").fill(text);
  await page.keyboard.press("Control+Enter");
}

const choose = (where, files) =>
  zone(where)
    .locator("input[type=file]")
    .setInputFiles(
      Object.entries(files).map(([name, data]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(data) })),
    );

async function drop(where, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await zone(where).dispatchEvent("drop", { dataTransfer });
}

async function downloaded(name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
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

  test.runIf(has("parser-pt"))("raw text is parsed", async () => {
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

describe("Score", () => {
  const [GOLD, RUN] = ["gold.csv", "run.tsv"].map((name) => read(`corpora/scoring/${name}`));
  beforeEach(() => page.getByRole("link", { name: "Score" }).click());

  test("shows the table, the plots and the errors of two runs, with markup as text", async () => {
    const runs = { "a.tsv": RUN, [`${MARKUP.replaceAll("/", " ")}.tsv`]: RUN.replace("\tdoou\t", `\t${MARKUP}\t`) };
    await drop("Gold", "gold.csv", GOLD);
    await choose("Runs", runs);
    await texts(".measures h3").toEqual(["exact F1", "partial F1"]);
    await page.getByLabel("partial", { exact: true }).uncheck();
    const scores = Object.values(runs).map((run) => score(run, GOLD).measures.exact);
    await texts(".headline b").toEqual(scores.map(({ f1 }) => f1.toFixed(3)));
    await texts(".figures td").toContain(scores[0].intervals.f1.map((end) => end.toFixed(3)).join(" to "));
    expect(await page.locator(".chart .curve").count()).toBe(2);
    await texts(".mistake td").toContain(MARKUP);
    expect(await page.locator("main img").count()).toBe(0);
    expect((await downloaded("Download report")).text).toContain("<title>Scores against gold.csv</title>");
  });

  test("HAREM's scenario and ALT mode change the score, and a wrong scenario is explained", async () => {
    const entity = (id, category, text) => `<EM ID="${id}" CATEG="${category}">${text}</EM>`;
    const xml = (place) =>
      `<?xml version="1.0" encoding="ISO-8859-1"?><colHAREM><DOC DOCID="a"><P>${entity(1, "PESSOA", "Ana")} vive em ${place}.</P></DOC></colHAREM>`;
    await choose("Gold", { "gold.xml": Buffer.from(xml(entity(2, "LOCAL", "Évora")), "latin1") });
    await choose("Runs", { "run.xml": Buffer.from(xml("Évora"), "latin1") });
    await texts(".headline b").toContain("0.667");
    await texts(".mistake td").toContain("Évora");
    await page.getByLabel("ALT mode").selectOption("relaxed");
    const scenario = page.getByLabel("HAREM scenario");
    await scenario.fill("PESSOA");
    await scenario.press("Tab");
    await texts(".headline b").toEqual(["1.000", "1.000"]);
    await texts("footer code").toEqual([expect.stringContaining("relaxed")]);
    await scenario.fill("PESOA");
    await scenario.press("Tab");
    await texts("[role=alert]").toEqual([expect.stringContaining('The scenario has "PESOA"')]);
    await choose("Gold", { "gold.bio": "Ana\tB-PER\nvive\tO\n" });
    await texts(".checks label").toEqual(["span", "accuracy"]);
    await choose("Gold", { "gold.csv": GOLD });
    await expect.poll(() => page.getByLabel("Task").inputValue()).toBe("triples");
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
