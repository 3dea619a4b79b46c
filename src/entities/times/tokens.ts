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
  /** Whether it is a number or in one of `ANCHORS`. */
  readonly isAnchor: boolean;
}

interface Entry {
  /** Null if these words are only the start of an entry. */
  senses: Record<string, number | string> | null;
  isAnchor: boolean;
  readonly next: Map<string, Entry>;
}

export interface Vocabulary extends Readonly<Record<Switch, boolean>> {
  readonly entries: Map<string, Entry>;
  /** Matches every text that has an anchor. It spares half of all sentences the rest of the work. */
  readonly anchors: RegExp;
}

/** Every time has a number, or a word of one of these lists. */
const ANCHORS: readonly string[] = [
  "month",
  "weekday",
  "holiday",
  "season",
  "unit",
  "units",
  "decade",
  "nearDay",
  "nextDay",
  "dayPart",
  "noon",
  "hourMark",
  "meridiem",
  "frequency",
  "vague",
] satisfies List[];

const PIECE = /\d{4}-\d\d-\d\d(?!\d)|\d\d?-\d\d?-\d{4}|\d+(?:[.,:/]\d+)*|[ºª]|[\p{L}\p{M}]+|\S/gu;
export const NO_SENSES: Senses = {};

const fold = (piece: string): string => (piece === "’" ? "'" : piece.toLowerCase());

function enter(entries: Map<string, Entry>, pieces: readonly string[]): Entry {
  let entry: Entry = { senses: null, isAnchor: false, next: entries };
  for (const piece of pieces) {
    const next = entry.next.get(piece) ?? { senses: null, isAnchor: false, next: new Map() };
    entry.next.set(piece, next);
    entry = next;
  }
  return entry;
}

function compile(file: Record<string, boolean | string[] | Record<string, string[]>>): Vocabulary {
  const entries = new Map<string, Entry>();
  const anchors = new Set<string>();
  for (const [list, content] of Object.entries(file)) {
    if (typeof content === "boolean") continue;
    for (const [key, phrases] of Object.entries(Array.isArray(content) ? { 1: content } : content)) {
      for (const form of phrases.flatMap((phrase) => [phrase, phrase.normalize("NFD")])) {
        const pieces = form.match(PIECE) ?? [];
        const entry = enter(entries, pieces);
        entry.senses = { ...entry.senses, [list]: Number.isNaN(Number(key)) ? key : Number(key) };
        if (!ANCHORS.includes(list)) continue;
        entry.isAnchor = true;
        anchors.add(form.replaceAll(".", "\\.").replaceAll("'", "['’]").replace(/[ -]/g, "[\\s-]+"));
      }
    }
  }
  return {
    entries,
    anchors: new RegExp(`\\d|(?:^|[^a-z])(?:${[...anchors].join("|")})(?![a-z])`, "i"),
    capitals: file.capitals === true,
    monthFirst: file.monthFirst === true,
  };
}

const vocabularies = new Map<string, Vocabulary>();

/** The words of times in a language, if it has any. */
export function vocabularyOf(language: string): Vocabulary | undefined {
  if (!vocabularies.has(language) && Object.hasOwn(files, language))
    vocabularies.set(language, compile(files[language as keyof Files]));
  return vocabularies.get(language);
}

export function tokenise(text: string, { entries }: Vocabulary): Token[] {
  const pieces = text.match(PIECE) ?? [];
  const folded = pieces.map(fold);
  const tokens: Token[] = [];
  for (let at = 0, end = 0; at < pieces.length; ) {
    const written = pieces[at];
    const start = text.indexOf(written, end);
    let entry = entries.get(folded[at]);
    let longest = entry;
    let last = at;
    for (let next = at + 1; entry !== undefined && next < pieces.length; next++) {
      entry = entry.next.get(folded[next]);
      if (entry?.senses) [longest, last] = [entry, next];
    }
    end = start + written.length;
    for (at++; at <= last; at++) end = text.indexOf(pieces[at], end) + pieces[at].length;
    const isNumber = written[0] >= "0" && written[0] <= "9";
    tokens.push({
      start,
      end,
      text: written,
      senses: longest?.senses ?? NO_SENSES,
      digits: isNumber && /^\d+$/.test(written) ? Number(written) : Number.NaN,
      isAnchor: isNumber || longest?.isAnchor === true,
    });
  }
  return tokens;
}
