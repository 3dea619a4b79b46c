import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DATA, scratch } from "../inputs.js";
import { against, compare, type Run, tripla } from "../measure.js";
import { settings } from "../settings.js";
import { atMost, type Row } from "../table.js";

const rowsOf = (path: string): string[][] =>
  readFileSync(join(DATA, "triples/pud200", path), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));

/** Copies of a file in CaRB's layout up to `size` rows, each copy with its own sentences and subjects. */
function repeated(name: string, rows: readonly string[][], subject: number, size: number): string {
  const path = scratch(`${size}.${name}.tsv`);
  for (let copy = 0; copy * rows.length < size; copy++) {
    const marked = rows.map((row) =>
      row.map((field, at) => (at === 0 || at === subject ? `${field} n${copy}` : field)),
    );
    appendFileSync(path, `${marked.map((row) => row.join("\t")).join("\n")}\n`);
  }
  return path;
}

/** A gold and a run of `size` triples each. */
function files(size: number): { gold: string; run: string } {
  const scaled = Math.ceil(size * settings.scale);
  const gold = rowsOf("gold.tsv");
  const sentences = new Set(gold.map(([sentence]) => sentence));
  const run = rowsOf("peers/linguakit-rules.spacy.tsv").filter(([sentence]) => sentences.has(sentence));
  return { gold: repeated("gold", gold, 2, scaled), run: repeated("run", run, 3, scaled) };
}

const scoring = ({ gold, run }: ReturnType<typeof files>, measures: string): Run =>
  tripla("score", run, "--gold", gold, "--measure", measures);

/** A thousand sentences, each with one fact that has `optional` optional words, and a run that takes every other one. */
function benchie(optional: number): Run {
  const words = Array.from({ length: optional }, (_, i) => `w${i}`);
  const ids = Array.from({ length: 1000 }, (_, i) => i + 1);
  const [gold, run] = [scratch(`${optional}.benchie.txt`), scratch(`${optional}.run.tsv`)];
  const pattern = `A --> has --> ${words.map((word) => `[${word}]`).join(" ")} end`;
  writeFileSync(gold, ids.map((id) => `sent_id:${id}\tSentence ${id} .\n${id}--> Cluster 1:\n${pattern}\n\n`).join(""));
  writeFileSync(run, ids.map((id) => `${id}\tA\thas\t${words.filter((_, i) => i % 2).join(" ")} end\n`).join(""));
  return scoring({ gold, run }, "benchie");
}

export default async function (): Promise<Row[]> {
  const [tiny, small, quarter, million] = [10_000, 40_000, 250_000, 1_000_000].map(files);
  const cost = await compare({
    quarter: scoring(quarter, "exact,partial"),
    million: scoring(million, "exact,partial"),
    piped: { ...scoring({ ...million, run: "-" }, "exact,partial"), piped: million.run },
    carbSmall: scoring(small, "carb-folded"),
    carbLarge: scoring(quarter, "carb-folded"),
    iberlefSmall: scoring(tiny, "iberlef-partial"),
    iberlefLarge: scoring(small, "iberlef-partial"),
    few: benchie(4),
    many: benchie(40),
  });
  const memory = (measure: string, { peakMegabytes, seconds }: typeof cost.million): Row => ({
    measure,
    value: `${peakMegabytes.toFixed(0)} MB (${seconds.toFixed(1)} s)`,
    target: "under 1000 MB",
    met: peakMegabytes < 1000,
  });
  const growth = (measure: string, large: typeof cost.million, little: typeof large, limit: number): Row =>
    atMost(measure, large.seconds / little.seconds, limit, against(large, little));
  return [
    memory("A million triples against a million, `exact` and `partial`", cost.million),
    memory("The same, with the run on a pipe", cost.piped),
    growth("Time for 4 times the triples, `exact` and `partial`", cost.million, cost.quarter, 4.5),
    growth("Time for 6.25 times the triples, `carb-folded`", cost.carbLarge, cost.carbSmall, 7),
    // This measure looks across sentences, and copies of one set are its index's worst case.
    {
      measure: "Time for 4 times the triples, `iberlef-partial`",
      value: against(cost.iberlefLarge, cost.iberlefSmall),
    },
    growth("Time for 40 optional words in a BenchIE pattern, against 4", cost.many, cost.few, 3),
  ];
}
