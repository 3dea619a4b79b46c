import patterns from "../base/generated/entities.json" with { type: "json" };
import { hashOf } from "../base/hash.js";
import { type Gazetteer, Usage } from "./gazetteer/gazetteer.js";
import { fold } from "./gazetteer/keys.js";
import type { Label } from "./mention.js";

export const Shape = {
  Lower: 0,
  Title: 1,
  /** Two capitals or more, and no small letter: "ONU", "MC5". */
  Upper: 2,
  /** A capital after a small letter at the start: "iPhone", "al-Andalus". */
  Inner: 3,
  /** One capital, with or without a stop. */
  Initial: 4,
  Number: 5,
  /** Starts as a number does, and is no plain number: "17h30", "3º". */
  Numeric: 6,
  Sign: 7,
} as const;

/** The lists of `patterns/entities/names.yaml`, as bits. */
export const Part = Object.fromEntries(Object.keys(patterns.names).map((list, i) => [list, 1 << i])) as Record<
  keyof typeof patterns.names,
  number
>;

/** A written form with all that does not depend on its context. One object serves every token of that form. */
export interface WordForm {
  readonly text: string;
  readonly lower: string;
  /** Its share of a name's gazetteer key. */
  readonly folded: string;
  /** Its gazetteer key as a name by itself. */
  readonly key: number;
  readonly shape: number;
  readonly capitalised: boolean;
  /** `Usage` bits. */
  readonly usage: number;
  /** `Part` bits. */
  readonly parts: number;
  /** The class of a name that opens with this word. */
  readonly head: Label | undefined;
  /** The class of a name next to this word. */
  readonly beside: Label | undefined;
  /** The class of a name that follows this word and "de". */
  readonly linked: Label | undefined;
}

function byWord(lists: Record<string, string[]>): Map<string, Label> {
  return new Map(Object.entries(lists).flatMap(([label, words]) => words.map((word) => [word, label] as const)));
}

const HEADS = byWord(patterns.heads);
const BESIDE = byWord(patterns.contexts.bare);
const LINKED = byWord(patterns.contexts.linked);
const PARTS = new Map<string, number>();
for (const [list, words] of Object.entries(patterns.names)) {
  for (const word of words) PARTS.set(word, (PARTS.get(word) ?? 0) | Part[list as keyof typeof Part]);
}

function shapeOf(text: string): number {
  if (/^\p{Ll}[^\p{Lu}]*$/u.test(text)) return Shape.Lower;
  if (/^[-−+]?[.,]?\d/.test(text))
    return /^[-−+]?[.,]?\d+(?:[., ]\d{3})*(?:[.,]\d+)?$/.test(text) ? Shape.Number : Shape.Numeric;
  if (/^\p{Lu}\.?$/u.test(text)) return Shape.Initial;
  if (/^\p{Lu}/u.test(text)) return /\p{Ll}/u.test(text) ? Shape.Title : Shape.Upper;
  if (/^\p{Ll}{1,3}['’-]?\p{Lu}/u.test(text)) return Shape.Inner;
  return /^\p{L}/u.test(text) ? Shape.Lower : Shape.Sign;
}

function usageOf(lower: string, gazetteer: Gazetteer): number {
  // A word with a clitic is a verb, however rare: "Habituei-me".
  const hyphen = lower.lastIndexOf("-");
  return hyphen > 0 && (PARTS.get(lower.slice(hyphen + 1)) ?? 0) & Part.clitics
    ? Usage.Ordinary
    : gazetteer.usageOf(hashOf(lower));
}

export function describeWord(written: string, gazetteer: Gazetteer): WordForm {
  // "-R$" is read as "R$".
  const text = written.normalize("NFC").replace(/^[-−+](?=\p{L}{0,2}[$€£])/u, "");
  const lower = text.toLowerCase();
  const folded = fold(lower);
  const shape = shapeOf(text);
  const former = patterns.names.formerPrefix.find((prefix) => lower.startsWith(prefix));
  return {
    text,
    lower,
    folded,
    key: hashOf(folded),
    shape,
    capitalised: shape >= Shape.Title && shape <= Shape.Initial,
    usage: usageOf(lower, gazetteer),
    parts: PARTS.get(lower) ?? (PARTS.get(lower.slice(former?.length)) ?? 0) & Part.offices,
    head: HEADS.get(lower),
    beside: BESIDE.get(lower),
    linked: LINKED.get(lower),
  };
}
