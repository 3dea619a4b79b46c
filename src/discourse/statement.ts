import type { Range } from "../base/range.js";
import type { Word } from "../input/conll/sentence.js";
import type { Phrase } from "../openie/clause/phrase.js";
import type { Findings } from "../openie/findings.js";
import type { Fact } from "../openie/triple/triple.js";
import type { Analysis } from "../syntax/parsed.js";

export type SlotName = "arg1" | "rel" | "arg2" | "source";

/** Who speaks a quotation, when that is said in another of its sentences. */
export interface Speaker {
  /** The index of that sentence in its `Analysis`. */
  readonly sentence: number;
  readonly phrase: Phrase;
  readonly head: Word;
}

/** What now stands in a slot. Its range is the position in the source of the name or noun phrase. */
export interface Referent extends Range {
  /** The words that it replaces; null for a dropped subject. */
  readonly written: string | null;
  readonly kind: string;
}

/** When a fact holds. */
export interface FactTime {
  readonly text: string;
  /** In ISO 8601; null where the text does not fix it. */
  readonly value: string | null;
}

/** A fact with what its document adds to it. Each stage sets its own fields, on a copy. */
export interface Statement extends Fact {
  readonly speaker?: Speaker;
  /** The text of each slot that does not read as its phrase does. */
  readonly wording?: Readonly<Partial<Record<SlotName, string>>>;
  readonly referents?: Readonly<Partial<Record<SlotName, Referent>>>;
  /** The slots that still mean nothing without their context, once references are resolved. */
  readonly unresolved?: readonly SlotName[];
  /** Why each reference was resolved as it was, for `--explain`. */
  readonly reasons?: readonly string[];
  readonly time?: FactTime | null;
}

/** A sentence with its statements. */
export interface Stated extends Findings {
  readonly facts: readonly Statement[];
}

/**
 * A step that adds to the sentences of a document. It gets the parts of a long one in order, so it may keep what it
 * needs to look back on, as plain data, until a part `opens` the next document.
 */
export type Stage<Added = unknown> = <Sentence extends Stated>(
  document: Analysis<Sentence>,
) => Analysis<Sentence & Added>;
