// What the server tells the page of an input. Offsets count UTF-16 units, as the page's strings do.

import type { Triple } from "../../../output/triples/record.js";

export const SLOTS = ["arg1", "rel", "arg2"] as const;
export type Slot = (typeof SLOTS)[number];

/** Some words of a sentence, and the slot that they give. */
export interface Stretch {
  readonly slot: Slot | "source";
  readonly start: number;
  readonly end: number;
}

/** The name or noun phrase that stands in a slot in place of the words as `written`, which are null for a dropped subject. */
export interface ReferentView extends Stretch {
  /** The index of its sentence in the input. */
  readonly sentence: number;
  readonly written: string | null;
}

type Kept =
  Slot | "args" | "status" | "source" | "negated" | "confidence" | "time" | "unresolved" | "structure" | "rules";

export interface FactView extends Pick<Triple, Kept> {
  readonly stretches: readonly Stretch[];
  readonly referents: ReferentView[];
  /** Whether it is too doubtful to be given unless the user asks. */
  readonly isWithheld: boolean;
}

export interface WordView {
  readonly form: string;
  /** Empty for punctuation. */
  readonly tag: string;
  /** The place of its head in the sentence, from 1. */
  readonly head: number;
  readonly label: string;
  readonly start: number;
  readonly end: number;
}

/** What only the diagram of a sentence needs. */
export interface Drawing {
  readonly words: readonly WordView[];
  /** Of each clause that gave facts: S, V, O, A or C, with its words. */
  readonly clauses: readonly (readonly (readonly [string, readonly number[]])[])[];
  /** The first and last word of each noun phrase. */
  readonly phrases: readonly (readonly [number, number])[];
}

export interface SentenceView {
  readonly id: string;
  readonly file: string;
  readonly document: string | null;
  /** Its position in the source, as the evidence of a graph has it. */
  readonly position: number;
  readonly opensParagraph: boolean;
  readonly language: string;
  readonly text: string;
  readonly facts: readonly FactView[];
  /** The verbs that gave no fact, and why. */
  readonly silent: readonly { readonly verb: string; readonly reason: string }[];
  /** A `Drawing` in JSON, since few are ever read. As objects, those of 5,000 sentences held the page up twice as long. */
  readonly drawing: string;
}
