import type { Table } from "./table.js";

/**
 * A slot holds a text's first four bytes, inverted so that 0 marks a free slot; its next four; its next four or, if it is
 * longer, a hash of all that remains; and the value.
 */
const SLOT = 4;
const MIX = 0x9e3779b1 | 0;

/** For each length up to 12, the masks that keep a text's own bytes of three words. They spare a branch on the length. */
const MASKS = Int32Array.from(
  { length: 13 * 4 },
  (_, at) => 256 ** Math.min(Math.max((at >> 2) - 4 * (at & 3), 0), 4) - 1,
);

function hash(view: DataView, start: number, end: number, seed: number): number {
  let value = seed ^ (end - start);
  for (let at = start; at < end - 4; at += 4)
    value = Math.imul((value << 13) | (value >>> 19), MIX) ^ view.getInt32(at, true);
  return Math.imul((value << 13) | (value >>> 19), MIX) ^ view.getInt32(end - 4, true);
}

/**
 * Remembers a number for each distinct cell, so that a label or a word is decoded and looked up once and is a few
 * integer operations from then on. Letter case, normal form and the like cost nothing: `compute` deals with them.
 */
export class CellCache {
  private readonly compute: (text: string) => number;
  private readonly slots: Int32Array;
  private readonly shift: number;
  private readonly mask: number;
  private used = 0;

  /** The cache has `2 ** bits` slots, and starts afresh when half are taken. */
  constructor(bits: number, compute: (text: string) => number) {
    this.compute = compute;
    this.slots = new Int32Array(SLOT << bits);
    this.shift = 32 - bits;
    this.mask = this.slots.length - 1;
  }

  get(table: Table, cell: number): number {
    const { view } = table;
    const start = table.start(cell);
    const length = table.end(cell) - start;
    const masks = Math.min(length, 12) << 2;
    const first = ~(view.getInt32(start, true) & MASKS[masks]);
    const second = view.getInt32(start + 4, true) & MASKS[masks + 1];
    let rest = view.getInt32(start + 8, true) & MASKS[masks + 2];
    if (length > 12) rest = hash(view, start + 12, start + length, rest);

    const { slots } = this;
    let slot = (Math.imul(Math.imul(first, MIX) ^ second ^ rest, MIX) >>> this.shift) << 2;
    while (((slots[slot] ^ first) | (slots[slot + 1] ^ second) | (slots[slot + 2] ^ rest)) !== 0) {
      if (slots[slot] === 0) return this.add(slot, first, second, rest, this.compute(table.cellText(cell)));
      slot = (slot + SLOT) & this.mask;
    }
    return slots[slot + 3];
  }

  private add(slot: number, first: number, second: number, rest: number, value: number): number {
    const { slots } = this;
    if (++this.used * SLOT * 2 > slots.length) {
      slots.fill(0);
      this.used = 0;
      return value;
    }
    slots[slot] = first;
    slots[slot + 1] = second;
    slots[slot + 2] = rest;
    slots[slot + 3] = value;
    return value;
  }
}
