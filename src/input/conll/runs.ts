import { Table } from "../../base/table.js";
import { edgesOf, mayHaveEdges, QuotationRuns } from "../quotes.js";
import { cutAfterSentences } from "./boundaries.js";
import { opensParagraph, readTextComment } from "./comments.js";
import type { Stretch } from "./sentence.js";

const TAB = 0x09;
const HASH = 0x23;
const ZERO = 0x30;
const ONE = 0x31;
const NINE = 0x39;

/** Lines of a table, counted from 0, end exclusive. */
export interface Lines {
  readonly first: number;
  end: number;
}

/** The sentences of a table that must be read together, since a quotation runs through them. */
export interface Runs {
  /** Those of two or more sentences. */
  readonly runs: readonly Lines[];
  /** The first line of the last sentences, if the next one may belong with them. */
  readonly pending: number | undefined;
}

/** For a sentence with no `# text`: the second cell of its lines. */
function formsOf(table: Table, first: number, end: number): string {
  let text = "";
  for (let line = first; line < end; line++) text += `${table.cellText(table.firstCell(line) + 1)} `;
  return text;
}

function edgesIn(table: Table, text: Stretch, first: number, end: number): number {
  if (text.start < text.end) {
    return mayHaveEdges(table.bytes, text.start, text.end) ? edgesOf(table.text(text.start, text.end)) : 0;
  }
  for (let line = first; line < end; line++) {
    const cell = table.firstCell(line) + 1;
    if (mayHaveEdges(table.bytes, table.start(cell), table.end(cell))) return edgesOf(formsOf(table, first, end));
  }
  return 0;
}

/** Looks only at the start of each line, so that it costs little beside reading them. */
export function findRuns(table: Table): Runs {
  const { bytes, lines } = table;
  const quotations = new QuotationRuns();
  const runs: Lines[] = [];
  let run: Lines = { first: 0, end: 0 };
  for (let line = 0; line < lines; ) {
    const first = line;
    const text = { start: 0, end: 0 };
    let isNewParagraph = false;
    let at = table.start(table.firstCell(line));
    for (; line < lines && (bytes[at] < ZERO || bytes[at] > NINE); at = table.start(table.firstCell(++line))) {
      if (bytes[at] !== HASH || readTextComment(bytes, at, table.end(table.firstCell(line + 1) - 1), text)) continue;
      isNewParagraph ||= opensParagraph(bytes, at);
    }
    const firstWord = line;
    for (; line < lines && bytes[at] >= ZERO && bytes[at] <= NINE; at = table.start(table.firstCell(++line))) {
      // Some tools drop the blank lines. The line before word 1 may be the range that starts with it.
      if (line > firstWord + 1 && bytes[at] === ONE && bytes[at + 1] === TAB) break;
    }
    if (line === firstWord) break;
    if (!quotations.joins(edgesIn(table, text, firstWord, line), isNewParagraph)) run = { first, end: line };
    else {
      run.end = line;
      if (runs.at(-1) !== run) runs.push(run);
    }
  }
  return { runs, pending: quotations.pending ? run.first : undefined };
}

/** Makes a `Task.cut` for parses that never cuts a quotation. */
export function cutterBetweenQuotations(): (bytes: Uint8Array) => number {
  const table = new Table();
  return (bytes) => {
    const length = cutAfterSentences(bytes);
    if (length === 0) return 0;
    table.load(bytes.subarray(0, length));
    const { pending } = findRuns(table);
    return pending === undefined ? length : table.start(table.firstCell(pending));
  };
}
