import { hashOf } from "../../base/hash.js";

/** A set of words as a Bloom filter, six bits to a character. */
export type WordFilter = string;

const PROBES = 4;
const ZERO = 48;

const bitOf = (hash: number, probe: number, bits: number): number =>
  ((hash + Math.imul(probe, Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) | 1)) >>> 1) % bits;

/** `hash` is `hashOf` the word, which can thus be looked up in several filters. */
export function mayHold(filter: WordFilter, hash: number): boolean {
  for (let probe = 0; probe < PROBES; probe++) {
    const bit = bitOf(hash, probe, 6 * filter.length);
    if ((((filter.charCodeAt((bit / 6) | 0) - ZERO) >> (bit % 6)) & 1) === 0) return false;
  }
  return true;
}

/** With 9 bits a word, it takes about 1 other word in 60 for one of its own; with 24, 1 in 1,800. */
export function filterOf(words: readonly string[], bitsPerWord: number): WordFilter {
  const cells = new Uint8Array(Math.ceil((words.length * bitsPerWord) / 6));
  for (const word of words) {
    for (let probe = 0; probe < PROBES; probe++) {
      const bit = bitOf(hashOf(word), probe, 6 * cells.length);
      cells[(bit / 6) | 0] |= 1 << (bit % 6);
    }
  }
  return Array.from(cells, (cell) => String.fromCharCode(ZERO + cell)).join("");
}
