import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { beforeEach, expect, test } from "vitest";
import { score } from "../../src/index.js";
import { BIN, inProject } from "../support/command.js";
import { button, choose, downloaded, drop, page, texts, usePage, zone } from "./session.js";

const [GOLD, RUN] = ["gold.csv", "run.tsv"].map((name) => readFileSync(inProject(`corpora/scoring/${name}`), "utf8"));
const MARKUP = "<img/src=x/onerror=alert(1)>";
const NOT_TEXT = Buffer.from([0xff, 0xc0, 0xc1]);

usePage(() => BIN);
beforeEach(() => page.getByRole("link", { name: "Score" }).click());

async function scored(gold, runs) {
  await choose("Gold", gold);
  await choose("Runs", runs);
  await page.waitForSelector(".report:not([inert])");
}

async function openErrors() {
  for (const kind of await page.locator(".kinds summary").all()) await kind.click();
}

const harem = (...bodies) =>
  `<colHAREM>${bodies.map((body, i) => `<DOC DOCID="d${i}">${body}</DOC>`).join("\n")}</colHAREM>`;
const place = (type = "HUMANO") => `<EM ID="1" CATEG="LOCAL" TIPO="${type}">Faro</EM>\n`;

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
  await openErrors();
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
  await openErrors();
  await texts(".mistake td").toContain("Évora");
  await page.getByLabel("ALT mode").selectOption("relaxed");
  const scenario = page.getByLabel("HAREM scenario");
  await scenario.fill("PESSOA");
  await texts(".headline b").toEqual(["1.000", "1.000"]);
  await texts(".report code").toEqual([expect.stringContaining("relaxed")]);
  await scenario.fill("PESOA");
  await texts("[role=alert]").toEqual([expect.stringContaining('The scenario has "PESOA"')]);
  await choose("Gold", { "gold.bio": "Ana\tB-PER\nvive\tO\n" });
  await texts(".checks label").toEqual(["span", "accuracy"]);
  await choose("Gold", { "gold.csv": GOLD });
  await expect.poll(() => page.getByLabel("Task").inputValue()).toBe("triples");
});

test("a score that is out of date says so and cannot be saved, and a failed request can be tried again", async () => {
  await scored({ "g.xml": harem(place()) }, { "r.xml": harem(place()) });
  const held = new Promise((resolve) => page.route("**/api/score", resolve, { times: 1 }));
  await page.getByLabel("HAREM scenario").fill("all");
  await texts(".working").toEqual([expect.stringContaining("out of date")]);
  expect(await page.locator(".report button:enabled").count()).toBe(0);
  await (await held).abort();
  await texts("[role=alert]").toEqual([expect.stringContaining("does not answer")]);
  expect(await page.locator(".report").count()).toBe(0);
  await button("Try again").click();
  await texts(".report code").toEqual([expect.stringContaining("scenario:all")]);
});

test("a refused gold takes the old score away, and its error stays in view", async () => {
  await page.setViewportSize({ width: 390, height: 700 });
  await scored({ "gold.csv": GOLD }, { "run.tsv": RUN });
  await page.locator(".kinds").scrollIntoViewIfNeeded();
  await choose("Gold", { "new.csv": NOT_TEXT });
  await texts(".report").toEqual([]);
  await expect.poll(async () => (await page.getByRole("alert").boundingBox()).y).toSatisfy((y) => y > 0 && y < 700);
  await page.getByLabel("carb", { exact: true }).check();
  await texts("[role=alert]").toEqual([expect.stringMatching(/^new\.csv: /)]);
});

test("the good files of a drop are kept, up to the limit, and any run can be the baseline", async () => {
  const runs = Object.fromEntries(Array.from({ length: 13 }, (_, i) => [`r${i}.tsv`, RUN]));
  await scored({ "gold.csv": GOLD }, { "bad.tsv": NOT_TEXT, ...runs });
  await texts("[role=alert]").toEqual([
    expect.stringMatching(/^Runs takes up to 12 files. Left out: r12.tsv. bad.tsv: /),
  ]);
  const colours = await page
    .locator(".runs .dot")
    .evaluateAll((dots) => dots.map((dot) => getComputedStyle(dot).backgroundColor));
  expect(new Set(colours).size).toBe(12);
  await button("Make r7.tsv the baseline").click();
  await texts(".report h2").toContain("Against r7.tsv");
});

test("messages name the page's controls and files, and sentences of another corpus are refused", async () => {
  await choose("Gold", { "mine.csv": GOLD });
  await choose("Runs", { "run.tsv": "1\tA fundação\tdoou\tvinte computadores\n" });
  await texts("[role=alert]").toEqual([expect.stringMatching(/mine\.csv only by text.*give the Sentences box/)]);
  await choose("Sentences", { "other.txt": "Choveu muito ontem.\n" });
  await texts("[role=alert]").toEqual([expect.stringContaining("name other sentences in other.txt")]);
  await choose("Runs", { "r.xml": harem(place()) });
  await button("Remove run.tsv").click();
  await texts("[role=alert]").toEqual([expect.stringContaining("set Task to entities")]);
  expect(await zone("Scores").textContent()).not.toContain("--");
});

test("a missing document is named above the harmless notices, here and in the saved report", async () => {
  const many = place("ALDEIA").repeat(60);
  await scored({ "g.xml": harem(many, place()) }, { "r.xml": harem(many) });
  await texts(".grave li").toEqual(["r.xml: The run lacks 1 of 2 gold documents, counted as missed: d1."]);
  await page.getByText("60 minor notices").click();
  expect(await page.locator("details.notices li:visible").count()).toBe(60);
  expect((await downloaded("Download report")).text).toContain("counted as missed: d1.");
  await page.getByLabel("Leave out documents that a run lacks").check();
  await texts(".headline b").toEqual(["1.000", "1.000"]);
});

test("every error can be seen and exported, and its kind and measure are explained", async () => {
  const table = (arg2) =>
    `sentence,arg1,rel,arg2\n${Array.from({ length: 250 }, (_, i) => `s${i},=Ana,leu,${arg2}\n`).join("")}`;
  await scored({ "g.csv": table("poemas") }, { "r.csv": table("contos") });
  await texts(".kinds small").toContain("Only arg2 differs.");
  await texts(".report p.note").toContainEqual(expect.stringContaining("errors by the measure exact"));
  await page.locator("details.missed summary").click();
  await button("Show more (50 left)").click();
  await expect.poll(() => page.locator(".missed div.mistake").count()).toBe(250);
  const rows = parse((await downloaded("Download errors")).text, { bom: true, columns: true });
  expect([rows.length, rows[0].item]).toEqual([500, "'=Ana | leu | poemas"]);
});

test("on a phone, every figure of the tables is on the screen", async () => {
  await page.setViewportSize({ width: 390, height: 700 });
  await button("Score an example").click();
  await page.waitForSelector(".figures");
  const edges = await page
    .locator(".figures td")
    .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().right));
  expect(Math.max(...edges)).toBeLessThan(390);
});
