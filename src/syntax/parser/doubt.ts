import { argmax } from "../../nn/loss.js";

/** Another head that a word may have, counted as in `Analysis`. */
export interface Rival {
  readonly head: number;
  readonly chance: number;
}

/** The chances, by the network's own scores, that it is wrong about a word. */
export interface Doubt {
  /** The head that was chosen. */
  readonly head: number;
  readonly rivals: readonly Rival[];
  /** That the head is any other. */
  readonly ofHead: number;
  /** That the label is another, given the head. A subtype, as in `nsubj:pass`, does not count. */
  readonly ofLabel: number;
  readonly ofTag: number;
}

/** Networks are too sure of themselves, so chances are taken from a flatter distribution than theirs. */
const TEMPERATURE = 1.5;
/** A choice this far below the best has under a five-hundredth of its chance, and is left out. */
const HOPELESS = 9.5;

/** The places of `scores[start..end)` that have some chance, counted from `start`, each with that chance. */
export function chancesOf(scores: Float32Array, start: number, end: number): { place: number; chance: number }[] {
  const top = scores[argmax(scores, start, end)];
  const choices: { place: number; chance: number }[] = [];
  let sum = 0;
  for (let at = start; at < end; at++) {
    if (scores[at] <= top - HOPELESS) continue;
    const chance = Math.exp((scores[at] - top) / TEMPERATURE);
    choices.push({ place: at - start, chance });
    sum += chance;
  }
  for (const choice of choices) choice.chance /= sum;
  return choices;
}

/** The chance that the right one of `scores[start..end)` is not one that `isChosen`. */
export function chanceAgainst(
  scores: Float32Array,
  start: number,
  end: number,
  isChosen: (place: number) => boolean,
): number {
  let sum = 0;
  for (const { place, chance } of chancesOf(scores, start, end)) if (!isChosen(place)) sum += chance;
  return sum;
}
