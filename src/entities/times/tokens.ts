import files from "../../base/generated/times.json" with { type: "json" };
import type { Range } from "../../base/range.js";
import type { Unit } from "./expression.js";

type Files = typeof files;
type Switch = "capitals" | "monthFirst";

/** The name of a list in `patterns/times/`. */
export type List = Exclude<keyof Files["pt"] | keyof Files["en"], Switch>;

/** The lists that a word is in, each with the word's key there, or 1 if the list has no keys. */
export type Senses = { [Name in List]?: Name extends "unit" | "units" ? Unit : number };

/** A word, a number, a mark, or an entry of several words. */
export interface Token extends Range {
  readonly text: string;
  readonly senses: Senses;
  /** The value of a token of digits alone, or else NaN. */
  readonly digits: number;
}

interface Entry {
  readonly senses: Record<string, number | string>;
  readonly next: Map<string, Entry>;
}

export interface Vocabulary extends Readonly<Partial<Record<Switch, boolean>>> {
  readonly entries: Map<string, Entry>;
}

const PIECE = /\d{4}-\d\d-\d\d(?!\d)|\d\d?-\d\d?-\d{4}|\d+(?:[.,:/]\d+)*|[ºª]|[\p{L}\p{M}]+|\S/gu;
const NO_SENSES: Senses = {};

const fold = (piece: string): string => (piece === "’" ? "'" : piece.toLowerCase());

function enter(entries: Map<string, Entry>, phrase: string): Entry {
  let entry: Entry = { senses: {}, next: entries };
  for (const piece of phrase.match(PIECE) ?? []) {
    const next = entry.next.get(piece) ?? { senses: {}, next: new Map() };
    entry.next.set(piece, next);
    entry = next;
  }
  return entry;
}

function compile(file: Record<string, boolean | string[] | Record<string, string[]>>): Vocabulary {
  const entries = new Map<string, Entry>();
  for (const [list, content] of Object.entries(file)) {
    if (typeof content === "boolean") continue;
    for (const [key, phrases] of Object.entries(Array.isArray(content) ? { 1: content } : content)) {
      for (const form of phrases.flatMap((phrase) => [phrase, phrase.normalize("NFD")]))
        enter(entries, form).senses[list] = Number.isNaN(Number(key)) ? key : Number(key);
    }
  }
  return { entries, capitals: file.capitals === true, monthFirst: file.monthFirst === true };
}

const vocabularies = new Map<string, Vocabulary>();

/** The words of times in a language, if it has any. */
export function vocabularyOf(language: string): Vocabulary | undefined {
  if (!vocabularies.has(language) && Object.hasOwn(files, language))
    vocabularies.set(language, compile(files[language as keyof Files]));
  return vocabularies.get(language);
}

const isEntry = ({ senses }: Entry): boolean => Object.keys(senses).length > 0;

export function tokenise(text: string, { entries }: Vocabulary): Token[] {
  const pieces = text.match(PIECE) ?? [];
  const tokens: Token[] = [];
  for (let at = 0, end = 0; at < pieces.length; ) {
    const start = text.indexOf(pieces[at], end);
    let entry = entries.get(fold(pieces[at]));
    let senses = entry?.senses ?? NO_SENSES;
    let last = at;
    for (let next = at + 1; entry !== undefined && entry.next.size > 0 && next < pieces.length; next++) {
      entry = entry.next.get(fold(pieces[next]));
      if (entry === undefined || !isEntry(entry)) continue;
      senses = entry.senses;
      last = next;
    }
    const written = pieces[at];
    for (; at <= last; at++) end = text.indexOf(pieces[at], end) + pieces[at].length;
    const digits = written.charCodeAt(0) <= 0x39 && /^\d+$/.test(written) ? Number(written) : Number.NaN;
    tokens.push({ start, end, text: written, senses, digits });
  }
  return tokens;
}
