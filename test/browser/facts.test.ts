import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { inProject, scratchFolder, tripla } from "../support/command.js";
import { button, choose, downloaded, drop, field, page, texts, type, usePage } from "./session.js";

const PARSES = readFileSync(inProject("src/app/page/example.conllu"), "utf8");
const BROKEN = "1\tChove\tchover\tVERB\t_\t_\t7\troot\t_\t_\n\n";
const LIFE = "Marta Reis nasceu em Faro. Casou com Rui Lopes.";
const BOUGHT = "O museu comprou dois quadros.";
const SOLD = "The museum sold two paintings.";

usePage(() => inProject("bin/tripla.js"));

const slots = () => texts("[aria-busy=false] .fact .slots > span");
const fact = (words) => page.locator("[aria-busy=false] .fact", { hasText: words }).first();
const alerts = () => texts("[role=alert]");
const prose = () => expect.poll(async () => (await page.locator(".text .scroller").textContent()).trim());
const numbered = (parses, id = 0) => parses.replace(/(?<=sent_id = )\d/g, () => ++id);

/** Whether an element lies within the pane that scrolls it. */
const isInView = (selector) =>
  page.$eval(selector, (element) => {
    const [box, pane] = [element, element.closest(".pane")].map((one) => one.getBoundingClientRect());
    return box.top >= pane.top && box.bottom <= Math.min(pane.bottom, innerHeight);
  });

describe("the facts", () => {
  test("are what the page opens on, and a diagram comes on request", async () => {
    await slots().toContain("Marta Reis");
    expect(await page.locator(".diagram").count()).toBe(0);
    expect(await isInView(".sentence:nth-of-type(6) .fact")).toBe(true);
    await type(PARSES);
    await fact("doou").waitFor();
    await button("Diagram").first().click();
    await texts(".arc text").toContain("nsubj");
    await texts(".band:not(.entity) text").toEqual(["S", "V", "O", "C", "NP", "NP", "NP"]);
    await texts(".band.entity text").toContain("LOCAL");
  });

  test("are resolved, and light their words and their referents", async () => {
    await type(`# 🙂 Vida\n\n${LIFE}`);
    await fact("Casou").hover();
    await texts(".fact.lit .slots > span").toEqual(["Marta Reis", "Casou", "com Rui Lopes"]);
    await texts(".text mark").toEqual(["Marta Reis", "Casou", "com Rui Lopes"]);
    await texts(".text .referent").toEqual(["Marta Reis"]);
    await fact("Casou").locator("summary").focus();
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Shift+Tab");
    await texts(".text mark.rel").toEqual(["nasceu"]);
  });

  test("scroll their words into view", async () => {
    await type(`${BOUGHT}\n\n`.repeat(40) + LIFE);
    await fact("Casou").hover();
    await texts(".text mark.rel").toEqual(["Casou"]);
    expect([await isInView(".text mark.rel"), await isInView(".text .referent")]).toEqual([true, true]);
  });

  test("quote a referent that is on another page", async () => {
    await type(`${BOUGHT}\n\n`.repeat(49) + LIFE);
    await fact("nasceu").waitFor();
    await button("Next").click();
    await fact("Casou").hover();
    await texts(".text blockquote .referent").toEqual(["Marta Reis"]);
  });

  test("mark a negation, and say what a status and the confidence mean", async () => {
    await type("Rui não votou no partido.\n\nAna votou no partido.");
    await texts(".fact.negated .badge").toEqual(["negated"]);
    await texts(".fact:not(.negated) .rel").toEqual(["votou"]);
    await type(PARSES);
    await fact("according to Marta Reis").hover();
    await texts(".key summary .meaning").toEqual([
      expect.stringMatching(/^attributed \w/),
      expect.stringMatching(/^confidence \w/),
    ]);
  });

  test("that are doubtful are counted, and shown on request", async () => {
    await page.route("**/api/view", async (route) => {
      const json = await (await route.fetch()).json();
      json.sentences[0].facts[0].isWithheld = true;
      await route.fulfill({ json });
    });
    await type(BOUGHT);
    await texts(".silent p").toEqual(["1 fact not shown."]);
    await button("Show 1 doubtful fact").click();
    await texts(".fact .badge").toEqual(["doubtful"]);
  });

  test("of a corpus come a page at a time, which a visit to the graph keeps", async () => {
    await choose("Input", { "many.conllu.gz": gzipSync(numbered(PARSES.repeat(30))) });
    await texts("output").toEqual([expect.stringContaining("in 150 sentences")]);
    await button("Next").click();
    await button("Graph").click();
    await page.waitForSelector("canvas");
    await button("Facts").click();
    await texts(".sentence .id").toEqual(Array.from({ length: 50 }, (_, i) => String(51 + i)));
  });
});

test("the search finds whole words, sentences with no fact and ids, and marks what it finds", async () => {
  await type("O rio banha a cidade.\n\nO ministério criou um prémio.\n\nFotografia do Rio.");
  await fact("banha").waitFor();
  await field("Search").fill("RÍO");
  await texts(".sentence .id").toEqual(["1", "3"]);
  await texts(".hit").toEqual(["rio", "Rio", "rio"]);
  await field("Search").fill("minist*");
  await texts(".sentence .id").toEqual(["2"]);
  await field("Search").fill("3");
  await texts(".silent p").toEqual(["No fact was found."]);
});

describe("typed text", () => {
  test("outlives a reload, Back, a new text and any drop", async () => {
    await type(BOUGHT);
    await prose().toBe(BOUGHT);
    await page.reload();
    await prose().toBe(BOUGHT);
    await page.getByRole("link", { name: "OpenAPI" }).click();
    await page.goBack();
    await button("New text").click();
    await button("Undo").click();
    expect(await page.getByLabel("Text or parses").inputValue()).toBe(BOUGHT);
    await button("Done").click();
    await drop("Input", "empty.txt", "\n");
    await alerts().toEqual(["empty.txt: This file is empty."]);
    await drop("Input", "paper.pdf", "%PDF-1.7\n");
    await alerts().toEqual([expect.stringMatching(/^paper\.pdf: This is a PDF file\. Convert/)]);
    await prose().toBe(BOUGHT);
    await drop("Facts", "other.txt", SOLD);
    await slots().toContain("sold");
    await button("Undo").click();
    await prose().toBe(BOUGHT);
  });

  test("is what a download has, right after an edit", async () => {
    await type(BOUGHT);
    await slots().toContain("comprou");
    await button("Edit").click();
    await page.getByLabel("Text or parses").fill(SOLD);
    const { stdout } = tripla(["extract", "--text", "--resolve"], { input: SOLD });
    expect(await downloaded("Download")).toEqual({ name: "facts.tsv", text: stdout });
  });
});

describe("files", () => {
  test("each have their own language, layout and lines", async () => {
    await choose("Input", {
      "a.txt": Buffer.from(`\ufeff${BOUGHT}`, "utf16le"),
      "b.md": `**${SOLD}**`,
      "c.conllu": BROKEN + PARSES,
      "d.conllu": BROKEN,
      "e.txt": Buffer.from("Évora é bela.", "latin1"),
    });
    await slots().toEqual(expect.arrayContaining(["comprou", "sold", "doou"]));
    await texts(".text [lang=en]").toEqual([`${SOLD} `]);
    await texts(".notice").toEqual([expect.stringMatching(/^c\.conllu:1: HEAD is 7.* Skipped\./)]);
    await alerts().toEqual([
      "e.txt: It is not text in UTF-8. Save it as UTF-8.",
      expect.stringMatching(/^d\.conllu:1: HEAD is 7/),
    ]);
  });

  test("give the downloads of the command", async () => {
    const cwd = scratchFolder();
    const files = { "life.txt": LIFE, "news.conllu": PARSES };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    const written = (...args) => tripla(["extract", "--resolve", ...args], { cwd }).stdout;
    await choose("Input", files);
    await field("Format").selectOption("jsonl");
    expect((await downloaded("Download")).text).toBe(written("life.txt", "news.conllu", "-f", "jsonl"));
    await choose("Input", { "news.conllu": PARSES });
    await texts(".text h3").toEqual(["news.conllu"]);
    await field("Format").selectOption("linguakit");
    expect((await downloaded("Download")).text).toBe(written("news.conllu", "-f", "linguakit"));
    await button("Options").click();
    await field("Profile").selectOption("minimal");
    await field("Status").selectOption("attributed");
    await field("Format").selectOption("csv");
    const text = written("news.conllu", "-f", "csv", "-p", "minimal", "--status", "attributed");
    expect(await downloaded("Download")).toEqual({ name: "news.csv", text });
  });

  test("are told apart as parses or prose", async () => {
    await drop("Input", "commas.txt", PARSES.replace(/^#.*\n/gm, "").replaceAll("\t", ","));
    await alerts().toEqual([expect.stringMatching(/separated by commas/)]);
    await drop("Input", "list.txt", `1\t${BOUGHT}\n2\tO banco pagou a obra.\n`);
    await slots().toContain("pagou");
  });

  test("that need an option name the control that sets it", async () => {
    await drop("Input", "news.jsonl", JSON.stringify({ id: "n1", miolo: BOUGHT }));
    await alerts().toEqual([expect.stringMatching(/^news\.jsonl:1: .*“Text field”, under Options\.$/)]);
    await button("Options").click();
    await field("Text field").fill("miolo");
    await page.keyboard.press("Enter");
    await slots().toContain("comprou");
  });
});

test("a request that failed can be tried again", async () => {
  await slots().toContain("Marta Reis");
  await page.route("**/api/view", (route) => route.fulfill({ status: 502, body: "<h1>Bad gateway</h1>" }), {
    times: 1,
  });
  await drop("Input", "a.txt", BOUGHT);
  await alerts().toEqual(["a.txt: The server does not answer. Is tripla serve still running?"]);
  await button("Try again").click();
  await slots().toContain("comprou");
});
