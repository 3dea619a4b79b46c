import type { Output } from "../../base/output.js";
import type { Sentence } from "../../input/conll/sentence.js";
import type { Surface } from "../../input/conll/surface.js";
import type { Clause } from "../../openie/clause/clause.js";
import type { Context } from "../../openie/clause/context.js";
import type { Fact } from "../../openie/triple/triple.js";

/** What was found in one sentence. It holds until the next sentence is read. */
export interface Findings extends Context {
  readonly sentence: Sentence;
  readonly surface: Surface;
  readonly file: string;
  readonly clauses: readonly Clause[];
  readonly facts: readonly Fact[];
}

/** The lexical noun phrase at the heart of an argument. */
export interface Core {
  readonly text: string;
  /** Without its article. */
  readonly name: string;
  /** Whether the argument, less its preposition, says no more than this. */
  readonly isWhole: boolean;
}

export type CoreFinder = (findings: Findings, fact: Fact, slot: "arg1" | "arg2") => Core | null;

export interface FormatOptions {
  readonly coreOf?: CoreFinder;
  readonly lemmas?: boolean;
  readonly baseIri?: string;
  readonly explain?: boolean;
  readonly implicitSubjects?: boolean;
  readonly entities?: boolean;
}

export interface Format {
  readonly header: string;
  /** The ending of a result's file name, without the dot. */
  readonly extension: string;
  /** Whether the output holds sentence ids, and document ids. */
  readonly showsSentenceId: boolean;
  readonly showsDocumentId: boolean;
  /** Whether it numbers even the sentences that have an id. */
  readonly showsSentenceNumber?: boolean;
  /** Whether a sentence with no facts is written too. */
  readonly showsEverySentence: boolean;
  write(out: Output, findings: Findings): void;
}

export function ruleIds({ clause, rules }: Fact): string[] {
  return [...new Set([...clause.rules, ...rules].map(({ id }) => id))];
}
