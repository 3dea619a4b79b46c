// "presidente da Lumarte", "filha de Rui", "a novel by Ana Lima": a noun that ties its bearer to a named thing.

import { mentionAt } from "../../discourse/references/mention.js";
import { nounTraits, pronounTraits, Trait } from "../../discourse/references/traits.js";
import { timeAt } from "../../discourse/times/time.js";
import { NONE, type Word } from "../../input/conll/sentence.js";
import { Feature, NOMINAL, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { isPersonNoun, isSelective } from "../../openie/clause/grammar.js";
import { clip, holds, type Phrase, wordsOf } from "../../openie/clause/phrase.js";
import { textOf } from "../../openie/slot.js";
import type { Qualifier } from "../graph.js";
import { type End, isSame, namedAt, phraseEnd } from "./ends.js";
import { linkOf, namesWithin } from "./links.js";
import { childrenOf, formAt, isLemmaIn, lemmaAt, membersOf, type Resolved } from "./sentence.js";
import { vocabularyOf } from "./vocabulary.js";

/** A relation holds no more words of the noun than this: "primeiro vice-presidente executivo". */
const LONGEST_NOUN = 4;

export interface Tie {
  /** The noun with its preposition: "presidente de". */
  readonly words: string;
  /** The verb that says the same, if one does: "fundar" for "fundadora de". */
  readonly verb: string | undefined;
  readonly targets: readonly End[];
  readonly qualifiers: readonly Qualifier<End>[];
}

/** The dependent that names what a noun is tied to: "*da Lumarte*", "*seu* pai", "the *Lumarte* chairman". */
function anchorOf(sentence: Resolved, body: Phrase, noun: Word, isOffice: boolean): Word {
  const { tree, mentions } = sentence;
  const own = mentionAt(mentions, noun)?.entity;
  const roles = Role.Nominal | Role.Oblique | Role.Possessor | Role.Determiner | (isOffice ? Role.Compound : 0);
  const inside = childrenOf(tree, noun, roles).filter((child) => holds(body, child));
  const after = inside.find((child) => child > noun);
  const isAnchor = (child: Word): boolean =>
    namedAt(sentence, child) !== null &&
    mentionAt(mentions, child)?.entity !== own &&
    (mentionAt(mentions, child)?.bearer?.entity?.class !== "person" ||
      (nounTraits(tree, child) & Trait.Person) !== 0) &&
    (child < noun || (child === after && tree.has(child, Role.Preposition)));
  return inside.findLast(isAnchor) ?? NONE;
}

/** "pai", "sócia": a noun that says little until it says of whom. */
export const isRelative = (sentence: Resolved, noun: Word): boolean =>
  sentence.words.means(noun, Lemma.kin) || isLemmaIn(sentence, noun, vocabularyOf(sentence.tree).relational);

/** Null if the noun has no named thing to tie to, or says too much to be a relation. */
export function tieOf(sentence: Resolved, body: Phrase, noun: Word): Tie | null {
  const { tree, words, marks, times, mentions } = sentence;
  const { relational, agents, supplied } = vocabularyOf(tree);
  if (!tree.isA(noun, NOMINAL) || mentionAt(mentions, noun)?.kind !== "noun") return null;
  const traits = nounTraits(tree, noun);
  const isOffice = isPersonNoun(tree, noun) || (traits & Trait.Person) !== 0 || isLemmaIn(sentence, noun, agents);
  const isRelational = isOffice || isLemmaIn(sentence, noun, relational);
  if (!isRelational && traits === 0 && !words.means(noun, Lemma.kind) && !words.means(noun, Lemma.place)) return null;
  const anchor = anchorOf(sentence, body, noun, isOffice);
  const members = anchor === NONE ? null : membersOf(tree, anchor);
  if (members === null) return null;

  const end = anchor > noun ? tree.start(anchor) - 1 : tree.length;
  const isArticle = (word: Word): boolean =>
    words.is(word, Form.definite) ||
    words.is(word, Form.indefinite) ||
    (pronounTraits(tree, word) & Trait.Possessive) !== 0;
  const start = wordsOf(body).find(
    (word) => word === noun || !(isArticle(word) || (anchor < noun && word <= tree.end(anchor))),
  );
  const own = clip(marks, body, start ?? noun, end);
  const modifiers = wordsOf(own).filter((word) => word !== noun && marks.kind(word) === 0);
  const changesSense = isSelective(tree, noun) || modifiers.some((word) => words.means(word, Lemma.privative));
  // "*former* Georgia governor" says less than "governor of Georgia".
  const isLimited = (word: Word): boolean => word < (start ?? noun) && words.means(word, Lemma.privative);
  if (wordsOf(body).some(isLimited)) return null;
  const keepsModifiers = modifiers.length > 0 && (isRelational || changesSense);
  if (keepsModifiers && (modifiers.length >= LONGEST_NOUN || modifiers.some((word) => timeAt(times, word))))
    return null;

  const kind = modifiers.length === 0 || keepsModifiers ? null : phraseEnd(sentence, own, noun, true);
  const link = linkOf(sentence, anchor);
  const form = tree.shows(noun, Feature.Plural) ? lemmaAt(sentence, noun) : formAt(sentence, noun);
  const isPlain = modifiers.length === 0 && link === supplied.of;
  return {
    words: `${keepsModifiers ? textOf(sentence, own).normalize().toLowerCase() : form} ${link}`,
    verb: isPlain ? agents.get(form) : undefined,
    targets: members.flatMap((member) => (holds(body, member) && namedAt(sentence, member)) || []),
    qualifiers: [
      ...(kind === null ? [] : [{ role: supplied.as, node: kind }]),
      ...namesWithin(sentence, body).filter(
        ({ node }) => !members.some((member) => isSame(node, namedAt(sentence, member))),
      ),
    ],
  };
}
