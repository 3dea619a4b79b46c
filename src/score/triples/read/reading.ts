import { type Line, quoted } from "../../source.js";
import type { Row } from "../tuple.js";
import { ALWAYS, cellsOf, NEVER } from "./cells.js";

/** What each layout's reader is given. */
export interface Reading {
  readonly file: string;
  readonly side: "gold" | "run";
  /** The first lines that are not blank, by which the layout is known. */
  readonly head: readonly Line[];
  readonly lines: Generator<Line, void>;
  /** Reports a row that cannot be used. */
  skip(line: number, code: string, message: string): void;
}

/** Returns nothing, and reads no line, if the head is not of its layout. */
export type Layout = (reading: Reading) => Iterable<Row> | undefined;

const NUMBER = /^[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?$/i;

export const isNumber = (text: string | undefined): boolean => text !== undefined && NUMBER.test(text);

/** A decimal comma is taken as a spreadsheet in Portuguese writes it. Reports a cell that is no number. */
export function confidenceIn(cell: string, line: number, { skip }: Pick<Reading, "skip">): number | undefined {
  const confidence = isNumber(cell) ? Number(cell.replace(",", ".")) : Number.NaN;
  if (Number.isFinite(confidence)) return confidence;
  skip(line, "bad-confidence", `The confidence is ${quoted(cell)}, which is not a number.`);
}

/** LinguaKit writes sentence 7 as `SENTID_7`. */
export const bareId = (id: string): string => (id.startsWith("SENTID_") ? id.slice(7) : id);

export const mostOf = <Item>(items: readonly Item[], test: (item: Item) => boolean): boolean =>
  2 * items.filter(test).length > items.length;

/** The fields of a line of a published file, which has no quoting unless a program has since quoted every field. */
export function fieldsOf({ text }: Line): string[] {
  const allQuoted = text[0] === '"' && /^"[^\t]*"(\t"[^\t]*"|\t)+$/.test(text.trimEnd());
  const fields = cellsOf(text, "\t", allQuoted ? ALWAYS : NEVER).cells;
  while (fields.length > 1 && fields.at(-1) === "") fields.pop();
  return fields;
}
