import { InputError } from "../base/problem.js";
import { Random } from "../base/random.js";
import { Arena } from "./arena.js";
import { hashText, Lexicon } from "./lexicon.js";
import { NO_ID } from "./operations.js";
import { columnsOf, multiply, PANEL, pack, rowsOf } from "./product.js";

/** Pretrained vectors, ready to be the `initial` values of a table. */
export interface WordVectors {
  readonly rows: number;
  readonly columns: number;
  readonly values: Float32Array;
  readonly lexicon: Lexicon;
}

export interface VectorSource {
  /** word2vec text: a word and its numbers on each line, frequent words first. */
  readonly text: string;
  readonly file?: string;
  /** Lines of two words with a tab between: the first borrows the vector of the second. */
  readonly nearest?: string;
}

export interface VectorLimits {
  /** How many principal components to keep. */
  readonly columns: number;
  readonly rows: number;
  /** How many words the lexicon may hold, borrowers included. */
  readonly words: number;
}

/** The row of a word as written, or else in lower case; `NO_ID` if there is none. */
export function vectorRow(lexicon: Lexicon, word: string): number {
  const row = lexicon.get(hashText(word));
  return row === NO_ID ? lexicon.get(hashText(word.toLowerCase())) : row;
}

export function readWordVectors({ text, file, nearest = "" }: VectorSource, limits: VectorLimits): WordVectors {
  const ids = new Map<number, number>();
  const vectors: Float32Array[] = [];
  for (const [index, line] of text.split("\n", limits.rows + 1).entries()) {
    const [word, ...numbers] = line.trimEnd().split(" ");
    const isHeader = index === 0 && numbers.length === 1;
    if (isHeader || line.trim() === "" || vectors.length === limits.rows) continue;
    const vector = Float32Array.from(numbers, Number);
    if (vector.length !== (vectors[0]?.length ?? (vector.length || 1)) || !vector.every(Number.isFinite)) {
      const cause = "Each line of word vectors must be a word and the same count of numbers, with spaces between.";
      throw new InputError(cause, { file, line: index + 1 });
    }
    ids.set(hashText(word), vectors.push(vector) - 1);
  }
  if (vectors.length === 0) throw new InputError("There are no word vectors in this file.", { file });
  for (const line of nearest.split("\n")) {
    if (ids.size >= limits.words) break;
    const [word, lender = ""] = line.trimEnd().split("\t");
    const row = ids.get(hashText(lender));
    if (row !== undefined && !ids.has(hashText(word))) ids.set(hashText(word), row);
  }
  const { columns } = limits;
  return { rows: vectors.length, columns, values: reduce(vectors, columns), lexicon: Lexicon.of(ids) };
}

/** Projects on the subspace of the first principal components, found by orthogonal iteration. Rows get a mean square of 1. */
function reduce(vectors: Float32Array[], columns: number): Float32Array {
  const rows = vectors.length;
  const depth = vectors[0].length;
  const arena = new Arena(16 + Math.ceil((16 * (rows + depth) * (depth + columns)) / 2 ** 20));
  const { dot, addScaled } = arena.kernels;
  const normalise = (at: number, length: number, norm: number): void => {
    addScaled(at, at, norm / (Math.sqrt(dot(at, at, length)) || norm) - 1, length);
  };
  const data = arena.allocate(rows * depth);
  const mean = arena.zeros(depth);
  for (const [row, vector] of vectors.entries()) {
    arena.floats.set(vector, data / 4 + row * depth);
    normalise(data + row * depth * 4, depth, 1);
    addScaled(mean, data + row * depth * 4, 1 / rows, depth);
  }
  for (let row = 0; row < rows; row++) addScaled(data + row * depth * 4, mean, -1, depth);
  const covariance = arena.zeros(depth * depth);
  const features = columnsOf(data, rows, depth);
  multiply(arena, covariance, features, pack(arena, features, PANEL), depth, 0);

  const random = new Random(1);
  const axes = arena.zeros(columns * depth);
  const count = Math.min(columns, depth);
  arena.floats.set(
    Float32Array.from({ length: count * depth }, () => random.next() - 0.5),
    axes / 4,
  );
  const panels = pack(arena, rowsOf(covariance, depth, depth), PANEL);
  const zeros = arena.zeros(depth);
  for (let round = 0; round < 60; round++) {
    multiply(arena, axes, rowsOf(axes, count, depth), panels, depth, zeros);
    for (let axis = axes; axis < axes + count * depth * 4; axis += depth * 4) {
      for (let other = axes; other < axis; other += depth * 4) addScaled(axis, other, -dot(axis, other, depth), depth);
      normalise(axis, depth, 1);
    }
  }
  const result = arena.zeros(rows * columns);
  multiply(arena, result, rowsOf(data, rows, depth), pack(arena, rowsOf(axes, columns, depth), PANEL), columns, 0);
  for (let row = 0; row < rows; row++) normalise(result + row * columns * 4, columns, Math.sqrt(columns));
  return arena.view(result, rows * columns).slice();
}
