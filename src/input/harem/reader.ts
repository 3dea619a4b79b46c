import { SaxesParser } from "saxes";
import { InputError, type Problem } from "../../base/problem.js";
import type { Range } from "../../base/range.js";
import { labelsIn, relationsIn } from "./attributes.js";
import type { Alternatives, HaremDocument, HaremEntity } from "./document.js";

/** A document's text so far, or that of one reading of an `<ALT>`, with the markup on it. */
interface Stretch {
  text: string;
  readonly entities: HaremEntity[];
  readonly omitted: Range[];
}

const emptyStretch = (): Stretch => ({ text: "", entities: [], omitted: [] });

/** Where each element may stand. The root may have any name. */
const PARENTS: Readonly<Record<string, readonly string[]>> = {
  P: ["DOC", "OMITIDO"],
  ALT: ["DOC", "P", "OMITIDO"],
  OMITIDO: ["DOC", "P", "ALT"],
  EM: ["DOC", "P", "ALT", "OMITIDO"],
};

const offsetsOf = (text: string, pattern: RegExp): number[] => Array.from(text.matchAll(pattern), ({ index }) => index);

/** Moves spans from one reading's text to the text that is kept, which may be spaced or punctuated otherwise. */
function moving(from: string, to: string, base: number): <S extends Range>(span: S) => S {
  const marks = from.replace(/\s/g, "") === to.replace(/\s/g, "") ? /\S/g : /[\p{L}\p{N}]/gu;
  const [source, target] = [offsetsOf(from, marks), offsetsOf(to, marks)];
  return (span) => {
    const first = source.findIndex((offset) => offset >= span.start);
    const last = source.findLastIndex((offset) => offset < span.end);
    const start = target[first] ?? to.length;
    return { ...span, start: base + start, end: base + Math.max(start, (target[last] ?? to.length - 1) + 1) };
  };
}

function trimmed(text: string, { start, end }: Range): Range {
  const inner = text.slice(start, end);
  const from = end - inner.trimStart().length;
  return { start: from, end: from + inner.trim().length };
}

/** Adds an `<ALT>` to the document. Should its readings differ in their text, the longest one's is kept. */
function closeAlternatives(body: Stretch, readings: readonly Stretch[]): Alternatives {
  const size = ({ text }: Stretch): number => text.replace(/\s/g, "").length;
  const text = readings.reduce((best, reading) => (size(reading) > size(best) ? reading : best)).text.trim();
  const [first, last] = [readings[0].text, readings[readings.length - 1].text];
  body.text += first.slice(0, first.length - first.trimStart().length);
  const start = body.text.length;
  body.text += text + last.slice(last.trimEnd().length);
  const moved = readings.map((reading) => {
    const move = moving(reading.text, text, start);
    body.omitted.push(...reading.omitted.map(move));
    return reading.entities.map(move);
  });
  return { start, end: start + text.length, readings: moved };
}

export interface HaremOptions {
  /** For messages. */
  readonly file?: string;
  /** Told of each relation that cannot be read, which is left out. Without it, that is an `InputError`. */
  readonly onProblem?: (problem: Problem) => void;
}

/**
 * Reads a collection in Second HAREM's XML, or a run of bare `<DOC>` elements. A DTD is passed over, and an entity
 * that it declares is an error, so nothing outside the text is ever opened.
 */
export function readHarem(xml: string, { file, onProblem }: HaremOptions = {}): HaremDocument[] {
  const parser = new SaxesParser({ xmlns: false, fragment: /^\s*<DOC[\s>]/.test(xml) });
  const documents: HaremDocument[] = [];
  const open: { name: string; attributes: Record<string, string>; start: number; line: number }[] = [];
  let body = emptyStretch();
  let alternatives: Alternatives[] = [];
  let paragraphs: Range[] = [];
  let readings: Stretch[] | undefined;
  let entityCount = 0;
  let tagLine = 1;
  const current = (): Stretch => readings?.at(-1) ?? body;
  const inDocument = (): boolean => open[0]?.name === "DOC" || open[1]?.name === "DOC";
  const fail = (cause: string, line = parser.line): never => {
    throw new InputError(cause, { file, line });
  };

  const addText = (text: string): void => {
    if (!inDocument()) {
      if (text.trim() !== "") fail("There is text outside any <DOC>.");
      return;
    }
    const [first, ...others] = open.at(-1)?.name === "ALT" ? text.split("|") : [text];
    current().text += first;
    for (const other of others) readings?.push({ ...emptyStretch(), text: other });
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("error", ({ message }) => {
    const cause = message.replace(/^\d+:\d+: /, "").replace(/\.$/, "");
    const inside =
      cause === "unexpected close tag" && open.length > 0 ? `, in the element that opens on line ${tagLine}` : "";
    const advice = /entity/.test(cause) ? " Write & as &amp;; entities that a DTD declares are not read." : "";
    fail(`This is not well-formed XML: ${cause}${inside}.${advice}`);
  });
  parser.on("opentagstart", () => {
    tagLine = parser.line;
  });
  parser.on("opentag", ({ name, attributes }) => {
    const parent = open.at(-1)?.name;
    if (name === "DOC" && !inDocument()) {
      if (!attributes.DOCID) fail("The <DOC> has no DOCID.");
      [body, alternatives, paragraphs] = [emptyStretch(), [], []];
    } else if (parent !== undefined) {
      if (name !== "DOC" && !Object.hasOwn(PARENTS, name)) fail(`<${name}> is not one of DOC, P, EM, ALT and OMITIDO.`);
      if (!PARENTS[name]?.includes(parent) || (name === "ALT" && readings))
        fail(`<${name}> cannot be inside <${parent}>.`);
    }
    open.push({ name, attributes, start: current().text.length, line: tagLine });
    if (name === "ALT") readings = [emptyStretch()];
  });
  parser.on("closetag", () => {
    const { name, attributes, start, line } = open.pop() as (typeof open)[number];
    tagLine = line;
    const stretch = current();
    if (name === "EM") {
      const relations = relationsIn(attributes, (message) =>
        onProblem ? onProblem({ code: "bad-relation", line, message, skipped: true }) : fail(message, line),
      );
      const id = attributes.ID ?? `unnamed-${++entityCount}`;
      stretch.entities.push({ id, start, end: stretch.text.length, labels: labelsIn(attributes), relations, line });
    } else if (name === "OMITIDO") stretch.omitted.push({ start, end: stretch.text.length });
    else if (name === "P") paragraphs.push({ start, end: stretch.text.length });
    else if (name === "ALT") {
      alternatives.push(closeAlternatives(body, readings as Stretch[]));
      readings = undefined;
    } else if (name === "DOC") {
      const entities = body.entities.map((entity) => ({ ...entity, ...trimmed(body.text, entity) }));
      documents.push({ id: attributes.DOCID, line, ...body, entities, alternatives, paragraphs });
    }
  });
  parser.write(xml.replace(/^\uFEFF/, "")).close();
  return documents;
}
