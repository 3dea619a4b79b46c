import type { ChunkModel } from "./model.js";

export const ENGINE_NAMES = ["trees", "tbl"] as const;
export type EngineName = (typeof ENGINE_NAMES)[number];

export const CHUNK_FORMATS = ["jsonl", "conllu"] as const;

export interface ChunkOptions {
  /** Boosted trees, the default, or the rules of transformation-based learning. */
  readonly engine?: EngineName;
  /** The user's own model. It says which engine runs it. */
  readonly model?: ChunkModel;
}

export const FEATURE_SETS = ["all", "tags", "roles"] as const;

export interface ChunkTrainingOptions {
  readonly engine?: EngineName;
  /** What the model may look at: the whole tree, the default; parts of speech alone; or relations alone. */
  readonly features?: (typeof FEATURE_SETS)[number];
  /** For `tbl`: how many more words a rule must mend than it spoils. */
  readonly minGain?: number;
  /** For `trees`: the rounds of boosting, and how many trees each grows. */
  readonly rounds?: number;
  readonly forest?: number;
  /** The same seed and data give the same forest. */
  readonly seed?: number;
  /** Where the data comes from and its licence, to be kept in the model. */
  readonly credit?: string;
}

/** Chosen on a quarter of the Bosque training file, held out. */
export const TRAINING_DEFAULTS = {
  engine: "trees",
  features: "all",
  minGain: 4,
  rounds: 32,
  forest: 1,
  seed: 1,
} as const;

/** Enough for 128 rounds of a forest of 16. */
export const MAX_TREES = 2048;
