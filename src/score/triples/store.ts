import { cleanSlot, type Tuple } from "./tuple.js";

const MAX_BLOCK = 1 << 20;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * Strings kept as UTF-8 outside the heap. A string cut from a file keeps that whole piece of the file alive,
 * and a file of a million triples repeats 150 MB of sentences.
 */
export class TextStore {
  readonly #blocks: Uint8Array[] = [];
  /** Block, start and end of each string. */
  readonly #places: number[] = [];
  #used = 0;

  add(text: string): number {
    let block = this.#blocks.at(-1);
    if (!block || this.#used + 3 * text.length > block.length) {
      block = new Uint8Array(Math.max(Math.min(2 * (block?.length ?? 1024), MAX_BLOCK), 3 * text.length));
      this.#blocks.push(block);
      this.#used = 0;
    }
    const start = this.#used;
    this.#used += encoder.encodeInto(text, block.subarray(start)).written;
    return this.#places.push(this.#blocks.length - 1, start, this.#used) / 3 - 1;
  }

  isEmpty(index: number): boolean {
    return this.#places[3 * index + 1] === this.#places[3 * index + 2];
  }

  get(index: number): string {
    const places = this.#places;
    return decoder.decode(this.#blocks[places[3 * index]].subarray(places[3 * index + 1], places[3 * index + 2]));
  }
}

const NONE = -1;

/** The tuples of one file, by the number of their sentence. */
export class TupleStore {
  readonly #slots = new TextStore();
  readonly #confidences: number[] = [];
  readonly #lines: number[] = [];
  /** For each tuple, the one before it in its sentence. */
  readonly #previous: number[] = [];
  /** For each sentence, its last tuple. */
  readonly #last: number[] = [];

  get size(): number {
    return this.#lines.length;
  }

  add(sentence: number, { rel, args, confidence, line }: Tuple): void {
    while (this.#last.length <= sentence) this.#last.push(NONE);
    this.#previous.push(this.#last[sentence]);
    this.#last[sentence] = this.#slots.add([rel, ...args].map(cleanSlot).join("\t"));
    this.#confidences.push(confidence);
    this.#lines.push(line);
  }

  of(sentence: number): Tuple[] {
    const tuples: Tuple[] = [];
    for (let at = this.#last[sentence] ?? NONE; at !== NONE; at = this.#previous[at]) {
      const slots = this.#slots.get(at).split("\t");
      tuples.push({ rel: slots[0], args: slots.slice(1), confidence: this.#confidences[at], line: this.#lines[at] });
    }
    return tuples.reverse();
  }
}
