import { Random } from "../../base/random.js";
import { CLUES, MAX_VALUES, ROW } from "../clues.js";
import { Label } from "../labels.js";
import { MAX_DEPTH, MODEL_VERSION, type TreeModel, type TreeNodes } from "../model.js";
import { type Examples, showLabel, wordsOf } from "./examples.js";

export interface BoostSettings {
  /** The clues that a tree may ask about. */
  readonly clues: readonly number[];
  readonly rounds: number;
  /** How many trees a round grows and averages. With more than one, each sees a random part of words and clues. */
  readonly forest: number;
  readonly seed: number;
}

const CLASSES = 3;
/** What words add up to: the loss's slope for each class, then its curvature. */
const SUMS = 2 * CLASSES;
const RATE = 0.4;
/** The weight of the penalty on a leaf's squared scores. */
const SHRINKAGE = 20;
const LEAST_GAIN = 2;
/** The part of the words, and of the clues, that one tree of a forest sees. */
const FOREST_SHARE = 0.7;

interface Split {
  readonly clue: number;
  readonly values: readonly number[];
  readonly gain: number;
}

/** How much a leaf over these words would lower the loss, to second order. */
function worth(sums: ArrayLike<number>): number {
  let total = 0;
  for (let k = 0; k < CLASSES; k++) total += sums[k] ** 2 / (sums[CLASSES + k] + SHRINKAGE);
  return total;
}

/** Grows one tree, whose leaves score all three labels, against the slopes of a softmax loss. */
class Grower {
  readonly nodes: TreeNodes[number][] = [];
  private readonly rows: Uint8Array;
  private readonly slopes: Float32Array;
  private readonly clues: Int32Array;
  private readonly scores: Float32Array;
  private readonly rate: number;

  constructor(rows: Uint8Array, slopes: Float32Array, scores: Float32Array, clues: readonly number[], rate: number) {
    this.rows = rows;
    this.slopes = slopes;
    this.scores = scores;
    this.clues = Int32Array.from(clues);
    this.rate = rate;
  }

  /** Learns from the words of `sample`, and adds to the scores of `all`. */
  grow(sample: Int32Array, all: Int32Array, depth: number, sums: Float64Array = this.histogram(sample)): void {
    const total = Array.from({ length: SUMS }, (_, k) => {
      let sum = 0;
      for (let value = 0; value < MAX_VALUES; value++) sum += sums[value * SUMS + k];
      return sum;
    });
    const split = depth > 0 ? this.bestSplit(sums, total) : null;
    if (split === null) {
      this.addLeaf(total, all);
      return;
    }
    const { name, values } = CLUES[split.clue];
    this.nodes.push([name, ...split.values.map((value) => values[value])].join(" "));
    const [yes, no] = this.divide(sample, split);
    const [allYes, allNo] = all === sample ? [yes, no] : this.divide(all, split);
    // Only the smaller side is counted; the other is what is left.
    const smaller = this.histogram(yes.length < no.length ? yes : no);
    for (let at = 0; at < sums.length; at++) sums[at] -= smaller[at];
    this.grow(yes, allYes, depth - 1, yes.length < no.length ? smaller : sums);
    this.grow(no, allNo, depth - 1, yes.length < no.length ? sums : smaller);
  }

  private addLeaf(total: readonly number[], words: Int32Array): void {
    const leaf = [0, 1, 2].map(
      (k) => Math.round((-1000 * this.rate * total[k]) / (total[CLASSES + k] + SHRINKAGE)) | 0,
    );
    this.nodes.push(leaf);
    for (const word of words) for (let k = 0; k < CLASSES; k++) this.scores[word * CLASSES + k] += leaf[k] / 1000;
  }

  private divide(words: Int32Array, { clue, values }: Split): [Int32Array, Int32Array] {
    const set = values.reduce((bits, value) => bits | (1 << value), 0);
    const sides = new Int32Array(2 * words.length);
    let yes = 0;
    let no = words.length;
    for (const word of words) sides[(set >>> this.rows[word * ROW + clue]) & 1 ? yes++ : no++] = word;
    return [sides.subarray(0, yes), sides.subarray(words.length, no)];
  }

  /** The sums of the words that have each value of each clue. */
  private histogram(words: Int32Array): Float64Array {
    const { rows, slopes, clues } = this;
    const sums = new Float64Array(clues.length * MAX_VALUES * SUMS);
    for (const word of words) {
      for (let index = 0; index < clues.length; index++) {
        const at = (index * MAX_VALUES + rows[word * ROW + clues[index]]) * SUMS;
        for (let k = 0; k < SUMS; k++) sums[at + k] += slopes[word * SUMS + k];
      }
    }
    return sums;
  }

  /** Orders a clue's values by how they pull on one label, and tries each cut of that order. */
  private bestSplit(sums: Float64Array, total: readonly number[]): Split | null {
    const unsplit = worth(total);
    let best: Split | null = null;
    for (const [index, clue] of this.clues.entries()) {
      const sum = (value: number, k: number): number => sums[(index * MAX_VALUES + value) * SUMS + k];
      const seen = [...CLUES[clue].values.keys()].filter((value) => sum(value, CLASSES) > 1e-6);
      for (let k = 0; k < CLASSES; k++) {
        const pull = (value: number): number => sum(value, k) / (sum(value, CLASSES + k) + SHRINKAGE);
        seen.sort((a, b) => pull(a) - pull(b));
        const left = new Float64Array(SUMS);
        const right = Float64Array.from(total);
        for (let cut = 1; cut < seen.length; cut++) {
          for (let j = 0; j < SUMS; j++) {
            left[j] += sum(seen[cut - 1], j);
            right[j] = total[j] - left[j];
          }
          const gain = worth(left) + worth(right) - unsplit;
          if (gain <= (best?.gain ?? LEAST_GAIN)) continue;
          // A value that was never seen answers no, and so goes with the larger side.
          const isLighter = left[CLASSES + k] < right[CLASSES + k];
          best = { clue, gain, values: isLighter ? seen.slice(0, cut) : seen.slice(cut) };
        }
      }
    }
    return best;
  }
}

function findSlopes(words: Int32Array, labels: Uint8Array, scores: Float32Array, slopes: Float32Array): void {
  const odds = new Float64Array(CLASSES);
  for (const word of words) {
    for (let k = 0; k < CLASSES; k++) odds[k] = Math.exp(scores[word * CLASSES + k] - scores[word * CLASSES]);
    for (let k = 0; k < CLASSES; k++) {
      const probability = odds[k] / (odds[0] + odds[1] + odds[2]);
      slopes[word * SUMS + k] = probability - Number(labels[word] === Label.B + k);
      slopes[word * SUMS + CLASSES + k] = probability * (1 - probability);
    }
  }
}

/** Gradient boosting (Friedman 2001), with the second-order steps and penalty of XGBoost (Chen and Guestrin 2016). */
export function boost(examples: Examples, { clues, rounds, forest, seed }: BoostSettings): TreeModel {
  const { rows, labels } = examples;
  const words = wordsOf(examples);
  const random = new Random(seed);
  const scores = new Float32Array(labels.length * CLASSES);
  const slopes = new Float32Array(labels.length * SUMS);
  const trees: TreeNodes[] = [];
  for (const word of words) showLabel(rows, word, labels[word]);
  for (let round = 0; round < rounds; round++) {
    findSlopes(words, labels, scores, slopes);
    for (let member = 0; member < forest; member++) {
      const asked = forest === 1 ? clues : random.shuffle([...clues]).slice(0, Math.ceil(FOREST_SHARE * clues.length));
      const sample = forest === 1 ? words : words.filter(() => random.next() < FOREST_SHARE);
      const grower = new Grower(rows, slopes, scores, asked, RATE / forest);
      grower.grow(sample, words, MAX_DEPTH);
      trees.push(grower.nodes);
    }
  }
  return { version: MODEL_VERSION, engine: "trees", trees };
}
