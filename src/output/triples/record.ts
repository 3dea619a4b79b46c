import type { Stated, Statement } from "../../discourse/statement.js";
import { NONE } from "../../input/conll/sentence.js";
import type { Phrase } from "../../openie/clause/phrase.js";
import type { ArgumentEntities } from "../../openie/entities/argument.js";
import { type HeadWord, headsOf, lemmasOf } from "../../openie/lemmas.js";
import { textOf } from "../../openie/slot.js";
import type { Fact, Status, Structure } from "../../openie/triple/triple.js";
import { type FormatOptions, ruleIds } from "./format.js";

/** One value for each slot of a triple. */
export interface Slots<Value> {
  arg1: Value;
  rel: Value;
  arg2: Value;
}

/** A fact, as a line of `--format jsonl` has it. */
export interface Triple extends Slots<string> {
  sent_id: string;
  status: Status;
  /** Whose claim it is, if the sentence says. */
  source: string | null;
  structure: Structure;
  confidence: number;
  /** Whether the slots themselves hold a negation. */
  negated: boolean;
  file: string;
  doc_id: string | null;
  sentence: string;
  /** Where each slot lies in `sentence`, in Unicode code points, end exclusive. */
  spans: Slots<[number, number][]>;
  /** The ids of each slot's words. */
  words: Slots<number[]>;
  /** For text that the built-in parser read: where `sentence` starts in it, in code points. */
  offset?: number;
  /** In the `clausal` profile: the arguments that make up `arg2`, one by one. */
  args?: string[];
  /** With `lemmas`: the lemmas of each slot, and its head word, which is null if it is a supplied one. */
  lemmas?: Slots<string>;
  heads?: Slots<HeadWord | null>;
  /** With `implicitSubjects`: whether `arg1` is a pronoun that the sentence lacks. */
  implicit?: boolean;
  /** With `entities`: those of each argument. */
  entities?: ArgumentEntities;
  /** With `core`: the lexical noun phrase of each argument's head, or null if it has none. */
  core?: { arg1: string | null; arg2: string | null };
  /** With `explain`: the ids of the rules that made it. */
  rules?: string[];
}

/** arg2, with the further arguments of a clausal tuple. */
export const wholeArg2 = ({ arg2, more }: Fact): Phrase => (more.length === 0 ? arg2 : arg2.concat(...more));

/** Sets on a record the fields that only some input or options give it. */
export type Extras = (record: Partial<Triple>, sentence: Stated, fact: Statement) => void;

export function extrasOf({ lemmas, explain, implicitSubjects, entities, coreOf }: FormatOptions): Extras {
  return (record, sentence, fact) => {
    if (sentence.profile.tuples === "clauses") {
      record.args = [fact.arg2, ...fact.more].map((phrase) => textOf(sentence, phrase));
    }
    if (lemmas) Object.assign(record, { lemmas: lemmasOf(sentence, fact), heads: headsOf(sentence, fact) });
    if (implicitSubjects) record.implicit = fact.subject.head === NONE;
    if (entities) record.entities = fact.entities;
    if (coreOf) {
      const [arg1, arg2] = (["arg1", "arg2"] as const).map((slot) => coreOf(sentence, fact, slot)?.text ?? null);
      record.core = { arg1, arg2 };
    }
    if (explain) record.rules = ruleIds(fact);
  };
}
