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
  readonly skipMissing?: boolean;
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

/** The options that only some tasks read, with their flags. */
const TASKS_OF = {
  sentences: ["--sentences", "triples"],
  lang: ["--lang", "triples"],
  scenario: ["--scenario", "entities"],
  alt: ["--alt", "entities"],
  variant: ["--variant", "entities"],
  relations: ["--relations", "relations"],
  skipMissing: ["--skip-missing", "entities", "relations"],
};

/** Refuses an option that this task would ignore. */
export function checkTaskOptions(
  task: ScoringTask,
  options: { readonly [Name in keyof typeof TASKS_OF]?: unknown },
): void {
  for (const [name, [flag, ...tasks]] of Object.entries(TASKS_OF)) {
    const value = options[name as keyof typeof TASKS_OF];
    if (value !== undefined && value !== false && !tasks.includes(task)) {
      throw new InputError(`${flag} needs --task ${tasks.join(" or ")}.`);
    }
  }
}
