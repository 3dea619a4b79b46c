// Trains the ranker of references, and prints how often it is right on documents that it was not trained on.
//   npx tsx scripts/references/train.ts ../shared/data/documents CACHE_FOLDER [PARSER_FOLDER]
// The cache keeps the parses. Empty it when a parser or a set changes.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Expression } from "../../src/discourse/references/expression.js";
import type { Judge } from "../../src/discourse/references/link.js";
import { Ranker, type RankerModel } from "../../src/discourse/references/ranker.js";
import { judgeBy } from "../../src/discourse/references/stage.js";
import { Trait } from "../../src/discourse/references/traits.js";
import { LANGUAGES } from "../../src/language/registry.js";
import type { DocumentParse } from "../../src/syntax/parse-documents.js";
import { parsesOf, resolverFor } from "./corpus.js";
import { asIfDropped, chainOf, exampleOf } from "./examples.js";
import { type GoldDocument, leadsOf, readGold, readStories } from "./gold.js";
import { type Example, learn } from "./learn.js";

const [data, cache, parsers = "models"] = process.argv.slice(2);
const WEIGHTS = "src/discourse/references/weights.json";
const STORIES = "scripts/references/stories.txt";

interface GoldSet {
  readonly name: string;
  readonly lang: string;
  readonly gold: ReadonlyMap<string | null, GoldDocument>;
  readonly parses: readonly DocumentParse[];
  /** How much an anaphor of this set counts. 0 for a kind that the set does not mark. */
  readonly weight: (anaphor: Expression) => number;
}

function setOf(name: string, lang: string, documents: GoldDocument[], weight: GoldSet["weight"]): GoldSet {
  const model = join(parsers, `parser-${lang}.safetensors`);
  const parses = parsesOf(documents, lang, model, join(cache, name.replace("/", "-")));
  return { name, lang, parses, weight, gold: new Map(documents.map((document) => [document.doc, document])) };
}

const published = (name: string, weight: GoldSet["weight"] = () => 1): GoldSet =>
  setOf(name, name.slice(0, 2), readGold(join(data, "coreference", `${name}.gz`)), weight);

type Seen = (example: Example, kind?: string, chances?: readonly number[]) => void;

/** Resolves a set with a ranker or, without one, as the gold does, and shows each choice to `seen`. */
async function walk({ lang, parses, gold, weight }: GoldSet, model: RankerModel | null, seen: Seen): Promise<void> {
  const ranked = model && judgeBy(new Ranker(model));
  let id: string | null = null;
  const judge: Judge = (scene, anaphor, candidates) => {
    const document = gold.get(id) as GoldDocument;
    const chain = chainOf(document, scene, anaphor);
    const example = exampleOf(document, scene, anaphor, candidates, chain, weight(anaphor));
    const first = example.right.indexOf(true);
    const chances = ranked?.(scene, anaphor, candidates) ?? example.right.map((_, option) => Number(option === first));
    if (example.weight === 0) return chances;
    seen(example, anaphor.kind, chances);
    if (lang === "en") for (const copy of asIfDropped(document, scene, anaphor, chain, example.weight / 2)) seen(copy);
    return chances;
  };
  const resolve = await resolverFor(lang, judge);
  for (const parse of parses) {
    id = parse.document.id;
    resolve(parse);
  }
}

const BANDS = [0.4, 0.5, 0.6, 0.7, 0.8, 0.9];

async function report(set: GoldSet, model: RankerModel | null): Promise<void> {
  const rows: Record<string, { right: number; made: number }[]> = {};
  await walk(set, model, ({ right }, kind, chances) => {
    if (kind === undefined || chances === undefined) return;
    rows[kind] ??= BANDS.map(() => ({ right: 0, made: 0 }));
    const best = Math.max(...chances.slice(1));
    const band = rows[kind][BANDS.findLastIndex((least) => best >= least)];
    if (band === undefined) return;
    band.made++;
    if (right[chances.indexOf(best, 1)] && !right[0]) band.right++;
  });
  console.log(`${set.name}: right of chosen, where the chance is from ${BANDS.join(", ")}`);
  for (const [kind, bands] of Object.entries(rows))
    console.log(`  ${kind}: ${bands.map(({ right, made }) => `${right}/${made}`).join(" ")}`);
}

mkdirSync(cache, { recursive: true });
const training = [
  published("es-ancora/train.jsonl"),
  published("en-gum/train.conllu"),
  // LitBank marks people, but few things.
  published("en-litbank/train.jsonl", ({ kind, traits }) => (kind !== "noun" && traits & Trait.Person ? 0.25 : 0)),
  setOf(
    "wikipedia",
    "en",
    leadsOf(readGold(join(data, "text/wikipedia/en.jsonl.gz")).slice(0, 1500)),
    ({ kind, head, traits }) => (kind !== "noun" && head === 1 && traits & Trait.Singular ? 0.4 : 0),
  ),
  ...LANGUAGES.map((lang) => setOf(`stories-${lang}`, lang, readStories(STORIES, lang), () => 3)),
];
// The second round learns from the histories that the first ranker makes, with their mistakes and doubts.
let model: RankerModel | null = null;
for (let round = 1; round <= 2; round++) {
  const examples: Example[] = [];
  for (const set of training) await walk(set, model, (example) => examples.push(example));
  model = learn(examples);
  console.log(`Round ${round}: ${examples.length} choices`);
}
writeFileSync(WEIGHTS, `${JSON.stringify(model).replaceAll("],", "],\n")}\n`);
for (const name of ["es-ancora/dev.jsonl", "en-gum/dev.conllu"]) await report(published(name), model);
