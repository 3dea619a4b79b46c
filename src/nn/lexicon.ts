import { hashOf } from "../base/hash.js";
import { NO_ID } from "./operations.js";

/** FNV-1a with a final mix. Different seeds keep kinds of keys apart. */
export function hashText(text: string, seed = 0, start = 0, end = text.length): number {
  let hash = hashOf(text, Math.imul(seed + 1, 0x9e3779b1), start, end);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return hash ^ (hash >>> 13);
}

/**
 * A map from the hashes of words to ids below 65,535, in five bytes a word, which is used as it lies in a model file.
 * A slot holds 16 bits of the hash and the id plus 1, so about one unknown word in 5,000 is taken for a known one.
 */
export class Lexicon {
  static readonly MAX_IDS = 0xffff;
  readonly slots: Int32Array;

  constructor(slots: Int32Array) {
    this.slots = slots;
  }

  /** Where two hashes cannot be told apart, the earlier wins: give frequent words first. */
  static of(ids: ReadonlyMap<number, number>): Lexicon {
    const lexicon = new Lexicon(new Int32Array(Math.ceil(ids.size / 0.8) + 1));
    for (const [hash, id] of ids) {
      if (id >= Lexicon.MAX_IDS) throw new RangeError(`A lexicon cannot hold the id ${id}.`);
      lexicon.slots[lexicon.find(hash)] ||= (hash << 16) | (id + 1);
    }
    return lexicon;
  }

  /** `NO_ID` for an unknown hash. */
  get(hash: number): number {
    const slot = this.slots[this.find(hash)];
    return slot === 0 ? NO_ID : (slot & 0xffff) - 1;
  }

  private find(hash: number): number {
    const { slots } = this;
    let i = (hash >>> 1) % slots.length;
    while (slots[i] !== 0 && slots[i] >>> 16 !== (hash & 0xffff)) i = i + 1 === slots.length ? 0 : i + 1;
    return i;
  }
}
