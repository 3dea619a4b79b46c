import kernel from "../base/generated/forest.wasm.json" with { type: "json" };
import { compileKernel } from "../base/kernel.js";
import { MAX_WORDS } from "../input/conll/sentence.js";
import { CLUE_NAMES, CLUES, MAX_VALUES, ROW } from "./clues.js";
import { type Engine, MAX_LEAVES, type TreeModel, type TreeNodes } from "./model.js";

type LabelWords = (rows: number, row: number, before: number, before2: number, labels: number, words: number) => void;

// The layout that forest.as.ts reads.
const BANK_TREES = 32;
const MASKS = ROW * MAX_VALUES * BANK_TREES;
const LEAF = 4;
const BANK_BYTES = 2 * MASKS + 4 * BANK_TREES * MAX_LEAVES * LEAF;

const BEFORE = CLUE_NAMES.indexOf("before.label");
const BEFORE2 = CLUE_NAMES.indexOf("before2.label");

let compiled: WebAssembly.Module | undefined;

/** Writes the tree that has place `slot` in a bank. Each answer rules out the leaves of the other branch. */
function addTree(masks: Uint16Array, scores: Int32Array, slot: number, nodes: TreeNodes): void {
  let next = 0;
  let leaves = 0;
  const readBranch = (): number => {
    const node = nodes[next++];
    if (typeof node !== "string") {
      scores.set(node, (slot * MAX_LEAVES + leaves) * LEAF);
      return 1 << leaves++;
    }
    const [name, ...yesValues] = node.split(" ");
    const clue = CLUE_NAMES.indexOf(name);
    const [yes, no] = [readBranch(), readBranch()];
    CLUES[clue].values.forEach((value, index) => {
      masks[(clue * MAX_VALUES + index) * BANK_TREES + slot] &= ~(yesValues.includes(value) ? no : yes);
    });
    return yes | no;
  };
  if (nodes.length > 0) readBranch();
}

/** Labels the words from left to right, each by the sum of the trees' scores. */
export function treeEngine({ trees }: TreeModel): Engine {
  const rowsAt = Math.ceil(trees.length / BANK_TREES) * BANK_BYTES;
  const labelsAt = rowsAt + MAX_WORDS * ROW;
  const memory = new WebAssembly.Memory({ initial: Math.ceil((labelsAt + MAX_WORDS) / 65536) });
  for (let at = 0, first = 0; at < rowsAt; at += BANK_BYTES, first += BANK_TREES) {
    const masks = new Uint16Array(memory.buffer, at, MASKS).fill(0xffff);
    const scores = new Int32Array(memory.buffer, at + 2 * MASKS);
    for (let slot = 0; slot < BANK_TREES; slot++) addTree(masks, scores, slot, trees[first + slot] ?? []);
  }
  compiled ??= compileKernel(kernel);
  const label = new WebAssembly.Instance(compiled, { env: { memory } }).exports.label as LabelWords;
  const bytes = new Uint8Array(memory.buffer);

  return ({ rows, length }, labels) => {
    bytes.set(rows.subarray(ROW, (length + 1) * ROW), rowsAt);
    label(rowsAt, ROW, BEFORE, BEFORE2, labelsAt, length);
    for (let word = 1; word <= length; word++) labels[word] = bytes[labelsAt + word - 1];
  };
}
