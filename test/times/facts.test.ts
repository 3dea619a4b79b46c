import { describe, expect, it } from "vitest";
import { parsed } from "../support/parse.js";
import { written } from "../support/tasks.js";

async function facts(input, options) {
  const { output } = await written("extract", input, {
    format: "jsonl",
    resolve: true,
    minConfidence: 0,
    date: "2025-11-06",
    ...options,
  });
  return output
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** The time of the fact with this arg2. */
const timeOf = (records, arg2) => records.find((record) => record.arg2 === arg2).time;

const SOLD = "Rui/=/PROPN/2/nsubj vendeu/vender/VERB/0/root/fin";

describe("the time of a fact", () => {
  it.each([
    [
      "is that of its verb",
      `${SOLD} terras/terra/NOUN/2/obj em/=/ADP/5/case 1990/=/NUM/2/obl`,
      "terras",
      { text: "em 1990", value: "1990" },
    ],
    ["is not that of a noun", `${SOLD} vinho/=/NOUN/2/obj de/=/ADP/5/case 1990/=/NUM/3/nmod`, "vinho de 1990", null],
    [
      "is not a deadline that it sets",
      `${SOLD} bilhetes/bilhete/NOUN/2/obj para/=/ADP/5/case março/=/NOUN/2/obl`,
      "bilhetes",
      null,
    ],
    ["is not a frequency", `${SOLD} pão/=/NOUN/2/obj diariamente/=/ADV/2/advmod`, "pão", null],
    [
      "is not that of the clause above",
      "Ana/=/PROPN/2/nsubj disse/dizer/VERB/0/root/fin ontem/=/ADV/2/advmod que/=/SCONJ/6/mark Rui/=/PROPN/6/nsubj vendeu/vender/VERB/2/ccomp/fin terras/terra/NOUN/6/obj",
      "terras",
      null,
    ],
    [
      "is not that of the clause whose verb it borrows",
      `${SOLD} pão/=/NOUN/2/obj ontem/=/ADV/2/advmod e/=/CCONJ/6/cc Ana/=/PROPN/2/conj vinho/=/NOUN/6/orphan`,
      "vinho",
      null,
    ],
    [
      "is a date rather than a duration",
      `${SOLD} pão/=/NOUN/2/obj durante/=/ADP/6/case dois/=/NUM/6/nummod meses/mês/NOUN/2/obl em/=/ADP/8/case 1990/=/NUM/2/obl`,
      "pão",
      { text: "em 1990", value: "1990" },
    ],
  ])("%s", async (_, words, arg2, time) => {
    expect(timeOf(await facts(parsed(words), { lang: "pt" }), arg2)).toEqual(time);
  });

  it("follows the tense of the verb", async () => {
    const records = await facts(
      "A empresa pagará os dividendos em fevereiro. A câmara vendeu o terreno em fevereiro.",
      { text: true },
    );
    expect([timeOf(records, "os dividendos").value, timeOf(records, "o terreno").value]).toEqual([
      "2026-02",
      "2025-02",
    ]);
  });

  it("is one end of the dates of a life", async () => {
    const records = await facts("Rui Lopes (3 de maio de 1921 – 8 de junho de 1990) foi um poeta.", { text: true });
    expect(Object.fromEntries(records.map(({ rel, time }) => [rel, time?.value]))).toEqual({
      nasceu: "1921-05-03",
      morreu: "1990-06-08",
      foi: undefined,
    });
  });

  it("does not count from a date of another document", async () => {
    const input = ["Rui comprou a casa em 1990.", "Ana vendeu o terreno dois anos depois."]
      .map((text) => JSON.stringify({ text }))
      .join("\n");
    expect(timeOf(await facts(input, { from: "jsonl" }), "o terreno")).toEqual({
      text: "dois anos depois",
      value: null,
    });
  });
});
