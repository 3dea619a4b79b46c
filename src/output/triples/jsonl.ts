import { literal, type Output } from "../../base/output.js";
import { NONE, type Sentence } from "../../input/conll/sentence.js";
import type { Surface } from "../../input/conll/surface.js";
import { type Phrase, SUPPLIED } from "../../openie/clause/phrase.js";
import { headsOf, lemmasOf } from "../../openie/lemmas.js";
import { textOf, writeArguments, writePhrase } from "../../openie/slot.js";
import { type Fact, STATUSES, STRUCTURES } from "../../openie/triple/triple.js";
import { type Findings, type Format, type FormatOptions, ruleIds } from "./format.js";

// Written byte by byte: with an object and JSON.stringify for each triple, this format is three times slower.

const COMMA = 0x2c;
const OPEN = 0x5b;
const CLOSE = 0x5d;
const QUOTE = 0x22;

const SENT_ID = literal('{"sent_id":"');
const ARG1 = literal('","arg1":"');
const REL = literal('","rel":"');
const ARG2 = literal('","arg2":"');
const STATUS = STATUSES.map((status) => literal(`","status":"${status}","source":`));
const NULL = literal("null");
const STRUCTURE = STRUCTURES.map((structure) => literal(`,"structure":"${structure}","confidence":`));
const NEGATED = literal(',"negated":true');
const NOT_NEGATED = literal(',"negated":false');
const SPANS = literal('","spans":{"arg1":[');
const WORDS = literal(']},"words":{"arg1":[');
const OF_REL = literal('],"rel":[');
const OF_ARG2 = literal('],"arg2":[');
const END_OF_WORDS = literal("]}");
const END = literal("}\n");

/** Further fields of a triple, as JSON that starts with a comma. */
export type Extra = (findings: Findings, fact: Fact) => string;

/** The sentence whose spans are being written, and how many code points come before each group of four of its bytes. */
let counted: Surface;
let before = new Int32Array(256);

/** How many of four bytes go on with a character that an earlier byte opened. */
const continuations = (bytes: number): number =>
  Math.imul(((bytes & ~(bytes << 1)) >>> 7) & 0x01010101, 0x01010101) >>> 24;

/** Readies `writeSpans` for a sentence. Counting byte by byte took a tenth of the time of writing it. */
export function countCodePoints({ surface }: Pick<Findings, "surface">): void {
  const { view, start, end } = surface;
  if (end - start >= 4 * before.length) before = new Int32Array(end - start);
  counted = surface;
  for (let at = start, group = 1; at + 4 <= end; at += 4, group++) {
    before[group] = before[group - 1] + 4 - continuations(view.getInt32(at, true));
  }
}

function codePointAt(byte: number): number {
  const rest = (byte - counted.start) & 3;
  const bytes = counted.view.getInt32(byte - rest, true) & ((1 << (rest << 3)) - 1);
  return before[(byte - counted.start) >> 2] + rest - continuations(bytes);
}

const EACH_BYTE = 0x01010101;

/** Whether what was written from `start` on has a control character, a quote or a backslash. Tests four bytes at a time. */
function needsEscape({ view, length }: Output, start: number): boolean {
  view.setInt32(length, 0x20 * EACH_BYTE);
  let borrows = 0;
  for (let at = start; at < length; at += 4) {
    const bytes = view.getInt32(at, true);
    const control = bytes - 0x20 * EACH_BYTE;
    const quote = (bytes ^ (QUOTE * EACH_BYTE)) - EACH_BYTE;
    const backslash = (bytes ^ (0x5c * EACH_BYTE)) - EACH_BYTE;
    borrows |= (control | quote | backslash) & ~bytes;
  }
  return (borrows & 0x80808080) !== 0;
}

export function escapeFrom(out: Output, start: number): void {
  if (needsEscape(out, start)) out.text(JSON.stringify(out.takeText(start)).slice(1, -1));
}

export function writeSpans(out: Output, phrase: Phrase): void {
  let isFirst = true;
  for (let at = 0; at < phrase.length; at += 2) {
    if (phrase[at] === SUPPLIED) continue;
    if (!isFirst) out.byte(COMMA);
    isFirst = false;
    out.byte(OPEN);
    out.integer(codePointAt(counted.startOf(phrase[at])));
    out.byte(COMMA);
    out.integer(codePointAt(counted.endOf(phrase[at + 1])));
    out.byte(CLOSE);
  }
}

export function writeWords(out: Output, sentence: Sentence, phrase: Phrase): void {
  let previous = NONE;
  for (let at = 0; at < phrase.length; at += 2) {
    if (phrase[at] === SUPPLIED) continue;
    for (let word = phrase[at]; word <= phrase[at + 1]; word++) {
      const id = sentence.idOf(word);
      if (id === previous) continue;
      if (previous !== NONE) out.byte(COMMA);
      previous = id;
      out.integer(id);
    }
  }
}

function writeSlots(out: Output, findings: Findings, fact: Fact): void {
  const { sentence } = findings;
  const { idComment } = sentence;
  out.put(SENT_ID);
  let start = out.length;
  if (idComment.start < idComment.end) out.copy(sentence.table.view, idComment.start, idComment.end);
  else out.integer(sentence.number);
  escapeFrom(out, start);
  out.put(ARG1);
  start = out.length;
  writePhrase(out, findings, fact.arg1);
  escapeFrom(out, start);
  out.put(REL);
  start = out.length;
  writePhrase(out, findings, fact.rel);
  escapeFrom(out, start);
  out.put(ARG2);
  start = out.length;
  writeArguments(out, findings, fact);
  escapeFrom(out, start);
  out.put(STATUS[fact.status]);
  if (fact.source === null) out.put(NULL);
  else out.text(JSON.stringify(textOf(findings, fact.source)));
  out.put(STRUCTURE[fact.structure]);
  out.fraction(fact.confidence);
  out.put(fact.clause.negated ? NEGATED : NOT_NEGATED);
}

function writePlaces(out: Output, sentence: Sentence, { arg1, rel, arg2, more }: Fact): void {
  const rest = more.length === 0 ? arg2 : arg2.concat(...more);
  out.put(SPANS);
  writeSpans(out, arg1);
  out.put(OF_REL);
  writeSpans(out, rel);
  out.put(OF_ARG2);
  writeSpans(out, rest);
  out.put(WORDS);
  writeWords(out, sentence, arg1);
  out.put(OF_REL);
  writeWords(out, sentence, rel);
  out.put(OF_ARG2);
  writeWords(out, sentence, rest);
  out.put(END_OF_WORDS);
}

const field = (name: string, value: unknown): string => `,"${name}":${JSON.stringify(value)}`;
const tupleArguments: Extra = (findings, { arg2, more }) =>
  field(
    "args",
    [arg2, ...more].map((phrase) => textOf(findings, phrase)),
  );

const OFFSET_KEY = "# offset = ";

/** The sentence's place in its document, which the built-in parser gives as its second comment. */
export function offsetField({ sentence: { table, line } }: Pick<Findings, "sentence">): string {
  if (line >= table.lines) return "";
  const cell = table.firstCell(line);
  const start = table.start(cell);
  for (let i = 0; i < OFFSET_KEY.length; i++) if (table.bytes[start + i] !== OFFSET_KEY.charCodeAt(i)) return "";
  return field("offset", Number(table.text(start + OFFSET_KEY.length, table.end(cell))));
}

export function jsonlFormat(
  { lemmas, explain, implicitSubjects, entities, coreOf }: FormatOptions,
  extras: readonly Extra[] = [],
): Format {
  const fields = [...extras];
  if (lemmas) {
    fields.push(
      (findings, fact) => field("lemmas", lemmasOf(findings, fact)) + field("heads", headsOf(findings, fact)),
    );
  }
  if (implicitSubjects) fields.push((_, fact) => field("implicit", fact.subject.head === NONE));
  if (entities) fields.push((_, fact) => field("entities", fact.entities));
  if (coreOf) {
    fields.push((findings, fact) => {
      const [arg1, arg2] = (["arg1", "arg2"] as const).map((slot) => coreOf(findings, fact, slot)?.text ?? null);
      return field("core", { arg1, arg2 });
    });
  }
  if (explain) fields.push((_, fact) => field("rules", ruleIds(fact)));
  let file = "";
  let docId: string | null = null;
  let origin = literal("");

  return {
    header: "",
    extension: "jsonl",
    showsSentenceId: true,
    showsDocumentId: true,
    showsEverySentence: false,
    write(out, findings) {
      const { sentence, surface, facts } = findings;
      if (file !== findings.file || docId !== sentence.docId) {
        file = findings.file;
        docId = sentence.docId;
        origin = literal(`${field("file", file)}${field("doc_id", docId)},"sentence":"`);
      }
      countCodePoints(findings);
      const offset = offsetField(findings);
      let start = 0;
      let end = 0;
      for (const fact of facts) {
        writeSlots(out, findings, fact);
        if (fact === facts[0]) {
          start = out.length;
          out.put(origin);
          out.copy(surface.view, surface.start, surface.end);
          escapeFrom(out, start + origin.length);
          end = out.length;
        } else out.repeat(start, end);
        writePlaces(out, sentence, fact);
        if (offset !== "") out.text(offset);
        if (findings.profile.tuples === "clauses") out.text(tupleArguments(findings, fact));
        for (const extra of fields) out.text(extra(findings, fact));
        out.put(END);
      }
    },
  };
}
