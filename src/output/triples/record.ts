import { unresolvedSlots } from "../../discourse/references/unresolved.js";
import type { FactTime, Referent, SlotName, Stated, Statement } from "../../discourse/statement.js";
import { NONE } from "../../input/conll/sentence.js";
import type { Phrase } from "../../openie/clause/phrase.js";
import type { ArgumentEntities } from "../../openie/entities/argument.js";
import { type HeadWord, headsOf, lemmasOf } from "../../openie/lemmas.js";
import { textOf } from "../../openie/slot.js";
import type { Fact, Status, Structure } from "../../openie/triple/triple.js";
import { sourceSpansOf } from "../places.js";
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
  /** The slots that mean nothing without their context, such as one that is a pronoun. */
  unresolved: SlotName[];
  /** For text that the built-in parser read: where `sentence` starts in it, in code points. */
  offset?: number;
  /** From text: as `spans`, but in the source. `slicer` cuts a string at such positions. */
  doc_spans?: Slots<[number, number][]>;
  /** With `resolve`: for each slot that was replaced, what it said and where its referent stands in the source. */
  referents?: Partial<Record<SlotName, Referent>>;
  /** With `resolve`: when the fact holds, if its clause says. */
  time?: FactTime | null;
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
  /** With `explain` and `resolve`: why each reference was resolved as it was. */
  reasons?: readonly string[];
}

/** arg2, with the further arguments of a clausal tuple. */
export const wholeArg2 = ({ arg2, more }: Fact): Phrase => (more.length === 0 ? arg2 : arg2.concat(...more));

export const unresolvedOf = (sentence: Stated, fact: Statement): readonly SlotName[] =>
  fact.unresolved ?? unresolvedSlots(sentence, fact);

/** Whether arg1 is a pronoun that the sentence lacks. */
export const isImplicit = ({ subject, wording }: Statement): boolean =>
  subject.head === NONE && wording?.arg1 === undefined;

/** Sets on a record the fields that only some input or options give it. */
export type Extras = (record: Partial<Triple>, sentence: Stated, fact: Statement) => void;

export function extrasOf({ lemmas, explain, implicitSubjects, entities, resolve, coreOf }: FormatOptions): Extras {
  return (record, sentence, fact) => {
    if (sentence.isFromText) {
      const [arg1, rel, arg2] = [fact.arg1, fact.rel, wholeArg2(fact)].map((slot) => sourceSpansOf(sentence, slot));
      record.doc_spans = { arg1, rel, arg2 };
    }
    if (resolve) {
      record.referents = fact.referents ?? {};
      record.time = fact.time ?? null;
    }
    if (sentence.profile.tuples === "clauses") {
      record.args = [fact.arg2, ...fact.more].map((phrase) => textOf(sentence, phrase));
    }
    if (lemmas) Object.assign(record, { lemmas: lemmasOf(sentence, fact), heads: headsOf(sentence, fact) });
    if (implicitSubjects) record.implicit = isImplicit(fact);
    if (entities) record.entities = fact.entities;
    if (coreOf) {
      const [arg1, arg2] = (["arg1", "arg2"] as const).map((slot) => coreOf(sentence, fact, slot)?.text ?? null);
      record.core = { arg1, arg2 };
    }
    if (explain) record.rules = ruleIds(fact);
    if (explain && resolve) record.reasons = fact.reasons ?? [];
  };
}
