// Trains and scores the models behind the figures of models/entities-pt.md. Every run is seeded.
// Usage: npx tsx scripts/eval-entities.ts [--data DIR] [--work DIR] [--ship] [part...]
import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Excerpt } from "../src/entities/excerpt.js";
import { shortClass } from "../src/entities/five-classes.js";
import { categoryOf } from "../src/entities/mention.js";
import type { Labelled } from "../src/entities/neural/train.js";
import type { Recogniser } from "../src/entities/recogniser.js";
import type { HaremDocument } from "../src/input/harem/document.js";
import { readHarem } from "../src/input/harem/reader.js";
import { shippedModels } from "../src/node/models.js";
import { assemble } from "../src/pipeline/assemble.js";
import { partsOfSpeech } from "../src/pipeline/entities/syntax.js";
import { atOnce } from "../src/pipeline/library/modules.js";
import type { Model } from "../src/pipeline/model.js";
import { runWhole } from "../src/pipeline/session.js";
import { Parsers } from "../src/pipeline/text.js";
import { type Counts, scoreOf, sum } from "../src/score/counts.js";
import { haremCounts } from "../src/score/entities/harem.js";
import { rerelemClasses } from "../src/score/entities/rerelem.js";
import { spanCounts } from "../src/score/span.js";
import { Workshop } from "./entities/workshop.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: "string", default: "../shared/data" },
    work: { type: "string", default: join(tmpdir(), "tripla-entities") },
    ship: { type: "boolean" },
  },
});

const FOLDS = 3;
/** The rules were written while reading the other two folds, and never this one. */
const UNREAD_FOLD = 2;

const shop = new Workshop(values.data, values.work);
const xml = shop.xml("second-harem.dev");
const second = readHarem(xml, { onProblem: () => {} });
const store = shippedModels();

function report(name: string, counts: Iterable<Counts>): void {
  const { precision, recall, f1 } = scoreOf(sum(counts));
  const [p, r, f] = [precision, recall, f1].map((value) => (100 * value).toFixed(2));
  console.log(`${name.padEnd(64)} P ${p}  R ${r}  F ${f}`);
}

/** What the command writes for Second HAREM with these models. */
function runWith({ resources: { gazetteer, tagger } }: Recogniser): HaremDocument[] {
  const model: Model[] = [{ kind: "gazetteer", file: undefined, contents: gazetteer }];
  if (tagger) model.push({ kind: "entities", file: undefined, contents: tagger });
  const options = { model, engine: tagger ? "neural" : "rules", format: "harem", relations: true } as const;
  const task = atOnce(assemble("entities", { options, store, hasText: true, hasIds: false }));
  const pieces: string[] = [];
  atOnce(runWhole(task, xml, undefined, ({ output }) => pieces.push(Buffer.from(output).toString())));
  return readHarem(pieces.join(""));
}

/** `recognisers` has one for each fold, or one for all. */
function scoreSecondHarem(name: string, recognisers: readonly Recogniser[]): void {
  const runs = recognisers.map(runWith);
  const all = second.map((gold, i) => {
    const run = runs[i % runs.length][i];
    return { ...haremCounts(gold, run), relations: rerelemClasses(gold, run) };
  });
  const unread = all.filter((_, i) => i % FOLDS === UNREAD_FOLD);
  for (const [part, results] of Object.entries({ all, "unread third": unread })) {
    report(
      `${name}, ${part}: HAREM`,
      results.map(({ classification }) => classification),
    );
    report(
      `${name}, ${part}: identification`,
      results.map(({ identification }) => identification),
    );
    report(
      `${name}, ${part}: ReRelEM`,
      results.flatMap(({ relations }) => [...relations.values()]),
    );
  }
  for (const kind of all[0].relations.keys()) {
    report(
      `${name}, all: ReRelEM, ${kind}`,
      all.flatMap(({ relations }) => relations.get(kind) ?? []),
    );
  }
}

const tagged = (excerpt: Excerpt): Excerpt => ({
  ...excerpt,
  tags: partsOfSpeech(new Parsers({}, store).of("pt"), excerpt),
});

/** The gold is compared by its own offsets, so an entity that the tokeniser cuts wrongly is missed. */
function scoreMiniHarem(tags: boolean, crossView: boolean): void {
  const name = ["first-harem", ...(tags ? ["tags"] : []), ...(crossView ? ["cvt"] : [])].join("-");
  const prepare = tags ? tagged : (excerpt: Excerpt): Excerpt => excerpt;
  const model = shop.train(name, () => ({
    labelled: shop
      .harem("first-harem.train")
      .map((document): Labelled => ({ ...document, excerpt: prepare(document.excerpt) })),
    unlabelled: crossView ? shop.unlabelled(4).map(prepare) : [],
    epochs: 16,
    harem: true,
    tags,
  }));
  const recogniser = shop.recogniser(model);
  for (const scenario of ["total", "selective"]) {
    const counts = shop.flat(`MiniHAREM-${scenario}`).map(({ excerpt, entities }) => {
      const gold = entities.map(({ start_offset, end_offset, label }) => ({
        start: start_offset,
        end: end_offset,
        label,
      }));
      const run = recogniser.find(prepare(excerpt)).flatMap(({ start, end, labels }) => {
        const label = labels.find((label) => scenario === "total" || shortClass(label) !== undefined);
        return label === undefined
          ? []
          : { start: excerpt.starts[start], end: excerpt.ends[end - 1], label: categoryOf(label) };
      });
      return spanCounts(gold, run);
    });
    report(`${name}: MiniHAREM span, ${scenario === "total" ? "ten" : "five"} categories`, counts);
  }
}

function scoreLener(): void {
  const recogniser = shop.recogniser(
    shop.train("lener", () => ({ labelled: shop.bio("lener-br/train.conll"), epochs: 16 })),
  );
  const spans = (mentions: Labelled["mentions"]) =>
    mentions.map(({ start, end, labels }) => ({ start, end, label: labels[0] }));
  const dev = shop.bio("lener-br/dev.conll");
  report(
    "LeNER-Br dev: span",
    dev.map(({ excerpt, mentions }) => spanCounts(spans(mentions), spans(recogniser.find(excerpt)))),
  );
}

const secondLabelled = (): Labelled[] => shop.harem("second-harem.dev");

function withoutFold(fold: number): Recogniser {
  const others = secondLabelled().filter((_, i) => i % FOLDS !== fold);
  return shop.recogniser(shop.withSecondHarem(`fold-${fold}`, others));
}

const PARTS: Record<string, () => void> = {
  rules: () => scoreSecondHarem("rules", [shop.rules]),
  base: () => scoreSecondHarem("no Second HAREM text", [shop.recogniser(shop.base())]),
  folds: () =>
    scoreSecondHarem(
      "cross-validated",
      Array.from({ length: FOLDS }, (_, fold) => withoutFold(fold)),
    ),
  mini: () => scoreMiniHarem(false, true),
  ablation: () => {
    for (const crossView of [false, true]) for (const tags of [false, true]) scoreMiniHarem(tags, crossView);
  },
  lener: scoreLener,
};

if (values.ship) {
  writeFileSync("models/entities-gazetteer.safetensors", shop.gazetteerFile);
  writeFileSync("models/entities-pt.safetensors", shop.withSecondHarem("shipped", secondLabelled()));
}
for (const part of positionals.length > 0 || values.ship ? positionals : Object.keys(PARTS)) {
  if (!Object.hasOwn(PARTS, part))
    throw new Error(`There is no part "${part}". Choose from ${Object.keys(PARTS).join(", ")}.`);
  PARTS[part]();
}
