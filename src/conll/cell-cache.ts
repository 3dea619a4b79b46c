import type { Table } from "./table.js";

/** A slot holds the first four bytes of a text, its last four, a hash of its length and middle, and the value. */
const SLOT = 4;
const MIX = 0x9e3779b1 | 0;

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
    const end = table.end(cell);
    let first = view.getInt32(start, true);
    let last = 0;
    let middle = end - start;
    if (middle < 4) first &= (1 << (middle << 3)) - 1;
    else last = view.getInt32(end - 4, true);
    for (let at = start + 4; at < end - 4; at += 4) {
      middle = Math.imul((middle << 13) | (middle >>> 19), MIX) ^ view.getInt32(at, true);
    }
    middle = ~middle || 1; // 0 marks a free slot

    const { slots } = this;
    let slot = (Math.imul(Math.imul(first ^ middle, MIX) ^ last, MIX) >>> this.shift) * SLOT;
    for (; slots[slot + 2] !== 0; slot = (slot + SLOT) & this.mask) {
      if (slots[slot] === first && slots[slot + 1] === last && slots[slot + 2] === middle) return slots[slot + 3];
    }
    return this.add(slot, first, last, middle, this.compute(table.text(start, end)));
  }

  private add(slot: number, first: number, last: number, middle: number, value: number): number {
    const { slots } = this;
    if (++this.used * SLOT * 2 > slots.length) {
      slots.fill(0);
      this.used = 0;
      return value;
    }
    slots[slot] = first;
    slots[slot + 1] = last;
    slots[slot + 2] = middle;
    slots[slot + 3] = value;
    return value;
  }
}
