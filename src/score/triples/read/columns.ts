// The published layouts that have tab-separated fields and no header.
import { plural } from "../../../base/wording.js";
import { isBlank, quoted } from "../../source.js";
import type { Row } from "../tuple.js";
import { bareId, confidenceIn, fieldsOf, isNumber, type Layout, mostOf, type Reading } from "./reading.js";

type RowReader = (fields: string[], line: number) => Row | undefined;

/** `fewest` and `most` bound the number of fields, and `shape` names them for a message. */
function* rowsOf({ lines, skip }: Reading, shape: string, fewest: number, most: number, read: RowReader) {
  for (const line of lines) {
    if (isBlank(line.text)) continue;
    const fields = fieldsOf(line);
    if (fields.length < fewest || fields.length > most) {
      const found = plural(fields.length, "tab-separated field");
      skip(line.number, "bad-row", `The row has ${found}, but this file's rows are: ${shape}.`);
    } else if (isBlank(fields[0])) {
      skip(line.number, "bad-row", `The first field is empty, but this file's rows are: ${shape}.`);
    } else {
      const row = read(fields, line.number);
      if (row) yield row;
    }
  }
}

const isSentenceNumber = (field: string): boolean => /^(SENTID_)?\d+$/.test(field);
const isFlag = (field: string): boolean => field === "0" || field === "1";
const unquoted = (slot: string): string => slot.replace(/^"(.*)"$/, "$1").trim();

function verdictIn(field: string, line: number, { skip }: Reading): boolean {
  if (!isFlag(field)) skip(line, "bad-verdict", `The verdict is ${quoted(field)}, and must be 0 or 1.`);
  return field === "1";
}

/** OIEC-PT: a line `id, sentence`, then its candidates with three flags, of which the second is the verdict. */
export const oiec: Layout = (reading) => {
  const isCandidate = (fields: string[]): boolean => fields.length === 6 && fields.slice(3).every(isFlag);
  const isSentence = (fields: string[]): boolean => fields.length === 2 && isSentenceNumber(fields[0]);
  const head = reading.head.map(fieldsOf);
  if (!head.some(isCandidate) || !head.some(isSentence)) return;
  let sentence: Row | undefined;
  const shape = "id, sentence; or arg1, relation, arg2 and three flags";
  return rowsOf(reading, shape, 2, 6, (fields, line) => {
    if (isSentence(fields)) {
      sentence = { id: fields[0], text: fields[1] };
      return sentence;
    }
    if (!sentence || fields.length < 6) return void reading.skip(line, "bad-row", `This file's rows are: ${shape}.`);
    if (!verdictIn(fields[4], line, reading)) return;
    return { ...sentence, tuple: { rel: fields[1], args: [fields[0], fields[2]], confidence: 1, line } };
  });
};

/**
 * Judged output, as in CrossOIE: `id, arg1, relation, arg2, verdict`, with `@` or `_` inside names.
 * ExtrHech quotes its slots, writes "0" for an unexpressed subject, and has each sentence on a line before its rows.
 */
export const judged: Layout = (reading) => {
  const isRow = (fields: string[]): boolean => fields.length === 5 && isSentenceNumber(fields[0]) && isFlag(fields[4]);
  const head = reading.head.map(fieldsOf);
  const tabbed = head.filter((fields) => fields.length > 1);
  if (!mostOf(tabbed, isRow)) return;
  const hasTexts = head[0].length === 1 && head.length - tabbed.length > 1;
  let text: string | undefined;
  const shape = "id, arg1, relation, arg2, verdict";
  return rowsOf(reading, shape, hasTexts ? 1 : 5, 5, (fields, line) => {
    if (fields.length === 1) {
      text = fields[0];
      return { text };
    }
    if (fields.length < 5) return void reading.skip(line, "bad-row", `This file's rows are: ${shape}.`);
    const [arg1, rel, arg2] = fields.slice(1, 4).map((slot) => unquoted(slot).replace(/[@_\s]+/g, " "));
    const accepted = verdictIn(fields[4], line, reading) && fields[1] !== '"0"' && rel !== "" && arg2 !== "";
    const tuple = accepted ? { rel, args: [arg1, arg2], confidence: 1, line } : undefined;
    return { id: bareId(fields[0]), text, tuple };
  });
};

/** LinguaKit's output, and that of the systems in BenchIE: `id, arg1, relation, arg2`. */
export const numbered: Layout = (reading) => {
  const isId = (field: string): boolean => isSentenceNumber(field) || (reading.side === "run" && !/\s|\.$/.test(field));
  if (!mostOf(reading.head.map(fieldsOf), (fields) => fields.length >= 3 && fields.length <= 4 && isId(fields[0])))
    return;
  return rowsOf(reading, "id, arg1, relation, arg2", 3, 4, ([id, arg1, rel, ...rest], line) => ({
    id: bareId(id),
    tuple: { rel, args: [arg1, ...rest], confidence: 1, line },
  }));
};

/** CaRB's layout for a system's output. A run with a bad confidence in its only row still has five fields. */
export const carbRun: Layout = (reading) => {
  if (!mostOf(reading.head.map(fieldsOf), (fields) => fields.length > 3 && isNumber(fields[1]))) {
    const hasConfidences = reading.head.some((line) => isNumber(fieldsOf(line)[1]));
    if (reading.side === "gold" || !hasConfidences) return;
  }
  const shape = "sentence, confidence, relation, arguments";
  return rowsOf(reading, shape, 3, Infinity, ([text, number, rel, ...args], line) => {
    const confidence = confidenceIn(number, line, reading);
    return confidence === undefined ? undefined : { text, isRated: true, tuple: { rel, args, confidence, line } };
  });
};

/** CaRB's gold. An argument that holds `C: ` is context, and is not scored. */
export const carbGold: Layout = (reading) => {
  if (!reading.head.some((line) => fieldsOf(line).length > 2)) return;
  return rowsOf(reading, "sentence, relation, arguments", 2, Infinity, ([text, rel, ...args], line) => ({
    text,
    tuple: { rel, args: args.filter((arg) => !arg.includes("C: ")), confidence: 1, line },
  }));
};
