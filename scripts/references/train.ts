// Trains the ranker of references, and prints how it does on documents that it was not trained on.
//   npx tsx scripts/references/train.ts COREFERENCE_FOLDER CACHE_FOLDER [PARSER_FOLDER]
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Ranker, type RankerModel } from "../../src/discourse/references/ranker.js";
import type { Judge } from "../../src/discourse/references/resolver.js";
import { judgeBy } from "../../src/discourse/references/stage.js";
import { parsesOf, resolverFor } from "./corpus.js";
import { asIfDropped, chainOf, exampleOf } from "./examples.js";
import { readGold } from "./gold.js";
import { type Example, learn } from "./learn.js";

const [data, cache, parsers = "models"] = process.argv.slice(2);
const WEIGHTS = "src/discourse/references/weights.json";
const SETS = [
  { lang: "es", folder: "es-ancora", ending: "jsonl" },
  { lang: "en", folder: "en-gum", ending: "conllu" },
];

mkdirSync(cache, { recursive: true });
const read = (split: string) =>
  SETS.map(({ lang, folder, ending }) => {
    const documents = readGold(join(data, folder, `${split}.${ending}.gz`));
    const model = join(parsers, `parser-${lang}.safetensors`);
    const parses = parsesOf(documents, lang, model, join(cache, `${folder}-${split}`));
    return { lang, parses, gold: new Map(documents.map((document) => [document.doc, document])) };
  });

type Seen = (kind: string, example: Example, chances: readonly number[]) => void;

/** Resolves a set with a ranker or, without one, as the gold does, and shows each choice to `seen`. */
function walk({ lang, parses, gold }: ReturnType<typeof read>[number], model: RankerModel | null, seen: Seen): void {
  const ranked = model && judgeBy(new Ranker(model));
  let document = gold.get("");
  const judge: Judge = (scene, anaphor, candidates) => {
    if (document === undefined) throw new Error("A parse has no gold document.");
    const chain = chainOf(document, scene, anaphor);
    const example = exampleOf(document, scene, anaphor, candidates, chain, 1);
    const first = example.right.indexOf(true);
    const chances = ranked?.(scene, anaphor, candidates) ?? example.right.map((_, option) => Number(option === first));
    seen(anaphor.kind, example, chances);
    if (lang === "en") for (const copy of asIfDropped(document, scene, anaphor, chain)) seen("", copy, []);
    return chances;
  };
  const resolve = resolverFor(lang, judge);
  for (const parse of parses) {
    document = gold.get(parse.document.id ?? "");
    resolve(parse);
  }
}

// The second round learns from the histories that the first ranker makes, with their mistakes and doubts.
const training = read("train");
let model: RankerModel | null = null;
for (let round = 1; round <= 3; round++) {
  const examples: Example[] = [];
  for (const set of training) walk(set, model, (_, example) => examples.push(example));
  model = learn(examples);
  console.log(`Round ${round}: ${examples.length} choices`);
}
writeFileSync(WEIGHTS, `${JSON.stringify(model).replaceAll("],", "],\n")}\n`);

const BANDS = [0.5, 0.6, 0.7, 0.8, 0.9];
for (const set of read("dev")) {
  const rows: Record<string, { choices: number; right: number[]; made: number[] }> = {};
  walk(set, model, (kind, { right }, chances) => {
    if (kind === "") return;
    rows[kind] ??= { choices: 0, right: BANDS.map(() => 0), made: BANDS.map(() => 0) };
    rows[kind].choices += Number(!right[0]);
    const best = Math.max(...chances.slice(1));
    const band = BANDS.findLastIndex((least) => best >= least);
    if (band < 0) return;
    rows[kind].made[band]++;
    rows[kind].right[band] += Number(right[chances.indexOf(best, 1)] && !right[0]);
  });
  console.log(`${set.lang}: right of chosen, by chance from ${BANDS.join(", ")}`);
  for (const [kind, { choices, right, made }] of Object.entries(rows))
    console.log(
      `  ${kind} (${choices} have an answer): ${made.map((count, band) => `${right[band]}/${count}`).join(" ")}`,
    );
}
