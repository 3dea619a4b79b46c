// Trains and scores the models behind the figures of models/entities-pt.md. Every run is seeded.
// Usage: npx tsx scripts/eval-entities.ts [--data DIR] [--work DIR] [--parser FILE] [--ship] [part...]
import { readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { shortClass } from "../src/entities/entities.js";
import { documentOfHarem, haremOf } from "../src/entities/formats/harem.js";
import { labelledOfHarem } from "../src/entities/formats/labelled.js";
import { categoryOf } from "../src/entities/mention.js";
import type { Labelled } from "../src/entities/neural/train.js";
import type { Excerpt } from "../src/entities/excerpt.js";
import type { Recogniser } from "../src/entities/recogniser.js";
import { findLinks } from "../src/entities/relations/relations.js";
import type { HaremDocument } from "../src/input/harem/document.js";
import { FactFinder } from "../src/pipeline/entities/facts.js";
import { createSyntax, type Parse } from "../src/pipeline/entities/syntax.js";
import { type Counts, scoreOf, sum } from "../src/score/counts.js";
import { haremCounts } from "../src/score/entities/harem.js";
import { rerelemClasses } from "../src/score/entities/rerelem.js";
import { spanCounts } from "../src/score/span.js";
import { readParserModel } from "../src/syntax/parser/model.js";
import { Workshop } from "./entities/workshop.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: "string", default: "../shared/data" },
    work: { type: "string", default: join(tmpdir(), "tripla-entities") },
    parser: { type: "string", default: "models/parser-pt.safetensors" },
    ship: { type: "boolean" },
  },
});

const FOLDS = 3;
/** The rules were written while reading the other two folds, and never this one. */
const UNREAD_FOLD = 2;

const shop = new Workshop(values.data, values.work);
const second = shop.harem("second-harem.dev");
const parse = createSyntax(readParserModel(readFileSync(values.parser)));
const facts = new FactFinder();

function report(name: string, counts: Iterable<Counts>): void {
  const { precision, recall, f1 } = scoreOf(sum(counts));
  const [p, r, f] = [precision, recall, f1].map((value) => (100 * value).toFixed(2));
  console.log(`${name.padEnd(64)} P ${p}  R ${r}  F ${f}`);
}

const parses = new Map<HaremDocument, Parse>();

function runOn(recogniser: Recogniser, gold: HaremDocument): HaremDocument {
  const document = documentOfHarem(gold);
  const excerpt = recogniser.read(document);
  const mentions = recogniser.find(excerpt);
  const parsed = parses.get(gold) ?? parse(document);
  parses.set(gold, parsed);
  const stated = facts.find(Buffer.from(parsed.conllu()), parsed.sentences);
  return haremOf(document, mentions, findLinks(excerpt, mentions, stated, shop.gazetteer));
}

/** `recognisers` has one for each fold. */
function scoreSecondHarem(name: string, recognisers: readonly Recogniser[]): void {
  const all = second.map((gold, i) => {
    const run = runOn(recognisers[i % FOLDS], gold);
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

const tagged = (excerpt: Excerpt): Excerpt => ({ ...excerpt, tags: parse(excerpt).tags });

/** The gold is compared by its own offsets, so an entity that the tokeniser cuts wrongly is missed. */
function scoreMiniHarem(tags: boolean, crossView: boolean): void {
  const name = ["first-harem", ...(tags ? ["tags"] : []), ...(crossView ? ["cvt"] : [])].join("-");
  const prepare = tags ? tagged : (excerpt: Excerpt): Excerpt => excerpt;
  const model = shop.train(name, () => ({
    labelled: shop.harem("first-harem.train").map((document): Labelled => {
      const { excerpt, ...answers } = shop.labelled(labelledOfHarem(document, true));
      return { ...answers, excerpt: prepare(excerpt) };
    }),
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
      const run = recogniser.find(prepare(excerpt), false).flatMap(({ start, end, labels }) => {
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

const eachFold = (make: (fold: number) => Recogniser): Recogniser[] =>
  Array.from({ length: FOLDS }, (_, fold) => make(fold));

const PARTS: Record<string, () => void> = {
  rules: () =>
    scoreSecondHarem(
      "rules",
      eachFold(() => shop.rules),
    ),
  base: () =>
    scoreSecondHarem(
      "no Second HAREM text",
      eachFold(() => shop.recogniser(shop.base())),
    ),
  folds: () =>
    scoreSecondHarem(
      "cross-validated",
      eachFold((fold) =>
        shop.recogniser(
          shop.withSecondHarem(
            `fold-${fold}`,
            second.filter((_, i) => i % FOLDS !== fold),
          ),
        ),
      ),
    ),
  mini: () => scoreMiniHarem(false, true),
  ablation: () => {
    for (const crossView of [false, true]) for (const tags of [false, true]) scoreMiniHarem(tags, crossView);
  },
  lener: scoreLener,
};

if (values.ship) {
  writeFileSync("models/entities-gazetteer.safetensors", shop.gazetteerFile);
  writeFileSync("models/entities-pt.safetensors", shop.withSecondHarem("shipped", second));
}
for (const part of positionals.length > 0 || values.ship ? positionals : Object.keys(PARTS)) {
  if (!Object.hasOwn(PARTS, part))
    throw new Error(`There is no part "${part}". Choose from ${Object.keys(PARTS).join(", ")}.`);
  PARTS[part]();
}
