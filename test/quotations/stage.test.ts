import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { written } from "../support/tasks.js";

const recordsOf = ({ output }) =>
  output
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
const extracted = (input, options) => written("extract", input, { format: "jsonl", minConfidence: 0, ...options });
const parsed = async (text) => (await written("parse", text, { lang: "pt" })).output;

/** For each subject, the status and the source of its first fact. */
async function claims(input, options = { text: true, lang: "pt" }) {
  const found = {};
  for (const { arg1, status, source } of recordsOf(await extracted(input, options)))
    found[arg1] ??= source === null ? status : `${status} ${source}`;
  return found;
}

const A = "A câmara comprou o terreno";
const B = "O ministro roubou o dinheiro";
const C = "O banco pagou a obra";
const AFTER = "A polícia abriu um inquérito.";
const BY_RUI = {
  "A câmara": "attributed Rui Lopes",
  "O ministro": "attributed Rui Lopes",
  "O banco": "attributed Rui Lopes",
  "A polícia": "asserted",
};

describe("every sentence of a quotation is its speaker's", () => {
  const TEXTS = [
    ["after it", `«${A}. ${B}. ${C}», disse Rui Lopes. ${AFTER}`],
    ["before it", `Rui Lopes disse: "${A}. ${B}. ${C}." ${AFTER}`],
    ["in the middle", `“${A}”, disse Rui Lopes. “${B}. ${C}.” ${AFTER}`],
    ["in the paragraph before", `Rui Lopes foi claro:\n\n«${A}. ${B}. ${C}.»\n\n${AFTER}`],
    ["a phrase that names the source", `Segundo Rui Lopes: «${A}. ${B}. ${C}.» ${AFTER}`],
    ["after paragraphs that repeat the mark", `“${A}.\n\n“${B}.\n\n“${C}”, disse Rui Lopes.\n\n${AFTER}`],
    ["between dialogue dashes", `— ${A}. ${B} — resmungou Rui Lopes. — ${C}.\n\n${AFTER}`],
  ];
  it.each(TEXTS)("with the tag %s", async (_, text) => {
    expect(await claims(text)).toMatchObject(BY_RUI);
  });

  it.each(TEXTS)("in a parse, with the tag %s", async (_, text) => {
    expect(await claims(await parsed(text), {})).toMatchObject(BY_RUI);
  });

  it("in English", async () => {
    const text = '"The bank hid the losses. The board broke the law," Dora Velkin said. The shares lost value.';
    expect(await claims(text, { text: true })).toMatchObject({
      "The bank": "attributed Dora Velkin",
      "The shares": "asserted",
    });
  });

  it("and --explain names the rule", async () => {
    const records = recordsOf(await extracted(`«${A}. ${B}. ${C}.»`, { text: true, explain: true }));
    expect(records.find(({ arg1 }) => arg1 === "O ministro").rules).toContain("status.quotation");
  });

  it("when a second tag drops its subject", async () => {
    expect(await claims(`«${A}», disse Rui Lopes. «${B}. ${C}», acrescentou. ${AFTER}`)).toMatchObject({
      "O ministro": "attributed Rui Lopes",
    });
  });

  it("when the dropped subject of its tag is supplied", async () => {
    const text = `Rui Lopes visitou a obra. «${B}. ${C}», afirmou.`;
    expect(await claims(text, { text: true, implicitSubjects: true })).toMatchObject({
      "O ministro": "attributed ele",
    });
  });

  it("or no one's, if there is no tag", async () => {
    expect(await claims(`«${A}. ${B}. ${C}.» ${AFTER}`)).toMatchObject({
      "O ministro": "attributed",
      "A polícia": "asserted",
    });
  });

  it("but a report inside it keeps its own source", async () => {
    const text = `«${A}. Ana disse que o banco pagou a obra. ${B}», disse Rui Lopes.`;
    expect(await claims(text)).toMatchObject({ Ana: "attributed Rui Lopes", "o banco": "attributed Ana" });
  });

  it("but the story after a dialogue's tag is asserted", async () => {
    expect(await claims(`— ${A} — disse Rui Lopes. ${AFTER}`)).toMatchObject({ "A polícia": "asserted" });
  });

  it("in a new paragraph, only if the document has a date", async () => {
    const text = `«${A}», disse Rui Lopes.\n\n«${B}.»`;
    expect((await claims(text))["O ministro"]).toBe("attributed");
    expect((await claims(text, { text: true, date: "2025-11-06" }))["O ministro"]).toBe("attributed Rui Lopes");
  });
});

describe("a mark that is never closed", () => {
  it("holds to the end of its paragraph", async () => {
    expect(await claims(`«${A}. ${B}.\n\n${AFTER}`)).toMatchObject({
      "O ministro": "attributed",
      "A polícia": "asserted",
    });
  });

  it("does not take a long paragraph with it", async () => {
    expect((await claims(`«${A}. ${`${B}. `.repeat(12)}`))["O ministro"]).toBe("asserted");
  });

  it("is not closed by a sentence of another document in a shuffled treebank", async () => {
    const ids = ["news7-2", "news3-5", "news9-1"];
    const shuffled = (await parsed(`«${A}. ${B}. ${C}», disse Rui Lopes.`))
      .replace(/^# (new|offset).*\n/gm, "")
      .replace(/(?<=^# sent_id = ).*/gm, () => ids.shift());
    expect((await claims(shuffled, {}))["O ministro"]).toBe("asserted");
  });
});

it("a denial holds for every piece of a sentence that is parsed in parts", async () => {
  const items = Array.from({ length: 60 }, (_, index) => `que o banco comprou ${index + 2} casas`);
  const records = recordsOf(await extracted(`É falso ${items.join(", ")}. ${AFTER}`, { text: true, lang: "pt" }));
  const statuses = (subject) => [
    ...new Set(records.filter(({ arg1 }) => arg1 === subject).map(({ status }) => status)),
  ];
  expect(records.some(({ arg2 }) => arg2 === "60 casas")).toBe(true);
  expect(statuses("o banco")).toEqual(["denied"]);
  expect(statuses("A polícia")).toEqual(["asserted"]);
});

it("the result does not depend on how the input arrives", async () => {
  const text = `${AFTER} «${A}. ${B}», disse Rui Lopes. «${C}.»\n\n— ${A}. ${B} — disse Ana.\n\nAna disse:\n\n"${C}."\n`;
  for (const [input, options] of [
    [text, { text: true, lang: "pt" }],
    [await parsed(text), {}],
  ]) {
    const { output } = await extracted(input, options);
    const property = fc.asyncProperty(fc.array(fc.nat(input.length), { minLength: 1 }), async (places) => {
      const cuts = [0, ...places.sort((a, b) => a - b)];
      const pieces = cuts.map((cut, index) => input.slice(cut, cuts[index + 1]));
      expect((await extracted(pieces, options)).output).toBe(output);
    });
    await fc.assert(property, { numRuns: 15 });
  }
});
