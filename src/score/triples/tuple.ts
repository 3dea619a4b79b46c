/** A relation with any number of arguments, as a gold set or a run has it. */
export interface Tuple {
  readonly rel: string;
  readonly args: readonly string[];
  /** 1 where the file gives none. */
  readonly confidence: number;
  /** Its line in the file, or its place in the array, from 1. */
  readonly line: number;
}

export type Slots = readonly [arg1: string, rel: string, arg2: string];

/** Further arguments join the second. */
export function asTriple({ rel, args }: Tuple): Slots {
  return [args[0] ?? "", rel, args.length > 2 ? args.slice(1).join(" ") : (args[1] ?? "")];
}

/** How a file names a sentence. It has a text or an id at least. */
export interface SentenceName {
  readonly text?: string;
  readonly id?: string;
  /** The parses that the id belongs to. */
  readonly file?: string;
  /** The document of that file, where each numbers its own sentences. */
  readonly document?: string;
}

/** What every reader yields. */
export interface Row extends SentenceName {
  /** Absent where a file lists a sentence by itself. */
  readonly tuple?: Tuple;
  /** Whether the file gives the tuple a confidence, as systems do. */
  readonly isRated?: boolean;
  /** BenchIE's patterns for the fact, of which `tuple` is the first in full. */
  readonly wordings?: readonly Slots[];
}

/** In one normal form and with one kind of space, since no reader can see the difference. Latin-1 text is so already. */
export const cleanSlot = (slot: string): string =>
  /[^ -~¡-ÿ]/.test(slot)
    ? slot
        .normalize("NFC")
        .replace(/[\s\p{Cc}]/gu, " ")
        .trim()
    : slot;

export function wordsOf(slot: string): string[] {
  const trimmed = slot.trim();
  return trimmed === "" ? [] : trimmed.split(/\s+/);
}

/** The size of the multiset intersection. */
export function sharedWords(a: readonly string[], b: readonly string[]): number {
  let shared = 0;
  if (b.length > 31) {
    const left = new Map<string, number>();
    for (const word of b) left.set(word, (left.get(word) ?? 0) + 1);
    for (const word of a) {
      const count = left.get(word);
      if (!count) continue;
      left.set(word, count - 1);
      shared++;
    }
    return shared;
  }
  // Nearly every slot is short enough for one bit a word, which needs no allocation.
  let used = 0;
  for (const word of a) {
    let at = b.indexOf(word);
    while (at >= 0 && used & (1 << at)) at = b.indexOf(word, at + 1);
    if (at < 0) continue;
    used |= 1 << at;
    shared++;
  }
  return shared;
}
