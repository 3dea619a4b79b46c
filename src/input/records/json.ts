import { InputError } from "../../base/problem.js";
import type { DocumentReader } from "../document.js";
import type { OpenReader } from "../formats.js";
import { MAX_RECORD, Records, tooLong } from "./records.js";

/** How deep the lists and objects of a record may nest. */
export const MAX_DEPTH = 200;

/** How the records are set out: one a line, in a list, or one after another over several lines each. */
type Layout = "lines" | "list" | "spread";

const [LINE_FEED, RETURN, SPACE, QUOTE, COMMA, BACKSLASH] = [10, 13, 32, 34, 44, 92];
/** With bit 5 set, a square bracket is a curly one. */
const [OPENER, CLOSER] = [123, 125];

/** Finds where each record ends, and leaves the rest to `JSON.parse`. */
class JsonReader implements DocumentReader {
  private readonly file: string;
  private readonly records: Records;
  private layout: Layout | undefined;
  /** The record so far, from earlier pieces of text. */
  private held = "";
  /** The line on which the record starts, or 0 between records. */
  private first = 0;
  private line = 1;
  private previous = 0;
  private depth = 0;
  private inString = false;
  private escaped = false;
  private inList = false;

  constructor(file: string, records: Records) {
    this.file = file;
    this.records = records;
  }

  push(text: string): void {
    let from = 0;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      const previous = at === 0 ? this.previous : text.charCodeAt(at - 1);
      if (code === LINE_FEED || code === RETURN) {
        // A line ends a string in any layout, so that one lost quotation mark spoils only its own record.
        this.inString = this.escaped = false;
        if (this.first > 0)
          this.layout ??= /^\{\s*$|[[{]\s*$/.test(this.held + text.slice(from, at)) ? "spread" : "lines";
        if (this.first > 0 && this.layout === "lines") this.finish(text.slice(from, at));
        if (code === RETURN || previous !== RETURN) this.line++;
      } else if (this.inString) {
        this.inString = this.escaped || code !== QUOTE;
        this.escaped = !this.escaped && code === BACKSLASH;
      } else if (code > SPACE && (this.first > 0 || !this.isBetweenRecords(text[at]))) {
        if (this.first === 0) [this.first, from] = [this.line, at];
        if (code === QUOTE) this.inString = true;
        else if ((code | 32) === OPENER) this.descend();
        else if (this.depth === 0 && this.layout === "list" && (code === COMMA || text[at] === "]")) {
          this.finish(text.slice(from, at));
          this.inList = code === COMMA;
        } else if ((code | 32) === CLOSER && --this.depth <= 0) this.finish(text.slice(from, at + 1));
      }
    }
    if (this.first > 0) this.held += text.slice(from);
    if (text !== "") this.previous = text.charCodeAt(text.length - 1);
    if (this.held.length > MAX_RECORD) throw tooLong(this.file, this.first);
  }

  pause(): void {}

  end(): void {
    if (this.first > 0) this.finish("");
    else if (this.inList)
      this.records.skip(this.line, "bad-json", 'The list has no closing "]", so the file may be cut off.');
    this.records.end();
  }

  private isBetweenRecords(character: string): boolean {
    if (character === "[" && !this.inList && (this.layout ?? "list") === "list")
      [this.layout, this.inList] = ["list", true];
    else if (character === "]" && this.inList) this.inList = false;
    else return character === "," || character === "\ufeff";
    return true;
  }

  private descend(): void {
    if (++this.depth <= MAX_DEPTH) return;
    throw new InputError(`This record nests deeper than the limit of ${MAX_DEPTH}.`, {
      file: this.file,
      line: this.first,
    });
  }

  private finish(rest: string): void {
    const json = this.held + rest;
    const line = this.first;
    this.held = "";
    this.first = this.depth = 0;
    if (json.length > MAX_RECORD) throw tooLong(this.file, line);
    let record: unknown;
    try {
      record = JSON.parse(json);
    } catch (error) {
      this.records.skip(line, "bad-json", `This is not valid JSON: ${(error as Error).message.replace(/\s+/g, " ")}.`);
      return;
    }
    this.records.add(record, line, json);
  }
}

/** JSON lines, a JSON list of records, or records one after another as `jq` writes them. */
export const readJson: OpenReader = (options, sink) => new JsonReader(options.file, new Records(options, sink));
