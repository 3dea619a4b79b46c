import type { Output } from "../../base/output.js";
import type { Stated } from "../../discourse/statement.js";
import type { CoreFinder } from "../../openie/cores.js";
import type { Fact } from "../../openie/triple/triple.js";

export interface FormatOptions {
  readonly coreOf?: CoreFinder;
  readonly lemmas?: boolean;
  readonly baseIri?: string;
  readonly explain?: boolean;
  readonly implicitSubjects?: boolean;
  readonly entities?: boolean;
  readonly resolve?: boolean;
  /** Whether the input is records, whose ids need a column. */
  readonly hasIds?: boolean;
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
  /** Writes bytes to `out` or, for a caller in the same program, adds objects to `records`. */
  write(out: Output, sentence: Stated, records: unknown[]): void;
  /** Mends what was written for a chunk, once it is all there. */
  finish?(out: Output): void;
}

export function ruleIds({ clause, rules }: Fact): string[] {
  return [...new Set([...clause.rules, ...rules].map(({ id }) => id))];
}
