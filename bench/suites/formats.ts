import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DATA, scratch } from "../inputs.js";
import { against, compare, tripla } from "../measure.js";
import { settings } from "../settings.js";
import type { Row } from "../table.js";

/** Each dialect with a file of like sentences in UD v2. */
const PAIRS = [
  ["CoNLL-X with Floresta labels", "formats/conllx-derived.dev.conll", "chunks/npl-derived.dev.conllu"],
  ["spaCy's English labels", "triples/carb/spacy-clearnlp.conllu", "triples/carb/spacy.conllu"],
  ["UD v1", "formats/ud1-pt-bosque.conllu", "formats/ud2-pt-bosque.conllu"],
  ["spaCy's Portuguese", "formats/spacy-pt.conllu", "formats/ud2-pt-bosque.conllu"],
  ["LinguaKit", "formats/linguakit-pt.conll", "formats/ud2-pt-bosque.conllu"],
];

/** A sample repeated until it has this many words. */
function repeated(name: string, words: number): string {
  const text = readFileSync(join(DATA, name), "utf8");
  const path = scratch(name.replaceAll("/", "-"));
  writeFileSync(path, text.repeat(Math.round(words / (text.match(/^\d+\t/gm)?.length ?? 1))));
  return path;
}

/** What each dialect costs, against UD v2. */
export default async function (): Promise<Row[]> {
  const words = 3_000_000 * settings.scale;
  const extract = (path: string, ...args: string[]) => tripla("extract", path, "--workers", "1", ...args);
  const rows: Row[] = [];
  for (const [title, dialect, ud] of PAIRS) {
    const costs = await compare({ other: extract(repeated(dialect, words)), ud: extract(repeated(ud, words)) });
    rows.push({ measure: `${title}, against as many words of UD v2`, value: against(costs.other, costs.ud) });
  }
  return rows;
}
