// The arguments of a clause as nodes, each with its preposition and the names inside it.

import { mentionAt } from "../../discourse/references/mention.js";
import { Trait } from "../../discourse/references/traits.js";
import { NONE, type Word } from "../../input/conll/sentence.js";
import { Pos, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { apposedTo } from "../../openie/clause/apposition.js";
import { type Argument, type Clause, Link } from "../../openie/clause/clause.js";
import { type Constituent, constituentOf } from "../../openie/clause/constituent.js";
import { isIntroducedBy, mayBePlural } from "../../openie/clause/grammar.js";
import { clip, holds, SUPPLIED, wordsOf } from "../../openie/clause/phrase.js";
import { isClitic } from "../../openie/clause/verb.js";
import type { Qualifier } from "../graph.js";
import { type End, endOf, isNamed, isSame, namedAt, referentOf } from "./ends.js";
import { linkOf, namesWithin, prepositionOf } from "./links.js";
import { childrenOf, membersOf, type Resolved } from "./sentence.js";
import { isReflexive } from "./verb.js";
import { vocabularyOf } from "./vocabulary.js";

export interface Slot extends Qualifier<End> {
  readonly argument: Argument | null;
  readonly within: readonly Qualifier<End>[];
  /** That of the fact that has this argument, if one has. */
  readonly confidence: number;
}

export const slotFor = (node: End, rest: Partial<Slot> = {}): Slot => ({
  role: "",
  node,
  argument: null,
  within: [],
  confidence: 1,
  ...rest,
});

/** The named things of a list, if it has nothing else. */
function namedMembers(sentence: Resolved, first: Word, { body }: Constituent): End[] {
  const members = membersOf(sentence.tree, first)?.filter((word) => holds(body, word)) ?? [];
  const ends = members.flatMap((word) => namedAt(sentence, word) ?? []);
  return ends.length === members.length ? ends : [];
}

/** In "Terra Fria é *um filme* realizado por Ana Lima", what is said of the film is said of Terra Fria. */
function bearerOfAttribute(sentence: Resolved, { head, argument }: Constituent): End | null {
  if (argument.omitted === NONE) return null;
  const clause = sentence.clauses.find(
    ({ attribute, verbal, link }) => attribute?.head === head && !verbal && link !== Link.Verbless,
  );
  if (clause?.subject == null || clause.negated || clause.stance !== 0 || mayBePlural(sentence.tree, head)) return null;
  const subject = constituentOf(sentence, clause, clause.subject);
  const end = subject && endOf(sentence, subject);
  return isNamed(end) ? end : null;
}

/** "o seu terceiro álbum, *Terra Fria*, saiu em maio". */
function apposedName(sentence: Resolved, noun: Word): End | null {
  const { tree, mentions } = sentence;
  if (mentionAt(mentions, noun)?.kind !== "noun" || mayBePlural(tree, noun) || tree.has(noun, Role.Conjunct))
    return null;
  const name = childrenOf(tree, noun, Role.Apposition).find((word) => apposedTo(sentence, word) === noun);
  return name !== undefined && mentionAt(mentions, name)?.kind === "name" ? namedAt(sentence, name) : null;
}

/** "abriu a Lumarte *em Évora*": a parser may hang the place from the name, and it is true of the clause as well. */
function placesAfter(sentence: Resolved, { head, body }: Constituent): Qualifier<End>[] {
  const { tree } = sentence;
  return childrenOf(tree, head, Role.Nominal).flatMap((word) => {
    const node = holds(body, word) && isIntroducedBy(tree, word, Form.locative) ? namedAt(sentence, word) : null;
    return node === null ? [] : { role: linkOf(sentence, word), node };
  });
}

/** "ministra *entre 2001 e 2004*": the time of the fact is no part of the node. */
function withoutTime({ times, facts, marks }: Resolved, part: Constituent): Constituent {
  const time = times.find(({ first, last }) => first > part.head && last === part.body.at(-1));
  const isOfFact =
    time !== undefined &&
    part.head !== NONE &&
    facts.some((fact) => fact.argument === part && fact.time?.text === time.text);
  return isOfFact && !part.body.includes(SUPPLIED)
    ? { ...part, body: clip(marks, part.body, 1, time.first - 1) }
    : part;
}

/** One slot, or one for each name in "os senadores *Ana Lima e Rui Lopes*". None if the argument is no node. */
export function slotsOf(sentence: Resolved, whole: Constituent, isAttribute = false): Slot[] {
  const { tree, facts } = sentence;
  const part = withoutTime(sentence, whole);
  const { head, argument } = part;
  const own = facts.filter((fact) => fact.argument.argument === argument && fact.argument.head === head);
  const rest = {
    role: prepositionOf(sentence, part.preposition),
    argument,
    confidence: own.length === 0 ? 1 : Math.max(...own.map(({ confidence }) => confidence)),
  };
  const isClass = !isAttribute && tree.isA(head, Pos.Noun) && mayBePlural(tree, head);
  const apposed = isClass ? tree.child(head, Role.Apposition | Role.Name) : NONE;
  // Each of those *by whom* something was founded is a founder.
  const first =
    apposed ||
    (head !== NONE && tree.plays(head, Role.Agent) && !facts.some((fact) => fact.clause.negated) ? head : NONE);
  const listed = first === NONE ? [] : namedMembers(sentence, first, part);
  if (listed.length > 1) return listed.map((node) => slotFor(node, rest));
  const node =
    bearerOfAttribute(sentence, part) ??
    (isAttribute ? null : apposedName(sentence, head)) ??
    endOf(sentence, part, isAttribute);
  if (node === null) return [];
  const within =
    node.kind === "unnamed" ? namesWithin(sentence, part.body) : isNamed(node) ? placesAfter(sentence, part) : [];
  return [slotFor(node, { ...rest, within: within.filter((one) => !isSame(one.node, node)) })];
}

/** In "*Rui e Ana* casaram", which is true of neither alone, the first is the source and the others go with it. */
export function subjectsOf(sentence: Resolved, part: Constituent): Slot[] {
  const [first, ...others] = part.head === NONE ? [] : namedMembers(sentence, part.head, part);
  const role = vocabularyOf(sentence.tree).supplied.and;
  if (others.length > 0) return [slotFor(first, { within: others.map((node) => ({ role, node })) })];
  // Where a named subject is says nothing of its verb.
  return slotsOf(sentence, part).map(({ node, within }) => slotFor(node, { within: isNamed(node) ? [] : within }));
}

/** The object pronouns of the verb: "vendeu-*a*", "*lhe* deu". Null if one is not resolved. */
export function cliticsOf(sentence: Resolved, clause: Clause): Slot[] | null {
  const { tree, words, mentions } = sentence;
  const slots: Slot[] = [];
  for (const word of wordsOf(clause.verb)) {
    const mention = mentionAt(mentions, word);
    if (isReflexive(sentence, word)) continue;
    if (!isClitic(tree, word)) {
      // An object that stands between two verbs, "obrigou *o banco* a sair", has no place in an edge.
      if (mention !== undefined && !words.pair(clause.predicate, word, Lemma.idiom)) return null;
      continue;
    }
    const node = referentOf(sentence, mention);
    if (node === null) return null;
    slots.push(slotFor(node, { role: (mention?.traits ?? 0) & Trait.Dative ? vocabularyOf(tree).supplied.to : "" }));
  }
  return slots;
}
