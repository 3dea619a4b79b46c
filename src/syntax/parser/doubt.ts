import { Random } from "../../base/random.js";
import { argmax } from "../../nn/loss.js";
import type { Decoded, Decoder, Scores } from "./decoder.js";

/** A choice this far below the best has under a thousandth of its probability, and is left out. */
const HOPELESS = 7;
/** Networks are too sure of themselves, so samples are drawn from a flatter distribution than theirs. */
const TEMPERATURE = 1.25;

/** The softmax of `scores[start..end)` at the place `choice`. */
export function probabilityOf(scores: Float32Array, start: number, end: number, choice: number): number {
  const top = scores[argmax(scores, start, end)];
  let sum = 0;
  for (let i = start; i < end; i++) if (scores[i] > top - HOPELESS || i === choice) sum += Math.exp(scores[i] - top);
  return Math.exp(scores[choice] - top) / sum;
}

/** The places of `scores[start..end)` that could win; none if the best has no rival. */
function contenders(scores: Float32Array, start: number, end: number): number[] {
  const least = scores[argmax(scores, start, end)] - HOPELESS;
  const places: number[] = [];
  for (let i = start; i < end; i++) if (scores[i] > least) places.push(i);
  return places.length > 1 ? places : [];
}

/** Decodes `count` times, with Gumbel noise on the arcs and labels of words. The same seed gives the same trees. */
export function sampleTrees(decoder: Decoder, scores: Scores, count: number, seed: number): Decoded[] {
  const { arcs, isPunctuation } = scores;
  const { length } = isPunctuation;
  const random = new Random(seed);
  const shake = (values: Float32Array, places: readonly number[]): Float32Array => {
    for (const place of places) values[place] -= TEMPERATURE * Math.log(-Math.log(random.next() + 2 ** -33));
    return values;
  };
  const openArcs = isPunctuation.flatMap((is, word) =>
    is ? [] : contenders(arcs, word * length, (word + 1) * length),
  );
  const openLabels = new Map<Float32Array, number[]>();
  const shakeLabels = (row: Float32Array): Float32Array => {
    const places = openLabels.get(row) ?? contenders(row, 0, row.length);
    openLabels.set(row, places);
    return places.length === 0 ? row : shake(row.slice(), places);
  };
  const noisy = new Float32Array(arcs.length);
  return Array.from({ length: count }, () => {
    noisy.set(arcs);
    const labelsFor = (heads: Int32Array) => scores.labelsFor(heads).map(shakeLabels);
    return decoder.search({ arcs: shake(noisy, openArcs), isPunctuation, labelsFor });
  });
}

/** The samples that differ from the best tree in more than punctuation, each once and with how often it was drawn. */
export function differing(
  best: Decoded,
  samples: readonly Decoded[],
  isPunctuation: readonly boolean[],
): { tree: Decoded; count: number }[] {
  const groups = [{ tree: best, count: 0 }];
  for (const sample of samples) {
    const group = groups.find(({ tree: { heads, labels } }) =>
      isPunctuation.every((is, i) => is || (heads[i] === sample.heads[i] && labels[i] === sample.labels[i])),
    );
    if (group) group.count++;
    else groups.push({ tree: sample, count: 1 });
  }
  return groups.slice(1);
}
