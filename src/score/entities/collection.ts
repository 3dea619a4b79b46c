import { fingerprint } from "../../base/hash.js";
import { InputError, located, type Problem } from "../../base/problem.js";
import type { Range } from "../../base/range.js";
import { plural } from "../../base/wording.js";
import { allEntities, type HaremDocument, labelName } from "../../input/harem/document.js";
import { readHarem } from "../../input/harem/reader.js";
import type { Evaluation } from "../scorer.js";
import { quoted, type Source, swapped, wholeText } from "../source.js";
import type { ScoringOptions } from "../tasks.js";
import { Letters } from "./align.js";

export interface Collection {
  readonly file: string;
  readonly documents: ReadonlyMap<string, HaremDocument>;
}

export const isXml = (text: string): boolean => /^\s*<[?!a-z]/i.test(text) && /<(DOC|colHAREM)\b/.test(text);

/** `onBadRelation` is left out by the task that does not score relations. */
export function readCollection(source: Source, onBadRelation: (problem: Problem) => void = () => {}): Collection {
  const [file, text] = [source.name, wholeText(source)];
  if (!isXml(text)) {
    throw new InputError("This is not HAREM XML: it has no <DOC>. A run is the harem format of tripla entities.", {
      file,
    });
  }
  const documents = new Map<string, HaremDocument>();
  for (const document of readHarem(text, { file, onProblem: onBadRelation })) {
    const { id, line } = document;
    const first = documents.get(id);
    if (first) throw new InputError(`The DOCID ${quoted(id)} is already used on line ${first.line}.`, { file, line });
    documents.set(id, document);
  }
  if (documents.size === 0) throw new InputError("The collection has no <DOC>.", { file });
  return { file, documents };
}

export const hashOfCollection = ({ documents }: Collection): string =>
  fingerprint(
    [...documents.values()].flatMap((document) => {
      const letters = new Letters(document);
      const describe = ({ labels, relations, ...span }: ReturnType<typeof allEntities>[number]): string =>
        JSON.stringify([document.id, letters.of(span), labels.map(labelName), relations]);
      return [letters.text, ...allEntities(document).map(describe)];
    }),
  );

export const textAt = ({ text }: HaremDocument, { start, end }: Range): string =>
  text.slice(Math.max(start, 0), end).replace(/\s+/g, " ").trim();

/** The words around a span, for a reader to find it by. */
export function contextAt(document: HaremDocument, { start, end }: Range): string {
  const before = document.text.slice(Math.max(start - 100, 0), start).replace(start > 100 ? /^\S*/ : /^/, "");
  const after = document.text.slice(end, end + 100).replace(end + 100 < document.text.length ? /\S*$/ : /$/, "");
  return `${document.id}: ${textAt(document, { start: start - before.length, end: end + after.length })}`;
}

/** Where the run's words part from the gold's, if they do. Its spans could then not be compared. */
function textFault(gold: HaremDocument, run: HaremDocument): Problem | undefined {
  const [expected, found] = [new Letters(gold), new Letters(run)];
  if (expected.text === found.text) return;
  let at = 0;
  while (expected.text[at] === found.text[at]) at++;
  const around = (document: HaremDocument, offset: number): string =>
    quoted(textAt(document, { start: offset - 15, end: offset + 30 }));
  const offset = found.offsetOf(at);
  const lastEntity = run.entities.findLast(({ start }) => start <= offset);
  const lineFeeds = run.text.slice(lastEntity?.start ?? 0, offset).split("\n").length - 1;
  return {
    code: "text-differs",
    line: ((lastEntity ?? run).line ?? 1) + lineFeeds,
    message:
      `The text of document ${run.id} has ${around(run, offset)} where the gold has ` +
      `${around(gold, expected.offsetOf(at))}. A run must keep each document's text.`,
    skipped: true,
  };
}

/** A gold document, and the run's if it has one with that DOCID and the same text. */
export interface DocumentPair {
  readonly gold: HaremDocument;
  readonly run?: HaremDocument;
}

/** Scores the pairs, of which those left out are undefined. */
type Judge = (pairs: readonly (DocumentPair | undefined)[]) => Pick<Evaluation, "tallies" | "mistakes">;

const some = (ids: readonly string[]): string => ids.slice(0, 10).join(", ") + (ids.length > 10 ? ", ..." : "");

const hasGoldMarkup = ({ documents }: Collection): boolean =>
  [...documents.values()].some(({ alternatives, omitted }) => alternatives.length + omitted.length > 0);

/** For the signature. */
export const missingSetting = ({ skipMissing }: ScoringOptions) => ({ missing: skipMissing ? "skipped" : "missed" });

/** Pairs by DOCID. A gold document that the run lacks is missed, or with `skipMissing` left out, as HAREM did. */
export function evaluateDocuments(
  gold: Collection,
  run: Collection,
  options: ScoringOptions,
  judge: Judge,
): Evaluation {
  const { file } = run;
  const pairs = [...gold.documents.values()].map((expected): DocumentPair => {
    const found = run.documents.get(expected.id);
    const fault = found && textFault(expected, found);
    if (fault) options.onProblem({ ...fault, file });
    return { gold: expected, run: fault ? undefined : found };
  });
  const extra = [...run.documents.keys()].filter((id) => !gold.documents.has(id));
  const lacks = pairs.flatMap((pair, unit) => (pair.run ? [] : unit));
  const named = (units: readonly number[]): string => some(units.map((unit) => pairs[unit].gold.id));
  if (lacks.length === pairs.length) {
    const why =
      extra.length < run.documents.size
        ? "its text"
        : `its DOCID: the run has ${some(extra)}, and the gold ${named(lacks)}`;
    throw new InputError(`No document pairs with one of ${gold.file} by ${why}.`, { file });
  }

  function without(leftOut: ReadonlySet<number>): Evaluation {
    const forOthers = [...leftOut].filter((unit) => pairs[unit].run);
    const paired = pairs.length - lacks.length - forOthers.length;
    if (paired === 0) throw new InputError("The runs have no document in common to be compared on.", { file });
    const outcome = options.skipMissing ? "left out of the scores" : "counted as missed";
    const notices = [
      lacks.length > 0 &&
        `The run lacks ${lacks.length} of ${plural(pairs.length, "gold document")}, ${outcome}: ${named(lacks)}.`,
      forOthers.length > 0 &&
        `Another run lacks ${plural(forOthers.length, "document")} of this one, left out for all: ${named(forOthers)}.`,
      extra.length > 0 &&
        `The gold lacks ${plural(extra.length, "document")} of the run, left out of the scores: ${some(extra)}.`,
      hasGoldMarkup(run) && !hasGoldMarkup(gold) && swapped(gold.file, "only this run has <ALT> or <OMITIDO>"),
    ].flatMap((notice) => (notice ? located(notice, { file }) : []));
    return {
      ...judge(pairs.map((pair, unit) => (leftOut.has(unit) ? undefined : pair))),
      pairing: { paired, goldOnly: lacks.length, runOnly: extra.length },
      notices,
    };
  }
  return options.skipMissing ? { ...without(new Set(lacks)), partial: { lacks, without } } : without(new Set());
}
