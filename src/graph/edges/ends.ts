// What the words of an argument stand for in a graph.

import type { Expression } from "../../discourse/references/expression.js";
import { type Entity, mentionAt } from "../../discourse/references/mention.js";
import { Determiner } from "../../discourse/references/noun-phrase.js";
import { pronounTraits, Trait } from "../../discourse/references/traits.js";
import { needsContext } from "../../discourse/references/unresolved.js";
import { timeAt } from "../../discourse/times/time.js";
import { NONE, type Word } from "../../input/conll/sentence.js";
import { Feature, NOMINAL, Pos, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { Shape } from "../../openie/clause/clause.js";
import type { Constituent } from "../../openie/clause/constituent.js";
import { inflectedWord } from "../../openie/clause/grammar.js";
import { holds, type Phrase, SUPPLIED, wordCount, wordsOf } from "../../openie/clause/phrase.js";
import { textOf } from "../../openie/slot.js";
import { childrenOf, formAt, isHeadline, isLemmaIn, lemmaAt, type Resolved } from "./sentence.js";
import { vocabularyOf } from "./vocabulary.js";

/** A phrase of more words is a statement of its own, and no name of a thing. */
const LONGEST_PHRASE = 20;

/** A particular thing with no name. */
export interface Unnamed {
  readonly kind: "unnamed";
  readonly name: string;
  readonly entity: Entity | null;
  /** Whether its words point to something outside them: "esse acordo", "o dono da empresa". */
  readonly isVague: boolean;
  /** Whether it is only an article and a noun: "a proposta". */
  readonly isBare: boolean;
  /** Whether it is taken as known, "a proposta de lei", and not brought in, "uma proposta". */
  readonly isDefinite: boolean;
  readonly holdsName: boolean;
  /** Whether it is a complement without which its edge is still true. */
  readonly isSpare?: boolean;
}

/** A node whose identity is settled when its document closes, since a later sentence may give a fuller name. */
export type End =
  | { readonly kind: "entity"; readonly entity: Entity; readonly written?: string }
  | Unnamed
  | { readonly kind: "concept"; readonly name: string; readonly isQuality?: boolean }
  | { readonly kind: "event"; readonly name: string }
  | { readonly kind: "time"; readonly name: string; readonly value: string | null };

const hasName = ({ naming, name }: Entity): boolean =>
  (naming === "named" || naming === "partly-named") && /[\p{Lu}\p{Lo}\d]/u.test(name);

export const isNamed = (end: End | null): boolean => end?.kind === "entity" && hasName(end.entity);

export const isVague = (end: End): boolean => end.kind === "unnamed" && (end.isVague || end.isBare);

export const isSame = (a: End | null, b: End | null): boolean =>
  a !== null && b !== null && "entity" in a && "entity" in b && a.entity !== null && a.entity === b.entity;

/** What a name, or a reference that is resolved, stands for. Null for any other mention. */
export function referentOf(sentence: Resolved, mention: Expression | undefined): End | null {
  if (mention?.entity == null) return null;
  const { kind, entity, bearer, resolution } = mention;
  const name = kind === "name" ? mention : bearer;
  // A word in lower case that was taken for a name: "o tsunami".
  if (name !== null && !hasName(entity))
    return {
      kind: "unnamed",
      name: entity.name,
      entity,
      isVague: false,
      isBare: true,
      isDefinite: true,
      holdsName: false,
    };
  if (name !== null) return { kind: "entity", entity, written: textOf(sentence, [name.first, name.last]).normalize() };
  if (resolution === null || entity.name === "") return null;
  if (entity.naming !== "particular") return { kind: "entity", entity };
  const isDefinite = entity.determiner !== Determiner.Indefinite && entity.determiner !== Determiner.Counted;
  const holdsName = /\s\p{Lu}/u.test(entity.name);
  return {
    kind: "unnamed",
    name: entity.name,
    entity,
    isVague: resolution.label.isVague,
    isBare: isDefinite && !entity.name.includes(" "),
    isDefinite,
    holdsName,
  };
}

/** The named thing that a word heads, if it heads one. */
export function namedAt(sentence: Resolved, word: Word): End | null {
  const end = referentOf(sentence, mentionAt(sentence.mentions, word));
  return isNamed(end) ? end : null;
}

const isArticle = ({ tree, words }: Resolved, word: Word): boolean =>
  tree.plays(word, Role.Determiner) && (words.is(word, Form.definite) || words.is(word, Form.indefinite));

/** Without its article, or a capital that is only there since it opens the sentence. */
function nameOf(sentence: Resolved, [first]: Phrase, head: Word, text: string): string {
  const { marks, mentions } = sentence;
  if (first === SUPPLIED) return text;
  if (isArticle(sentence, first) && first !== head && text.includes(" ")) return text.slice(text.indexOf(" ") + 1);
  const isOwn = text.startsWith(textOf(sentence, [first, first])) && mentionAt(mentions, first)?.kind !== "name";
  return isOwn && marks.rank(first) === 1 ? text.replace(/^\p{Lu}(?!\p{Lu})/u, (one) => one.toLowerCase()) : text;
}

const PARTICULAR = Pos.Name | Pos.Pronoun | Pos.Number | Pos.Determiner | Pos.Symbol;

/** "soja", "a soja", "energia solar": a kind or a substance, with nothing that ties it to one time, place or owner. */
function isConcept(sentence: Resolved, body: Phrase, head: Word, isAttribute: boolean): boolean {
  const { tree, words, mentions } = sentence;
  const own = wordsOf(body).filter((word, at) => at > 0 || !isArticle(sentence, word));
  const isParticular = (word: Word): boolean =>
    word !== head &&
    (tree.isA(word, PARTICULAR) || tree.plays(word, Role.Relative | Role.Attributive | Role.Possessor));
  if (own.some(isParticular) || mentions.some(({ kind, head: word }) => kind === "name" && holds(body, word)))
    return false;
  if (isAttribute) return !tree.isA(head, Pos.Number) && (own.length === 1 || !words.is(body[0], Form.definite));
  if (isLemmaIn(sentence, head, vocabularyOf(tree).masses) && own.length === 1)
    return !words.is(body[0], Form.indefinite);
  if (mentionAt(mentions, head)?.entity?.naming !== "concept" || words.means(head, Lemma.quantity)) return false;
  // "*Soybeans* contain oil" is about the kind; "*Geólogos* mediram o tremor" is about some of them.
  const first = tree.plays(head, Role.Conjunct) ? tree.head(head) : head;
  const isGeneral = tree.shows(inflectedWord(tree, tree.head(first)), Feature.Present) && !words.language.dropsSubjects;
  return !tree.plays(first, Role.Subject) || (isGeneral && !isHeadline(sentence));
}

/** A phrase as a node of its own. Null if it holds a pronoun that is not resolved. */
export function phraseEnd(sentence: Resolved, body: Phrase, head: Word, isAttribute = false): End | null {
  const { tree, words, mentions } = sentence;
  if (body.length === 0 || wordCount(body) > LONGEST_PHRASE) return null;
  const inside = mentions.filter(({ kind, head: word }) => kind !== "dropped" && holds(body, word));
  if (inside.some(({ kind, entity }) => (kind === "pronoun" || kind === "possessive") && entity === null)) return null;
  const { text, settled } = sentence.reword(body, NONE);
  const name = nameOf(sentence, body, head, text).normalize();
  if (isConcept(sentence, body, head, isAttribute)) {
    // "os *senadores* Ana Lima e Rui Lopes" says what each of them is.
    const isPlural = isAttribute && tree.shows(head, Feature.Plural) && name.toLowerCase() === formAt(sentence, head);
    return { kind: "concept", name: isPlural ? lemmaAt(sentence, head) : name, isQuality: !tree.isA(head, NOMINAL) };
  }
  const mention = mentionAt(mentions, head);
  const isGroup = holds(body, tree.child(head, Role.Conjunct));
  const points = (word: Word): boolean =>
    (pronounTraits(tree, word) & Trait.Pointer) !== 0 || isLemmaIn(sentence, word, vocabularyOf(tree).pointers);
  const isBare = words.is(body[0], Form.definite) && wordCount(body) === 2;
  return {
    kind: "unnamed",
    name,
    entity: isAttribute || isGroup ? null : (mention?.entity ?? null),
    isVague:
      (!isBare && needsContext(tree, body, head, settled)) ||
      wordsOf(body).some((word) => points(word) && !settled(tree.head(word))),
    isBare,
    isDefinite:
      !isAttribute &&
      (words.is(body[0], Form.definite) || !(tree.has(head, Role.Number) || words.is(body[0], Form.indefinite))),
    holdsName: inside.some((one) => one.bearer === null && isNamed(referentOf(sentence, one))),
  };
}

/** Null for what is no node: a clause, an adverb, or a pronoun that is not resolved. */
export function endOf(sentence: Resolved, part: Constituent, isAttribute = false): End | null {
  const { tree, words, mentions, times } = sentence;
  const { head, body, argument } = part;
  if (argument.shape === Shape.Implicit) {
    const dropped = mentions.find(({ subject }) => subject === argument);
    return referentOf(sentence, dropped);
  }
  if (argument.shape !== Shape.Nominal) return null;
  const time = timeAt(times, head);
  if (time !== undefined) return { kind: "time", name: textOf(sentence, body), value: time.value };
  const mention = mentionAt(mentions, head);
  // "de *forma* discreta" and "num *momento* em que chovia" speak of no thing.
  const isCircumstance = words.means(head, Lemma.way) || words.means(head, Lemma.time);
  if (isCircumstance && mention?.kind === "noun" && part.preposition.length > 0) return null;
  const isGroup = childrenOf(tree, head, Role.Conjunct).some(
    (word) => holds(body, word) && word > (mention?.last ?? 0),
  );
  // In "*President* Bush" the title hangs from the name, and is an argument without it.
  const isTitle = isAttribute && mention?.kind === "name" && !holds(body, mention.last);
  if (isTitle) return { kind: "concept", name: textOf(sentence, body).normalize() };
  const next =
    mention?.kind === "name" && holds(body, mention.last + 1) ? mentionAt(mentions, mention.last + 1) : undefined;
  // In "o *Presidente* Rui Lopes", a title may be taken for a name of its own.
  if (next?.kind === "name" && next.entity?.class === "person" && mention?.first === mention?.last && !isAttribute)
    return referentOf(sentence, next);
  // Of two names in a row, neither is sure to be the whole.
  if (next?.kind === "name" && next.entity !== mention?.entity) return null;
  const referent = isGroup || (isAttribute && mention?.kind === "noun") ? null : referentOf(sentence, mention);
  if (referent !== null) return referent;
  const isCounted = tree.isA(head, Pos.Number | Pos.Symbol) && wordCount(body) > 1;
  const isQuality = isAttribute && tree.isA(head, Pos.Adjective | Pos.Verb | Pos.Number);
  const end = tree.isA(head, NOMINAL) || isCounted || isQuality ? phraseEnd(sentence, body, head, isAttribute) : null;
  // "um plano *que falhou*": the clause tells which plan, and does not bring one in.
  return end?.kind === "unnamed" && argument.omitted !== NONE ? { ...end, isDefinite: true } : end;
}
