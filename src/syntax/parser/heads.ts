import { argmax } from "../../nn/loss.js";
import { Eisner } from "./eisner.js";

const eisner = new Eisner();

/** Whether exactly one word is its own head, and all others lead to it. */
function isTree(heads: Int32Array): boolean {
  let roots = 0;
  for (let word = 0; word < heads.length; word++) {
    if (heads[word] === word) roots++;
    let steps = 0;
    for (let at = word; heads[at] !== at; at = heads[at]) if (++steps > heads.length) return false;
  }
  return roots === 1;
}

/**
 * Fills `heads` with a tree, given scores as `Eisner.decode` takes them. Where each word's best head makes a tree, no
 * tree is better, even if arcs cross. Otherwise it is the best projective one.
 */
export function chooseHeads(scores: Float32Array, at: number, stride: number, heads: Int32Array): void {
  const { length } = heads;
  for (let word = 0, row = at; word < length; word++, row += stride)
    heads[word] = argmax(scores, row, row + length) - row;
  if (!isTree(heads)) eisner.decode(scores, at, stride, length, heads);
}
