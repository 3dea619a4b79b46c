import type { Range } from "../../base/range.js";
import { coreOf, isCountry } from "../../entities/identity/spelling.js";
import { NONE, type Word } from "../../input/conll/sentence.js";
import type { Argument } from "../../openie/clause/clause.js";
import type { Constituent } from "../../openie/clause/constituent.js";
import type { NameClass, WordRange } from "../../syntax/parsed.js";

/**
 * How well a document identifies a thing:
 * - `named`: by a full name, which means the same in other documents.
 * - `partly-named`: by a bare surname or given name, or by an acronym that is not spelled out.
 * - `particular`: by no name, though it is one particular thing or group: "a empresa", "dois navios".
 * - `concept`: it is a kind or a substance: "soja", "energia solar".
 */
export type Naming = "named" | "partly-named" | "particular" | "concept";

/** The naming of a thing whose fullest name has these words. */
export function namingOf(words: readonly string[], named: NameClass | null): Naming {
  const core = coreOf(words);
  if (core.length > 1 || (named !== "person" && isCountry(core))) return "named";
  return named === "person" || !/\p{Ll}/u.test(words[0]) ? "partly-named" : "named";
}

/**
 * A thing that a document speaks of. All its mentions share one object, which changes when a later sentence gives a
 * fuller name or a class. Its range is the position of `name` in the source.
 */
export interface Entity extends Readonly<Range> {
  /** Counted from 1 in its document. */
  readonly id: number;
  /** The fullest name, without article or title; or else the noun phrase that introduced it, without its article. */
  readonly name: string;
  readonly class: NameClass | null;
  readonly naming: Naming;
  /** The other names that the document has for it: "Reis", "NWB". */
  readonly aliases: readonly string[];
}

export type MentionKind = "name" | "noun" | "pronoun" | "possessive" | "dropped";

/**
 * Words that refer to something. The range of a name has no article or title; that of a noun has its whole phrase; a
 * dropped subject has its clause's predicate. In "o escultor Nuno Viseu" the noun and the name are two mentions of one entity.
 */
export interface Mention extends WordRange {
  readonly kind: MentionKind;
  readonly head: Word;
  /** For a dropped subject, the `subject` of the clauses that lack it. */
  readonly subject: Argument | null;
  /** Null for a pronoun, possessive or dropped subject that is not resolved. */
  readonly entity: Entity | null;
}

/** The mention that a word heads, or the name that it is part of. */
export function mentionAt<Found extends Mention>(mentions: readonly Found[], word: Word): Found | undefined {
  return (
    mentions.find(({ kind, head }) => head === word && kind !== "dropped") ??
    mentions.find(({ kind, first, last }) => kind === "name" && first <= word && word <= last)
  );
}

/** The mention that a fact's `subject` or `argument` is. Of a coordination, that is its first member. */
export function mentionOf<Found extends Mention>(mentions: readonly Found[], part: Constituent): Found | undefined {
  return part.head === NONE
    ? mentions.find(({ subject }) => subject === part.argument)
    : mentionAt(mentions, part.head);
}
