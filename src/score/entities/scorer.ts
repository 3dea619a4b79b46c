import { InputError } from "../../base/problem.js";
import { readBio } from "../../input/harem/bio.js";
import { type HaremDocument, labelName } from "../../input/harem/document.js";
import { chooseMeasures } from "../choose.js";
import { matches } from "../counts.js";
import type { Mistake } from "../scorer.js";
import { type Source, textSource, wholeText } from "../source.js";
import { taggedScorer } from "../tagged.js";
import type { ScorerMaker } from "../tasks.js";
import {
  contextAt,
  type DocumentPair,
  evaluateDocuments,
  hashOfCollection,
  isXml,
  missingSetting,
  readCollection,
  textAt,
} from "./collection.js";
import { type HaremSettings, haremCounts, type Labelled, outcomesOf } from "./harem.js";
import { parseScenario } from "./scenario.js";
import { labelProblems } from "./validation.js";

const HAREM_MEASURES = { harem: "classification", "harem-identification": "identification" } as const;
const HAREM_NAMES = Object.keys(HAREM_MEASURES) as (keyof typeof HAREM_MEASURES)[];

const labelsOf = ({ labels }: Labelled): string => [...new Set(labels.map(labelName))].sort().join(" + ");

/** The highest level at which the run's entity lacks a gold label, or has one too many. */
function levelAtFault(gold: Labelled, run: Labelled): string | undefined {
  const upTo = ({ labels }: Labelled, depth: number): string =>
    [...new Set(labels.map((label) => labelName(label).split("/").slice(0, depth).join()))].sort().join(" ");
  return ["category", "type", "subtype"].find((_, i) => upTo(gold, i + 1) !== upTo(run, i + 1));
}

function* mistakesIn(gold: HaremDocument, run: HaremDocument, settings: HaremSettings): Generator<Mistake> {
  const outcomes = outcomesOf(gold, run, settings);
  const documents = { gold, run };
  const byLetter = (side: "gold" | "run"): Labelled[] => {
    const entities: Labelled[] = [];
    for (const { [side]: found } of outcomes) {
      if (found) for (let letter = found.start; letter < found.end; letter++) entities[letter] ??= found;
    }
    return entities;
  };
  const covering = { gold: byLetter("gold"), run: byLetter("run") };
  const parts = (side: "gold" | "run", item: Labelled): string[] => [
    textAt(documents[side], item.entity),
    labelsOf(item),
  ];
  for (const outcome of outcomes) {
    const [own, other] = outcome.gold ? (["gold", "run"] as const) : (["run", "gold"] as const);
    const item = outcome[own] as Labelled;
    const nearest = outcome[other] ?? covering[other].slice(item.start, item.end).find(Boolean);
    const overlap = !nearest ? "no overlap" : outcome.weight < 1 ? "other reading" : "boundary";
    const kind = outcome.gold && outcome.run ? levelAtFault(outcome.gold, outcome.run) : overlap;
    if (kind === undefined) continue;
    yield {
      side: own === "gold" ? "missed" : "spurious",
      kind,
      line: item.entity.line ?? 0,
      context: contextAt(documents[own], item.entity),
      item: parts(own, item),
      nearest: nearest ? parts(other, nearest) : null,
    };
  }
}

/** A document that the run lacks is one in which it found nothing. */
const runOf = ({ gold, run }: DocumentPair): HaremDocument => run ?? { ...gold, entities: [], alternatives: [] };

const haremScorer: ScorerMaker = (source, options) => {
  const { scenario = "*", alt = "strict", variant = "documented", onProblem } = options;
  const measures = chooseMeasures(options.measures, HAREM_NAMES, HAREM_NAMES);
  const settings = { scenario: parseScenario(scenario), alt, variant };
  const gold = readCollection(source);
  return {
    unit: "document",
    settings: { scenario, alt, variant, ...missingSetting(options) },
    errorMeasure: "harem",
    goldHash: hashOfCollection(gold),
    evaluate(source) {
      const run = readCollection(source);
      for (const problem of labelProblems(run)) onProblem({ ...problem, file: run.file });
      return evaluateDocuments(gold, run, options, (pairs) => {
        const counts = pairs.map((pair) => pair && haremCounts(pair.gold, runOf(pair), settings));
        const tally = (name: (typeof measures)[number]) => ({
          units: counts.map((document) => document?.[HAREM_MEASURES[name]] ?? matches(0, 0, 0)),
        });
        return {
          tallies: Object.fromEntries(measures.map((name) => [name, tally(name)])),
          *mistakes() {
            for (const pair of pairs) {
              if (!pair) continue;
              for (const mistake of mistakesIn(pair.gold, runOf(pair), settings)) {
                yield pair.run ? mistake : { ...mistake, kind: "document missing" };
              }
            }
          },
        };
      });
    },
  };
};

function readTagged(source: Source) {
  const text = wholeText(source);
  if (!isXml(text)) return readBio(text, source.name);
  throw new InputError("The gold is a BIO file, but this is XML. Save the run in the format conll.", {
    file: source.name,
  });
}

/** HAREM's measures for a gold in its XML, and CoNLL's for a BIO file. */
export const entityScorer: ScorerMaker = (source, options) => {
  const text = wholeText(source);
  const gold = textSource(source.name, text);
  if (isXml(text)) return haremScorer(gold, options);
  const { scenario, alt, variant, skipMissing } = options;
  const flags = { "--scenario": scenario, "--alt": alt, "--variant": variant, "--skip-missing": skipMissing };
  const [unused] = Object.entries(flags).find(([, value]) => value) ?? [];
  if (unused) throw new InputError(`${unused} is for a gold in HAREM XML, and this is not one.`, { file: gold.name });
  return taggedScorer(gold, readTagged, chooseMeasures(options.measures, ["span", "accuracy"], ["span"]));
};
