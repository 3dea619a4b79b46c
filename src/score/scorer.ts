import type { Counts, Score } from "./counts.js";
import type { Units } from "./statistics.js";

/** The score of the predictions whose confidence is `threshold` or more. */
export interface CurvePoint extends Score {
  readonly threshold: number;
}

/** One measure of one run. */
export interface Tally {
  /** One entry a unit: the gold's sentences or documents in order, then those of `Evaluation.extraUnits`. */
  readonly units: Units;
  /** From the highest threshold down. */
  readonly curve?: readonly CurvePoint[];
  /** The confidence below which predictions were left out of `units`. */
  readonly threshold?: number;
  readonly auc?: number;
  /** Totals by class, such as a label or a relation type. */
  readonly classes?: ReadonlyMap<string, Counts>;
}

/** How many units each side has, and how many of them found no partner. */
export interface Pairing {
  readonly paired: number;
  readonly goldOnly: number;
  readonly runOnly: number;
}

/** Something that the run missed, or gave in error. */
export interface Mistake {
  readonly side: "missed" | "spurious";
  /** What went wrong, in a few words. Mistakes are grouped by it. */
  readonly kind: string;
  /** Its line in the gold if missed, in the run if spurious. */
  readonly line: number;
  /** The sentence, or the words around. */
  readonly context: string;
  /** The thing itself, in parts: a triple's slots, or an entity's text and label. */
  readonly item: readonly string[];
  /** The most alike thing on the other side, in the same parts. */
  readonly nearest: readonly string[] | null;
}

/** One run against the gold. */
export interface Evaluation {
  readonly tallies: Readonly<Record<string, Tally>>;
  readonly pairing: Pairing;
  /** Keys of the scored units that only the run has, by which two runs are aligned. */
  extraUnits?(): readonly string[];
  /** What the user should know, though no input was lost. */
  readonly notices?: readonly string[];
  /** Where the units that the run lacks are to be left out: those units, and the run judged without any given ones. */
  readonly partial?: {
    readonly lacks: readonly number[];
    without(units: ReadonlySet<number>): Evaluation;
  };
  mistakes(): Iterable<Mistake>;
}

/** A gold set, read and ready to judge runs of type `Run`. Each task has a function that makes one. */
export interface Scorer<Run> {
  /** What is counted and resampled. */
  readonly unit: "sentence" | "document";
  /** The options that bear on the scores, for the signature. */
  readonly settings: Readonly<Record<string, string>>;
  /** The measure whose errors `Evaluation.mistakes` lists. */
  readonly errorMeasure: string;
  /** The gold's `fingerprint`. */
  readonly goldHash: string;
  /** Throws an `InputError` if nothing in the run pairs with the gold. */
  evaluate(run: Run): Evaluation;
}
