import { fingerprint } from "../../base/hash.js";
import { InputError, located, type Problem } from "../../base/problem.js";
import { plural } from "../../base/wording.js";
import { allEntities, type HaremDocument, labelName, type Span } from "../../input/harem/document.js";
import { readHarem } from "../../input/harem/reader.js";
import type { Pairing } from "../scorer.js";
import { type OnProblem, quoted, type Source, wholeText } from "../source.js";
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
    throw new InputError("This is not HAREM XML: it has no <DOC>. A run comes from tripla entities --format harem.", {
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

export const textAt = ({ text }: HaremDocument, { start, end }: Span): string =>
  text.slice(Math.max(start, 0), end).replace(/\s+/g, " ").trim();

/** The words around a span, for a reader to find it by. */
export function contextAt(document: HaremDocument, { start, end }: Span): string {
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

export interface PairedDocuments {
  /** One entry for each gold document, in order. */
  readonly pairs: readonly ({ gold: HaremDocument; run: HaremDocument } | undefined)[];
  readonly pairing: Pairing;
  readonly notices: string[];
}

const some = (ids: readonly string[]): string => ids.slice(0, 10).join(", ") + (ids.length > 10 ? ", ..." : "");

/** By DOCID. As in HAREM, a gold document that the run lacks is left out, and does not count as missed. */
export function pairDocuments(gold: Collection, run: Collection, onProblem: OnProblem): PairedDocuments {
  const { file } = run;
  const pairs = [...gold.documents.values()].map((expected) => {
    const found = run.documents.get(expected.id);
    const fault = found && textFault(expected, found);
    if (fault) onProblem({ ...fault, file });
    return found && !fault ? { gold: expected, run: found } : undefined;
  });
  const only = (side: Collection, other: Collection): string[] =>
    [...side.documents.keys()].filter((id) => !other.documents.has(id));
  const [missing, extra] = [only(gold, run), only(run, gold)];
  const paired = pairs.filter(Boolean).length;
  if (paired === 0) {
    const why =
      missing.length < pairs.length
        ? "its text"
        : `its DOCID: the run has ${some(extra)}, and the gold ${some(missing)}`;
    throw new InputError(`No document pairs with one of ${gold.file} by ${why}.`, { file });
  }
  const notices = [
    missing.length > 0 &&
      `The run lacks ${plural(missing.length, "gold document")}, left out of the scores: ${some(missing)}.`,
    extra.length > 0 &&
      `The gold lacks ${plural(extra.length, "document")} of the run, left out of the scores: ${some(extra)}.`,
  ].flatMap((notice) => (notice ? located(notice, { file }) : []));
  return { pairs, pairing: { paired, goldOnly: pairs.length - paired, runOnly: extra.length }, notices };
}
