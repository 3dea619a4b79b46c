// What the arguments of a clause stand for in a graph.

import type { Expression } from "../../discourse/references/expression.js";
import { type Entity, mentionAt } from "../../discourse/references/mention.js";
import { Determiner } from "../../discourse/references/noun-phrase.js";
import { needsContext } from "../../discourse/references/unresolved.js";
import { timeAt } from "../../discourse/times/time.js";
import { NONE, type Word } from "../../input/conll/sentence.js";
import { NOMINAL, Pos, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { Shape } from "../../openie/clause/clause.js";
import type { Constituent } from "../../openie/clause/constituent.js";
import { balance, clip, holds, type Phrase, SUPPLIED, wordCount, wordsOf } from "../../openie/clause/phrase.js";
import { textOf } from "../../openie/slot.js";
import type { Qualifier } from "../graph.js";
import { childrenOf, formAt, lemmaAt, type Resolved } from "./sentence.js";
import { vocabularyOf } from "./vocabulary.js";

/** A phrase of more words is a statement of its own, and no name of a thing. */
const LONGEST_PHRASE = 24;

/** A node whose identity is settled when its document closes, since a later sentence may give a fuller name. */
export type End =
  | { readonly kind: "entity"; readonly entity: Entity; readonly written?: string }
  /** `isVague` if the words do not say which one is meant: "a empresa". */
  | { readonly kind: "unnamed"; readonly name: string; readonly entity: Entity | null; readonly isVague: boolean }
  | { readonly kind: "concept" | "event"; readonly name: string }
  | { readonly kind: "time"; readonly name: string; readonly value: string | null };

export const isNamed = (end: End | null): boolean =>
  end?.kind === "entity" && (end.entity.naming === "named" || end.entity.naming === "partly-named");

/** What a name, or a reference that is resolved, stands for. Null for any other mention. */
export function referentOf(sentence: Resolved, mention: Expression | undefined): End | null {
  if (mention?.entity == null) return null;
  const { kind, entity, bearer, resolution } = mention;
  const name = kind === "name" ? mention : bearer;
  if (name !== null) return { kind: "entity", entity, written: textOf(sentence, [name.first, name.last]).normalize() };
  if (resolution === null || entity.name === "") return null;
  return resolution.label.isVague
    ? { kind: "unnamed", name: entity.name, entity, isVague: true }
    : { kind: "entity", entity };
}

/** The named thing that a word heads, if it heads one. */
export function namedAt(sentence: Resolved, word: Word): End | null {
  const end = referentOf(sentence, mentionAt(sentence.mentions, word));
  return isNamed(end) ? end : null;
}

/** A preposition as a dictionary has it: "de" for the "da" of "depois da". */
export function prepositionOf(sentence: Resolved, phrase: Phrase): string {
  const { tree, words, marks } = sentence;
  if (phrase[0] === SUPPLIED) return words.language.supplied[phrase[1]];
  const isArticle = (word: Word): boolean => tree.isA(word, Pos.Determiner) && word === phrase.at(-1);
  const kept = wordsOf(phrase).filter((word) => marks.kind(word) === 0 && !isArticle(word));
  return kept.map((word) => formAt(sentence, word)).join(" ");
}

/** The preposition of a noun's dependent. A possessor or a compound has "of". */
export function linkOf(sentence: Resolved, word: Word): string {
  const { tree } = sentence;
  const before = childrenOf(tree, word, Role.Preposition).filter((child) => child < word);
  if (before.length === 0) return vocabularyOf(tree).supplied.of;
  return prepositionOf(sentence, [tree.start(before[0]), tree.end(before[before.length - 1])]);
}

/** Without its article, or a capital that is only there since it opens the sentence. */
function nameOf(sentence: Resolved, body: Phrase, head: Word, text: string): string {
  const { tree, words, marks, mentions } = sentence;
  const [first] = body;
  if (first === SUPPLIED) return text;
  const isArticle =
    tree.plays(first, Role.Determiner) && (words.is(first, Form.definite) || words.is(first, Form.indefinite));
  if (isArticle && first !== head && tree.head(first) === head) return text.slice(text.indexOf(" ") + 1);
  const isOwn = text.startsWith(textOf(sentence, [first, first])) && mentionAt(mentions, first)?.kind !== "name";
  return isOwn && marks.rank(first) === 1 ? text.replace(/^\p{Lu}(?!\p{Lu})/u, (one) => one.toLowerCase()) : text;
}

/** "soja", "a soja", "energia solar": a kind or a substance, with nothing that ties it to one time, place or owner. */
function isConcept(sentence: Resolved, body: Phrase, head: Word, isAttribute: boolean): boolean {
  const { tree, mentions } = sentence;
  const particular = Pos.Name | Pos.Pronoun | Pos.Number | Pos.Verb | Pos.Determiner | Pos.Symbol;
  if (wordsOf(body).some((word, at) => word !== head && at > 0 && tree.isA(word, particular))) return false;
  if (mentions.some(({ kind, head: word }) => kind !== "noun" && kind !== "dropped" && holds(body, word))) return false;
  if (tree.isA(head, Pos.Adjective | Pos.Verb)) return isAttribute;
  const mention = mentionAt(mentions, head);
  if (mention === undefined || tree.words.means(head, Lemma.quantity)) return false;
  const { determiner, entity } = mention;
  if (isAttribute) return determiner === Determiner.None || determiner === Determiner.Indefinite;
  const isMass = vocabularyOf(tree).masses.has(formAt(sentence, head)) && wordCount(body) === 2;
  return entity?.naming === "concept" || (isMass && determiner === Determiner.Definite);
}

/** A phrase as a node of its own. Null if it holds a pronoun that is not resolved. */
export function phraseEnd(sentence: Resolved, phrase: Phrase, head: Word, isAttribute = false): End | null {
  const { tree, marks, mentions } = sentence;
  const body = phrase.includes(SUPPLIED) ? phrase : balance(marks, clip(marks, phrase, 1, tree.length));
  if (body.length === 0 || wordCount(body) > LONGEST_PHRASE) return null;
  const { text, settled } = sentence.reword(body, NONE);
  const isOpen = ({ kind, head: word, entity }: Expression): boolean =>
    (kind === "pronoun" || kind === "possessive") && entity === null && holds(body, word);
  if (mentions.some(isOpen)) return null;
  const name = nameOf(sentence, body, head, text).normalize();
  if (isConcept(sentence, body, head, isAttribute)) return { kind: "concept", name };
  const isWhole = !tree.has(head, Role.Conjunct) || !holds(body, tree.child(head, Role.Conjunct));
  const entity = isWhole ? (mentionAt(mentions, head)?.entity ?? null) : null;
  return {
    kind: "unnamed",
    name,
    entity: isAttribute ? null : entity,
    isVague: needsContext(tree, body, head, settled),
  };
}

/** Null for what is no node: a clause, an adverb, or a pronoun that is not resolved. */
export function endOf(sentence: Resolved, part: Constituent, isAttribute = false): End | null {
  const { tree, mentions, times } = sentence;
  const { head, body, argument } = part;
  if (argument.shape === Shape.Implicit) {
    return referentOf(
      sentence,
      mentions.find(({ subject }) => subject === argument),
    );
  }
  if (argument.shape !== Shape.Nominal) return null;
  const time = timeAt(times, head);
  if (time !== undefined) return { kind: "time", name: textOf(sentence, body), value: time.value };
  const mention = mentionAt(mentions, head);
  const isGroup = childrenOf(tree, head, Role.Conjunct).some(
    (word) => holds(body, word) && word > (mention?.last ?? 0),
  );
  const referent = isGroup || (isAttribute && mention?.kind === "noun") ? null : referentOf(sentence, mention);
  if (referent !== null) return referent;
  const isCounted = tree.isA(head, Pos.Number | Pos.Symbol) && wordCount(body) > 1;
  const isThing =
    tree.isA(head, NOMINAL) || isCounted || (isAttribute && tree.isA(head, Pos.Adjective | Pos.Verb | Pos.Number));
  return isThing ? phraseEnd(sentence, body, head, isAttribute) : null;
}

/** "a casa do *irmão de* Rui": each name inside a phrase, with the noun and the preposition that it hangs from. */
export function namesWithin(sentence: Resolved, body: Phrase): Qualifier<End>[] {
  const { tree, mentions } = sentence;
  return mentions.flatMap((mention) => {
    const end = mention.kind === "dropped" || mention.bearer !== null ? null : referentOf(sentence, mention);
    if (end === null || !isNamed(end) || !holds(body, mention.head)) return [];
    let word = mention.head;
    while (tree.plays(word, Role.Conjunct | Role.Apposition | Role.Name) && holds(body, tree.head(word)))
      word = tree.head(word);
    const head = tree.head(word);
    if (!holds(body, head)) return [{ role: vocabularyOf(tree).supplied.as, node: end }];
    const isArgument = tree.plays(word, Role.Subject | Role.Object) && !tree.has(word, Role.Preposition);
    const above = mentionAt(mentions, head)?.kind === "name" ? "" : formAt(sentence, head);
    return [{ role: `${above} ${isArgument ? "" : linkOf(sentence, word)}`.trim(), node: end }];
  });
}

export const isLemmaIn = (sentence: Resolved, word: Word, list: { has(word: string): boolean }): boolean =>
  list.has(formAt(sentence, word)) || list.has(lemmaAt(sentence, word));
