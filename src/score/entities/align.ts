import type { Range } from "../../base/range.js";
import { allEntities, type HaremDocument, type HaremEntity } from "../../input/harem/document.js";

/** An entity, with its span counted in letters and digits, so that spacing and punctuation do not matter. */
export interface Placed extends Range {
  readonly entity: HaremEntity;
}

export const spanKey = ({ start, end }: Range): string => `${start}-${end}`;

/** A document's letters and digits, in lower case, and the way to them from offsets in its text. */
export class Letters {
  readonly text: string;
  /** For each offset of the document, how many letters come before it. */
  readonly #before: Uint32Array;

  constructor({ text }: HaremDocument) {
    const letters: string[] = [];
    this.#before = new Uint32Array(text.length + 1);
    // Without its marks, a letter is the same in either normal form.
    for (const { 0: letter, index } of text.matchAll(/[\p{L}\p{N}]/gu)) {
      letters.push((letter < "\u0080" ? letter : letter.normalize("NFD")).toLowerCase()[0]);
      this.#before[index + 1] = 1;
    }
    for (let at = 1; at <= text.length; at++) this.#before[at] += this.#before[at - 1];
    this.text = letters.join("");
  }

  of({ start, end }: Range): Range {
    return { start: this.#before[start], end: this.#before[end] };
  }

  /** The offset in the document of a letter. */
  offsetOf(letter: number): number {
    const after = this.#before.indexOf(letter + 1);
    return after < 0 ? this.#before.length - 1 : after - 1;
  }
}

/** Which letters some spans cover. */
export class Coverage {
  readonly #covered: Uint8Array;

  constructor(length: number, spans: Iterable<Range>) {
    this.#covered = new Uint8Array(length);
    for (const { start, end } of spans) this.#covered.fill(1, start, end);
  }

  /** How far into the span its first covered letter is, or -1. */
  firstIn({ start, end }: Range): number {
    return this.#covered.subarray(start, end).indexOf(1);
  }

  touches(span: Range): boolean {
    return this.firstIn(span) >= 0;
  }
}

/** Both sides of one document, less what `<OMITIDO>` takes out of the gold. */
export interface Aligned {
  readonly length: number;
  readonly gold: readonly Placed[];
  /** The readings of each `<ALT>` of the gold. */
  readonly alternatives: readonly (readonly (readonly Placed[])[])[];
  /** With the run's `<ALT>`s flattened. */
  readonly run: readonly Placed[];
  readonly omitted: Coverage;
}

export function align(gold: HaremDocument, run: HaremDocument): Aligned {
  const [goldLetters, runLetters] = [new Letters(gold), new Letters(run)];
  const { length } = goldLetters.text;
  const omitted = new Coverage(
    length,
    gold.omitted.map((span) => goldLetters.of(span)),
  );
  const scored = (entities: readonly HaremEntity[]): Placed[] =>
    entities.map((entity) => ({ ...goldLetters.of(entity), entity })).filter((span) => !omitted.touches(span));
  return {
    length,
    gold: scored(gold.entities),
    alternatives: gold.alternatives.map(({ readings }) => readings.map(scored)),
    run: allEntities(run).map((entity) => ({ ...runLetters.of(entity), entity })),
    omitted,
  };
}

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
