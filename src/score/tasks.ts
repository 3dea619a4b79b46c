import { InputError } from "../base/problem.js";
import type { AltMode, Variant } from "./choices.js";
import type { Scorer } from "./scorer.js";
import type { OnProblem, Source } from "./source.js";
import type { TextLookup } from "./triples/pair.js";

/** The options of `tripla score` that bear on the scores. Each task reads its own. */
export interface ScoringOptions {
  readonly measures?: readonly string[];
  readonly onProblem: OnProblem;
  /** Whether each measure gets its precision-recall curve. */
  readonly curves?: boolean;
  readonly lang?: string;
  readonly textOf?: TextLookup;
  readonly scenario?: string;
  readonly alt?: AltMode;
  readonly variant?: Variant;
  readonly relations?: string;
}

export type ScorerMaker = (gold: Source, options: ScoringOptions) => Scorer<Source>;

/** Each `--task`. Its code is loaded only when it is chosen. */
export const SCORING_TASKS = {
  triples: async () => (await import("./triples/scorer.js")).tripleScorer,
  entities: async () => (await import("./entities/scorer.js")).entityScorer,
  relations: async () => (await import("./entities/relation-scorer.js")).relationScorer,
  chunks: async () => (await import("./chunks.js")).chunkScorer,
  parse: async () => (await import("./parse.js")).parseScorer,
} satisfies Record<string, () => Promise<ScorerMaker>>;

export type ScoringTask = keyof typeof SCORING_TASKS;

/** The options that only one task reads. */
const TASK_OF = {
  sentences: "triples",
  lang: "triples",
  scenario: "entities",
  alt: "entities",
  variant: "entities",
  relations: "relations",
} as const;

/** Refuses an option that this task would ignore. */
export function checkTaskOptions(
  task: ScoringTask,
  options: { readonly [Name in keyof typeof TASK_OF]?: unknown },
): void {
  for (const [name, needed] of Object.entries(TASK_OF)) {
    if (task !== needed && options[name as keyof typeof TASK_OF] !== undefined) {
      throw new InputError(`--${name} needs --task ${needed}.`);
    }
  }
}
