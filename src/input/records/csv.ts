import Papa from "papaparse";
import { InputError } from "../../base/problem.js";
import type { DocumentReader } from "../document.js";
import type { OpenReader, ReadOptions } from "../formats.js";
import { describeMissing, isSameName, MAX_RECORD, noTextField, Records, tooLong } from "./records.js";

const SEPARATORS = ["\t", ";", ",", "|"];
/** The header may stand below a title, within so many lines of the top. */
const HEADER_REACH = 20;
export const MAX_COLUMNS = 20_000;
/** After a faulty row, so many characters are read at first, since each further fault costs a search of them all. */
const CAUTION = 256;

interface Header {
  readonly names: readonly string[];
  readonly delimiter: string;
  readonly newline: "\n" | "\r";
}

const cellsOf = (line: string, delimiter: string): string[] => Papa.parse<string[]>(line, { delimiter }).data[0] ?? [];
const isBlank = (cell: string): boolean => cell.trim() === "";

function count(text: string, character: string, from: number, to: number): number {
  let found = 0;
  for (let at = text.indexOf(character, from); at >= 0 && at < to; at = text.indexOf(character, at + 1)) found++;
  return found;
}

class CsvReader implements DocumentReader {
  private readonly options: ReadOptions;
  private readonly records: Records;
  private header: Header | undefined;
  /** Of the lines above the header, the one that looks most like a header, for the error if none is found. */
  private likeliest = { names: [] as string[], line: 1 };
  private text = "";
  private line = 1;
  /** How much text the last attempt left. A giant row is tried again only once it has doubled. */
  private left = 0;

  constructor(options: ReadOptions, records: Records) {
    this.options = options;
    this.records = records;
  }

  push(text: string): void {
    this.text += text;
    if (this.left < 1 << 16 || this.text.length > Math.min(2 * this.left, MAX_RECORD)) this.read(false);
  }

  pause(): void {}

  end(): void {
    this.read(true);
    if (this.header === undefined && this.likeliest.names.length > 0) throw this.noHeader();
  }

  private read(isEnd: boolean): void {
    this.header ??= this.findHeader(isEnd);
    if (this.header !== undefined) this.readRows(this.header, isEnd);
    this.left = this.text.length;
    if (this.left > MAX_RECORD) throw tooLong(this.options.file, this.line);
  }

  /** The header is the first line that names the text field. It also shows the separator. */
  private findHeader(isEnd: boolean): Header | undefined {
    const { file, textField = "text" } = this.options;
    while (this.text !== "") {
      const ending = /\r?\n|\r(?=[^\n])/.exec(this.text);
      if (ending === null && !isEnd) break;
      const top = this.text.slice(0, ending?.index);
      this.text = this.text.slice(top.length + (ending?.[0].length ?? 0));
      const line = this.line++;
      const readings = SEPARATORS.map((delimiter) => {
        if (count(top, delimiter, 0, top.length) < MAX_COLUMNS) return { delimiter, names: cellsOf(top, delimiter) };
        throw new InputError(`This line has more than the limit of ${MAX_COLUMNS} columns.`, { file, line });
      }).sort((a, b) => b.names.length - a.names.length);
      const found = readings.find(({ names }) => names.some((name) => isSameName(name, textField)));
      if (found !== undefined) {
        if (found.names.filter((name) => isSameName(name, textField)).length === 1) {
          return { ...found, newline: ending?.[0] === "\r" ? "\r" : "\n" };
        }
        throw new InputError(`Two columns are named "${textField}". Rename one of them.`, { file, line });
      }
      const names = readings[0].names.filter((name) => !isBlank(name));
      if (this.likeliest.names.length < Math.min(2, names.length)) this.likeliest = { names, line };
      if (line >= HEADER_REACH && this.likeliest.names.length > 0) throw this.noHeader();
    }
    return undefined;
  }

  private noHeader(): InputError {
    const { file, textField = "text" } = this.options;
    return noTextField(describeMissing(textField, this.likeliest.names), file, this.likeliest.line);
  }

  private readRows(header: Header, isEnd: boolean): void {
    const { text } = this;
    const { delimiter, newline } = header;
    const complete = isEnd ? text.length : text.lastIndexOf(newline) + 1;
    const endOfLine = (from: number): number => text.indexOf(newline, from) + 1 || complete;
    let at = 0;
    for (let reach = 1 << 16; at < complete; reach *= 2) {
      const [from, to] = [at, endOfLine(at + reach)];
      let fault: string | undefined;
      Papa.parse<string[]>(text.slice(from, to), {
        delimiter,
        newline,
        step: ({ data, errors, meta }, parser) => {
          fault = errors[0]?.code;
          if (fault !== undefined) return parser.abort();
          const end = from + meta.cursor;
          // The last cell of a row takes in the first half of CRLF, unless it is quoted.
          if (text.endsWith("\r\n", end) && text[end - 3] !== '"') data.push(`${data.pop()}`.replace(/\r$/, ""));
          this.addRow(header, data);
          this.line += count(text, newline, at, end);
          at = end;
        },
      });
      if (fault === undefined) at = to;
      else if (fault !== "MissingQuotes" || (isEnd && to === complete)) {
        const end = endOfLine(at);
        this.addMisquoted(header, text.slice(at, end).replace(/\r?\n?$/, ""));
        this.line++;
        [at, reach] = [end, CAUTION];
      } else if (to === complete) break;
    }
    this.text = text.slice(at);
  }

  /** Most programs that write tabs quote nothing, so there a cell may simply begin with a quotation. */
  private addMisquoted(header: Header, line: string): void {
    const cells = line.split(header.delimiter);
    if (header.delimiter === "\t" && cells.length === header.names.length) this.addRow(header, cells);
    else {
      const message = "A quoted cell is not closed, or has a quotation mark within it that is not doubled.";
      this.records.skip(this.line, "bad-quotes", message);
    }
  }

  private addRow({ names, delimiter }: Header, cells: string[]): void {
    if (cells.every(isBlank) || cells.every((cell, i) => cell === names[i])) return;
    const { textField = "text" } = this.options;
    const isShort =
      cells.length < names.length && !names.slice(0, cells.length).some((name) => isSameName(name, textField));
    if (isShort || !cells.slice(names.length).every(isBlank)) {
      const advice = isShort ? "" : ` A cell that holds ${JSON.stringify(delimiter)} must be in quotation marks.`;
      const message = `The header has ${names.length} columns, but this row has ${cells.length}.${advice}`;
      this.records.skip(this.line, "column-count", message);
      return;
    }
    const record: Record<string, string> = {};
    for (let i = 0; i < names.length; i++) record[names[i]] = cells[i] ?? "";
    this.records.add(record, this.line);
  }
}

/** A table as spreadsheets save it, with commas, semicolons, tabs or bars between its cells. */
export const readCsv: OpenReader = (options, sink) => new CsvReader(options, new Records(options, sink));
