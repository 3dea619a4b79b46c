import { type Literal, literal, type Output } from "../../base/output.js";
import type { SlotName, Statement } from "../../discourse/statement.js";
import { wordedSource, writeArg1, writeArg2, writeRel } from "../../discourse/wording.js";
import type { Sentence } from "../../input/conll/sentence.js";
import type { Findings } from "../../openie/findings.js";
import { STATUSES, STRUCTURES } from "../../openie/triple/triple.js";
import { CodePoints } from "../code-points.js";
import { toJson } from "../controls.js";
import { escapeFrom, field, writeSentenceId, writeSpans, writeWords } from "../json-bytes.js";
import type { Format, FormatOptions } from "./format.js";
import { extrasOf, type Triple, unresolvedOf, wholeArg2 } from "./record.js";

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
const ALL_RESOLVED = literal(field("unresolved", []));
const END = literal("}\n");

const unresolvedFields = new WeakMap<readonly SlotName[], Literal>();

/** Most facts share one of a few lists. */
function unresolvedField(slots: readonly SlotName[]): Literal {
  if (slots.length === 0) return ALL_RESOLVED;
  if (!unresolvedFields.has(slots)) unresolvedFields.set(slots, literal(field("unresolved", slots)));
  return unresolvedFields.get(slots) as Literal;
}

function writeSlots(out: Output, findings: Findings, fact: Statement): void {
  out.put(SENT_ID);
  writeSentenceId(out, findings.sentence);
  out.put(ARG1);
  let start = out.length;
  writeArg1(out, findings, fact);
  escapeFrom(out, start);
  out.put(REL);
  start = out.length;
  writeRel(out, findings, fact);
  escapeFrom(out, start);
  out.put(ARG2);
  start = out.length;
  writeArg2(out, findings, fact);
  escapeFrom(out, start);
  out.put(STATUS[fact.status]);
  const source = wordedSource(findings, fact);
  if (source === null) out.put(NULL);
  else out.text(toJson(source));
  out.put(STRUCTURE[fact.structure]);
  out.fraction(fact.confidence);
  out.put(fact.clause.negated ? NEGATED : NOT_NEGATED);
}

function writePlaces(out: Output, sentence: Sentence, places: CodePoints, fact: Statement): void {
  const { arg1, rel } = fact;
  const rest = wholeArg2(fact);
  out.put(SPANS);
  writeSpans(out, places, arg1);
  out.put(OF_REL);
  writeSpans(out, places, rel);
  out.put(OF_ARG2);
  writeSpans(out, places, rest);
  out.put(WORDS);
  writeWords(out, sentence, arg1);
  out.put(OF_REL);
  writeWords(out, sentence, rel);
  out.put(OF_ARG2);
  writeWords(out, sentence, rest);
  out.put(END_OF_WORDS);
}

export function jsonlFormat(options: FormatOptions): Format {
  const addExtras = extrasOf(options);
  const places = new CodePoints();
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
      places.count(surface);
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
        writePlaces(out, sentence, places, fact);
        out.put(unresolvedField(unresolvedOf(findings, fact)));
        if (sentence.offset !== null) out.text(`,"offset":${sentence.offset}`);
        const extras: Partial<Triple> = {};
        addExtras(extras, findings, fact);
        for (const name in extras) out.text(field(name, extras[name as keyof Triple]));
        out.put(END);
      }
    },
  };
}
