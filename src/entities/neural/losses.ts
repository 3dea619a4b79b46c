import type { Tensor } from "../../nn/arena.js";
import { crossEntropy, probabilities } from "../../nn/loss.js";
import { gather, linear, NO_ID, slice } from "../../nn/operations.js";
import { OUTSIDE } from "../../nn/span-tags.js";
import { Tape } from "../../nn/tape.js";
import type { Dense, Weights } from "../../nn/weights.js";
import type { Label } from "../mention.js";
import type { Sequence } from "./features.js";
import { type Network, placed } from "./network.js";

/** A sequence with its answers. Both lists cover its whole excerpt. */
export interface Example extends Sequence {
  readonly tags: Int32Array;
  readonly labels: readonly (readonly Label[] | undefined)[];
}

const LOCAL_WEIGHT = 0.5;

const tagsOf = (batch: readonly Example[]): Int32Array =>
  Int32Array.from(batch.flatMap(({ start, end, tags }) => [...tags.subarray(start, end)]));

/** The CRF's negative log-likelihood, as a gradient. Returns how many tags were more likely wrong than right. */
export function learnSpans(tape: Tape, network: Network, batch: readonly Example[], states: Tensor): number {
  const { crf, transitions } = network;
  const tagScores = network.tagScores(tape, states);
  const { gradient } = tagScores;
  const weights = transitions.data.map(Math.exp);
  const counts = transitions.gradient;
  let errors = 0;
  for (const [{ start, tags }, , scores] of placed(batch, tagScores)) {
    const marginals = crf.marginals(scores, weights, counts);
    for (let i = 0; i < marginals.length; i++) if (marginals[i] > 1e-6) gradient[scores.offset + i] += marginals[i];
    for (let i = 0; i < scores.length; i++) {
      const tag = tags[start + i];
      gradient[scores.offset + i * crf.size + tag] -= 1;
      counts[(i === 0 ? OUTSIDE : tags[start + i - 1]) * crf.size + tag] -= 1;
      if (marginals[i * crf.size + tag] < 0.5) errors++;
    }
  }
  // A path's score alone lets one sure token carry a long span, so each token must also be right by itself.
  crossEntropy(tagScores, tagsOf(batch), LOCAL_WEIGHT);
  return errors;
}

/** A vague entity shares its target among its labels. One with no subtype accepts the network's own choice of it. */
export function learnLabels(tape: Tape, network: Network, batch: readonly Example[], states: Tensor): void {
  const answers = batch.flatMap(({ start, end, labels }) => labels.slice(start, end));
  const rows = [...answers.keys()].filter((row) => answers[row] !== undefined);
  if (rows.length === 0) return;
  const known = network.settings.labels;
  const scores = network.labelScores(tape, states, rows);
  const shares = probabilities(scores);
  const targets = new Float32Array(shares.length);
  for (const [i, row] of rows.entries()) {
    const labels = answers[row] ?? [];
    for (const label of labels) {
      const fitting = network.labelsUnder(label).map((k) => i * known.length + k);
      const total = fitting.reduce((sum, at) => sum + shares[at] + 1e-6, 0);
      for (const at of fitting) targets[at] += (shares[at] + 1e-6) / total / labels.length;
    }
  }
  crossEntropy(scores, targets);
}

/** A training set with other labels teaches the shared layers through an output layer of its own. */
export function learnAuxiliary(tape: Tape, head: Dense, batch: readonly Example[], states: Tensor): void {
  crossEntropy(linear(tape, head, states), tagsOf(batch));
}

/** Each view is one direction's state, at the token or at its neighbour on that side. */
const VIEWS = [
  { backward: false, shift: 0 },
  { backward: true, shift: 0 },
  { backward: false, shift: -1 },
  { backward: true, shift: 1 },
];

/** Cross-View Training (Clark et al. 2018): heads that see part of a sentence learn what the whole tagger says of it. */
export class CrossView {
  readonly #network: Network;
  readonly #heads: readonly Dense[];

  constructor(weights: Weights, network: Network) {
    this.#network = network;
    this.#heads = VIEWS.map((_, i) => weights.dense(`training.view${i}`, network.settings.hidden, network.crf.size));
  }

  learn(tape: Tape, batch: readonly Sequence[]): void {
    const { hidden } = this.#network.settings;
    const { targets, named, labels } = this.#teach(new Tape(tape.arena), batch);
    const states = this.#network.encode(tape, batch);
    // The label layer is one more view: it sees the sentence through dropout, and often without the rules.
    if (named.length > 0) crossEntropy(this.#network.labelScores(tape, states, named), labels);
    const halves = [slice(tape, states, 0, hidden), slice(tape, states, hidden, hidden)];
    for (const [i, { backward, shift }] of VIEWS.entries()) {
      const rows: number[] = [];
      for (const { start, end } of batch) {
        for (let at = start + shift; at < end + shift; at++)
          rows.push(at < start || at >= end ? NO_ID : rows.length + shift);
      }
      const half = halves[Number(backward)];
      const view = shift === 0 ? half : gather(tape, half, rows);
      crossEntropy(linear(tape, this.#heads[i], view), targets, 1 / VIEWS.length);
    }
  }

  /** The tags' probabilities, the tokens that are likely in an entity, and the probabilities of their labels. */
  #teach(teacher: Tape, batch: readonly Sequence[]): { targets: Float32Array; named: number[]; labels: Float32Array } {
    const network = this.#network;
    const states = network.encode(teacher, batch);
    const tagScores = network.tagScores(teacher, states);
    const weights = network.transitions.data.map(Math.exp);
    const targets = new Float32Array(tagScores.size);
    for (const [, , scores] of placed(batch, tagScores))
      targets.set(network.crf.marginals(scores, weights), scores.offset);
    const named = Array.from({ length: states.rows }, (_, row) => row).filter(
      (row) => targets[row * network.crf.size + OUTSIDE] < 0.5,
    );
    const labels = named.length > 0 ? probabilities(network.labelScores(teacher, states, named)) : new Float32Array();
    teacher.release();
    // Products with tinier shares would be slow subnormal numbers.
    return { targets: targets.map((share) => (share < 1e-6 ? 0 : share)), named, labels };
  }
}
