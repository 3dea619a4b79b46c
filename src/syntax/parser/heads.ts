import { argmax } from "../../nn/loss.js";
import { Eisner } from "./eisner.js";

let eisner: Eisner | undefined;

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
 * Fills `heads` with a tree, given the score of each arc at `word * heads.length + head`. Where each word's best head
 * makes a tree that `mayStand`, no tree is better, even if arcs cross. Otherwise it is the best projective one.
 */
export function chooseHeads(scores: Float32Array, heads: Int32Array, mayStand?: (heads: Int32Array) => boolean): void {
  const { length } = heads;
  for (let word = 0, row = 0; word < length; word++, row += length)
    heads[word] = argmax(scores, row, row + length) - row;
  if (isTree(heads) && mayStand?.(heads) !== false) return;
  eisner ??= new Eisner();
  eisner.decode(scores, heads);
}
