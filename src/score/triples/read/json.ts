import { InputError } from "../../../base/problem.js";
import { isBlank, quoted } from "../../source.js";
import { copulaOf, languageOf } from "../fold.js";
import type { Row } from "../tuple.js";
import { bareId, type Layout, type Reading } from "./reading.js";

/** A triple as `extract` returns it. It needs `sentence` or `sent_id`. */
export interface TripleRecord {
  readonly arg1: string;
  readonly rel: string;
  readonly arg2?: string | null;
  readonly confidence?: number | null;
  readonly sentence?: string | null;
  readonly sent_id?: string | number | null;
  readonly file?: string | null;
  readonly doc_id?: string | number | null;
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isText = (value: unknown): value is string => typeof value === "string";

function faultOf(record: unknown): string | undefined {
  if (!isObject(record)) return "Expected an object with arg1, rel and arg2.";
  const { arg1, rel, arg2, confidence, sentence, sent_id: id } = record;
  const notText = Object.entries({ arg1, rel, arg2: arg2 ?? "", sentence: sentence ?? "" }).find(([, v]) => !isText(v));
  if (notText) return `"${notText[0]}" is missing, or is not a string.`;
  if (confidence != null && !Number.isFinite(confidence)) return '"confidence" must be a number.';
  if (!sentence && !(isText(id) ? id : typeof id === "number")) return 'It has neither "sentence" nor "sent_id".';
}

function recordRow(record: unknown, line: number, skip: Reading["skip"]): Row | undefined {
  const fault = faultOf(record);
  if (fault) return void skip(line, "bad-record", fault);
  const { arg1, rel, arg2, confidence, sentence, sent_id: id, file, doc_id: document } = record as TripleRecord;
  const args = [arg1, arg2 ?? ""];
  while (args.at(-1) === "") args.pop();
  return {
    text: sentence || undefined,
    id: id == null ? undefined : bareId(String(id)),
    file: isText(file) ? file : undefined,
    document: document == null ? undefined : String(document),
    isRated: confidence != null,
    tuple: { rel, args, confidence: confidence ?? 1, line },
  };
}

export function* recordRows(records: Iterable<unknown>, skip: Reading["skip"]): Generator<Row> {
  let place = 0;
  for (const record of records) {
    const row = recordRow(record, ++place, skip);
    if (row) yield row;
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return error;
  }
}

function* readJsonLines({ lines, skip }: Reading): Generator<Row> {
  for (const { number, text } of lines) {
    if (isBlank(text)) continue;
    const record = parsed(text);
    const row =
      record instanceof Error
        ? skip(number, "bad-json", `The line is not JSON: ${record.message}.`)
        : recordRow(record, number, skip);
    if (row) yield row;
  }
}

export const jsonLines: Layout = (reading) => {
  const isRecord = (value: unknown): boolean => isObject(value) && Object.values(value).some(isText);
  const startsRecord = reading.head.some(({ text }) => text[0] === "{" && isRecord(parsed(text)));
  return startsRecord && !/^\s*\[/.test(reading.head[0].text) ? readJsonLines(reading) : undefined;
};

const REOIE_ARGUMENTS = ["arg0", "arg1", "arg2", "arg3", "temp", "loc"];

/** Re-OIE2016: each sentence's text is the key of its tuples. A tuple's line is its number in the file. */
function* reoieRows(sentences: Record<string, unknown>, file: string): Generator<Row> {
  const copula = copulaOf(languageOf(Object.keys(sentences).slice(0, 1000)));
  let line = 0;
  for (const [text, tuples] of Object.entries(sentences)) {
    if (!Array.isArray(tuples) || !tuples.every((tuple) => isObject(tuple) && isText(tuple.pred))) {
      throw new InputError(`Under ${quoted(text)}, expected a list of objects with "pred", "arg0" and "arg1".`, {
        file,
      });
    }
    yield { text };
    for (const tuple of tuples) {
      const rel = tuple.pred.replace(/<ser>/i, copula).replace(/^[[<](.*)[\]>]$/, "$1");
      const args = REOIE_ARGUMENTS.map((name) => tuple[name]).filter((arg) => isText(arg) && !isBlank(arg));
      line++;
      // The translated sets lost some predicates.
      if (!isBlank(rel)) yield { text, tuple: { rel, args, confidence: 1, line } };
    }
  }
}

/** One JSON value: Re-OIE2016's gold, or an array of triples. */
export const jsonDocument: Layout = ({ head, lines, file, skip }) => {
  if (!/^\s*(\{\s*("|$)|\[\s*(\{|$))/.test(head[0].text)) return;
  const text = Array.from(lines, (line) => line.text).join("\n");
  const value = parsed(text);
  if (!(value instanceof Error)) return isObject(value) ? reoieRows(value, file) : recordRows(value as unknown[], skip);
  const position = Number(/position (\d+)/.exec(value.message)?.[1] ?? text.length);
  throw new InputError(`This is not valid JSON: ${value.message}.`, {
    file,
    line: text.slice(0, position).split("\n").length,
  });
};
