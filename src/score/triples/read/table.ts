import { plural } from "../../../base/wording.js";
import type { Line } from "../../source.js";
import type { Row } from "../tuple.js";
import { ALWAYS, cellsOf } from "./cells.js";
import { findHeader, type Header, OWN_HEADERS, plainName } from "./header.js";
import { bareId, confidenceIn, isNumber, type Layout, mostOf, type Reading } from "./reading.js";

/** How many lines a quoted cell may run over before its quote mark is taken for a stray one. */
const MAX_CELL_LINES = 20;

interface TableRow {
  readonly line: number;
  readonly cells: string[];
}

function* tableRows({ lines, skip }: Reading, { separator, quoting, names, line: headerLine }: Header) {
  const ahead: Line[] = [];
  const lineAhead = (offset: number): Line | undefined => {
    if (offset === ahead.length) {
      const { value } = lines.next();
      if (value) ahead.push(value);
    }
    return ahead[offset];
  };
  for (let first = lineAhead(0); first; first = lineAhead(0)) {
    ahead.shift();
    if (first.number <= headerLine) continue;
    const alone = cellsOf(first.text, separator, quoting);
    const goesOn = alone.open && (quoting === ALWAYS || alone.cells.length < names.length || first.text.endsWith('"'));
    let [whole, text, taken] = [alone, first.text, 0];
    while (goesOn && whole.open && taken < MAX_CELL_LINES && lineAhead(taken)) {
      text += `\n${ahead[taken++].text}`;
      whole = cellsOf(text, separator, quoting);
    }
    if (taken > 0 && !whole.open && whole.cells.length <= names.length) ahead.splice(0, taken);
    else if (alone.open && separator !== "\t") {
      skip(first.number, "open-quote", 'A cell opens with " and is never closed. Write a quote mark inside one as "".');
      continue;
    } else whole = alone;
    if (whole.cells.some((cell) => cell !== "")) yield { line: first.number, cells: whole.cells } satisfies TableRow;
  }
}

function faultOf({ cells }: TableRow, { names, rel, args, id, sentence }: Header): string | undefined {
  const hasTriple = Boolean(cells[rel]) || args.some((at) => cells[at]);
  const found = `The row has ${plural(cells.length, "cell")}, and the header ${names.length}.`;
  if (cells.slice(names.length).some(Boolean)) return `${found} Put quotes around a cell that holds the separator.`;
  if (cells.length <= Math.max(rel, args[0], args[1], sentence)) return found;
  if (hasTriple && !cells[rel]) return "The relation is empty.";
  if (!cells[id] && !cells[sentence])
    return "The row does not say which sentence it is for. Fill that in on every row.";
}

function* readTable(reading: Reading, header: Header): Generator<Row> {
  for (const row of tableRows(reading, header)) {
    const { line, cells } = row;
    // Files joined with `cat` repeat the header.
    if (cells[header.rel]?.length < 12 && cells.every((cell, at) => plainName(cell) === header.names[at])) continue;
    const fault = faultOf(row, header);
    if (fault) {
      reading.skip(line, "bad-row", fault);
      continue;
    }
    const confidence = cells[header.confidence] ? confidenceIn(cells[header.confidence], line, reading) : 1;
    if (confidence === undefined) continue;
    const args = header.args.map((at) => cells[at] ?? "");
    while (args.at(-1) === "") args.pop();
    yield {
      text: cells[header.sentence] || undefined,
      id: cells[header.id] ? bareId(cells[header.id]) : undefined,
      file: cells[header.file] || undefined,
      document: cells[header.document] || undefined,
      isRated: Boolean(cells[header.confidence]),
      tuple: cells[header.rel] ? { rel: cells[header.rel], args, confidence, line } : undefined,
    };
  }
}

function isOwnRow({ text }: Line, { separator, quoting, names, confidence }: Header): boolean {
  const { cells } = cellsOf(text, separator, quoting);
  return cells.length >= names.length && isNumber(cells[confidence]) && /^[a-z]+$/.test(cells[names.indexOf("status")]);
}

/** Options add columns to ours. Without a header they cannot be told apart, and are passed over. */
function ownHeader(head: readonly Line[]): Header | undefined {
  const own = OWN_HEADERS.find((header) => mostOf(head, (line) => isOwnRow(line, header)));
  if (!own) return;
  const width = Math.max(...head.map(({ text }) => cellsOf(text, own.separator, own.quoting).cells.length));
  const names = Array.from({ length: width }, (_, at) => own.names[at] ?? "");
  return { ...own, names };
}

/** A table with a header, such as IberLEF's, a user's or ours; or ours without its header. */
export const table: Layout = (reading) => {
  const { head, file } = reading;
  const header = findHeader(head, file) ?? ownHeader(head);
  return header && readTable(reading, header);
};
