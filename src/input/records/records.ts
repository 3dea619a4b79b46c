import { InputError, type Problem } from "../../base/problem.js";
import { detached } from "../../base/text-cache.js";
import { describeDateFault, readDate } from "../dates.js";
import type { DocumentSink } from "../document.js";
import type { ReadOptions } from "../formats.js";
import { Input, Prose } from "../text/prose.js";

/** The most characters in one record. */
export const MAX_RECORD = 32 << 20;
/** If none of so many records at the start of an input has the text field, the field is wrongly named. */
const PATIENCE = 20;

export const tooLong = (file: string, line: number): InputError =>
  new InputError(`This record is longer than the limit of ${MAX_RECORD >> 20} million characters.`, { file, line });

/** Names of fields are compared in any letter case, and without the spaces around them. */
export const isSameName = (name: string, wanted: string): boolean =>
  name.trim().normalize().toLowerCase() === wanted.trim().normalize().toLowerCase();

export function describeMissing(wanted: string, found: readonly string[]): string {
  const names = found.slice(0, 30).map((name) => JSON.stringify(name.slice(0, 40)));
  const fields = `The fields are ${names.join(", ")}${found.length > names.length ? " and more" : ""}.`;
  return `There is no field "${wanted}". ${found.length === 0 ? "The record is empty." : fields}`;
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A name with points in it may lead into nested objects: `article.body`. */
function fieldOf(record: Record<string, unknown>, name: string): unknown {
  if (Object.hasOwn(record, name)) return record[name];
  for (const key in record) if (key.length >= name.length && isSameName(key, name)) return record[key];
  const point = name.indexOf(".");
  const outer = point < 0 ? undefined : fieldOf(record, name.slice(0, point));
  return isObject(outer) ? fieldOf(outer, name.slice(point + 1)) : undefined;
}

const kindOf = (value: unknown): string =>
  value === null
    ? "null"
    : Array.isArray(value)
      ? "a list"
      : typeof value === "object"
        ? "an object"
        : `a ${typeof value}`;

/** Makes a document of each record of one input. */
export class Records {
  private readonly input: Input;
  private count = 0;
  /** Until a record has shown the text field: those that lack it. */
  private lacking: Problem[] | undefined = [];
  /** The fields that the user named, and that no record has had yet. */
  private readonly unseen: Set<string>;

  constructor(options: ReadOptions, sink: DocumentSink) {
    this.input = new Input(options, sink);
    this.unseen = new Set([options.idField, options.dateField].filter((name) => name !== undefined));
  }

  /** Takes a record that starts on `line`. `json` is its source, if it has one. */
  add(record: unknown, line: number, json?: string): void {
    const { options } = this.input;
    const { textField = "text", idField = "id", dateField = "date" } = options;
    if (!isObject(record)) {
      this.skip(
        line,
        "bad-record",
        `A record must be an object with a field "${textField}", but this is ${kindOf(record)}.`,
      );
      return;
    }
    const text = fieldOf(record, textField);
    if (text === undefined) {
      this.lack(line, describeMissing(textField, Object.keys(record)));
      return;
    }
    for (const problem of this.lacking ?? []) this.input.sink.problem(problem);
    this.lacking = undefined;
    if (typeof text !== "string") {
      this.skip(line, "bad-record", `The field "${textField}" must hold text, but is ${kindOf(text)}.`);
      return;
    }
    if (text.length > MAX_RECORD) throw tooLong(options.file, line);
    for (const name of this.unseen) {
      if (fieldOf(record, name) === undefined)
        this.notice(line, "no-such-field", describeMissing(name, Object.keys(record)));
      this.unseen.delete(name);
    }
    this.count++;
    const id = this.idOf(fieldOf(record, idField), line, json);
    const prose = new Prose(this.input, id, this.dateOf(fieldOf(record, dateField), line), () => line);
    prose.copy(text, 0);
    prose.end();
  }

  /** Counts a record that cannot be read. */
  skip(line: number, code: string, message: string): void {
    this.count++;
    this.input.sink.problem({ code, line, message, skipped: true, unit: "Record" });
  }

  end(): void {
    const [first] = this.lacking ?? [];
    if (first !== undefined) throw noTextField(first.message, this.input.options.file, first.line);
  }

  private lack(line: number, message: string): void {
    if (this.lacking === undefined) this.skip(line, "no-text", message);
    else {
      this.count++;
      if (this.lacking.push({ code: "no-text", line, message, skipped: true, unit: "Record" }) === PATIENCE) this.end();
    }
  }

  private notice(line: number, code: string, message: string): void {
    this.input.sink.problem({ code, line, message, skipped: false });
  }

  private idOf(id: unknown, line: number, json: string | undefined): string {
    if (typeof id === "string" && id.trim() !== "") return detached(id);
    if (typeof id === "number" && !Number.isSafeInteger(id)) {
      // An id of more than 15 digits, as social networks give, has lost its last ones as a number.
      return detached(json?.match(/(?<=":\s*)-?\d{16,}/g)?.find((digits) => Number(digits) === id) ?? `${id}`);
    }
    if (typeof id === "number" || typeof id === "bigint") return `${id}`;
    if (id !== undefined && id !== null && typeof id !== "string") {
      this.notice(line, "bad-id", `An id must be text or a number, but is ${kindOf(id)}. The record's number is used.`);
    }
    return `${this.count}`;
  }

  private dateOf(value: unknown, line: number): string | null {
    const written =
      typeof value === "object" && value !== null ? JSON.stringify(value).replace(/^"|"$/g, "") : `${value ?? ""}`;
    if (/^\s*(?:null|none|nan|nat|n\/?a|-)?\s*$/i.test(written)) return this.input.options.date ?? null;
    const reading = readDate(written);
    if ("date" in reading) return reading.date;
    this.notice(line, "bad-date", describeDateFault(written, reading.fault));
    return null;
  }
}

export const noTextField = (missing: string, file: string, line: number): InputError =>
  new InputError(`${missing} Name the one that holds the text with --text-field.`, { file, line });

/** Reads records that are objects already. A record's number stands for its line. */
export function readRecords(options: ReadOptions, sink: DocumentSink): { add(record: unknown): void; end(): void } {
  const records = new Records(options, sink);
  let count = 0;
  return { add: (record) => records.add(record, ++count), end: () => records.end() };
}
