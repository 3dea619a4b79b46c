import type { PlainName } from "../../entities/identity/identity.js";
import { NONE, type Word } from "../../input/conll/sentence.js";
import { Feature, NOMINAL, Pos, Role } from "../../language/categories.js";
import { Form } from "../../language/word-lists.js";
import { balance } from "../../openie/clause/phrase.js";
import { textOf } from "../../openie/slot.js";
import type { WordRange } from "../../syntax/parsed.js";
import type { Expression } from "./expression.js";
import type { NameSpan } from "./names.js";
import { Determiner, LONGEST_PHRASE, phraseOf } from "./noun-phrase.js";
import type { Scene } from "./scene.js";
import { classOf, keep, type Thing } from "./thing.js";
import { CLASSES, GENDERS, genderFeature, NUMBERS, nounTraits, Trait } from "./traits.js";
import { needsContext } from "./unresolved.js";
import { reword } from "./wording.js";

// How names and nouns bring things into a document, and what they tell of them.

/** Adds what a noun says of a thing: that it is a "ministra", and so a woman. */
export function describe(scene: Scene, thing: Thing, { head, traits, first, last }: Expression): void {
  const { tree } = scene;
  const { identity } = thing;
  keep(thing.nouns, scene.lemma(head));
  for (let word = first; word <= Math.min(last, first + LONGEST_PHRASE); word++) {
    if (word !== head && tree.isA(word, Pos.Adjective | Pos.Noun)) keep(thing.epithets, scene.lemma(word));
  }
  if (identity === null) return;
  const named = classOf(traits);
  if (named !== null) identity.vote(named);
  thing.traits |= traits & ~NUMBERS;
  // "a vítima" and "a criança" are feminine whoever they are.
  const isTelling = (traits & Trait.Specific) === 0 || (nounTraits(tree, head) & (GENDERS | Trait.Title)) !== 0;
  if (traits & Trait.Person && isTelling) identity.gender ||= genderFeature(traits);
}

export function bearerOf(scene: Scene, expression: Expression, span: NameSpan, name: PlainName): Thing {
  const { sentence, tree, memory } = scene;
  const { first, last, titled } = span;
  const text = name.words.join(" ");
  const hasArticle =
    titled === first && tree.plays(first - 1, Role.Determiner) && tree.words.is(first - 1, Form.definite);
  const isOwn = hasArticle && tree.head(first - 1) <= last && span.class !== "person";
  const article = isOwn ? textOf(sentence, [first - 1, first - 1]).toLowerCase() : "";
  const thing = memory.bearerOf({
    ...name,
    label: { text, article: "", isVague: false, ...sentence.locate(first, last) },
  });
  keep(thing.forms, text);
  if (text === thing.name) thing.article ||= article;
  thing.traits |= expression.traits;
  for (let word = titled; word < first; word++) {
    keep(thing.nouns, scene.lemma(word));
    if (nounTraits(tree, word) & Trait.Title) thing.identity?.vote("person");
  }
  // "Universidade de Évora" and "Norland Water Board" say what they are.
  const noun = tree.words.language.dropsSubjects ? first : last;
  const traits = first < last && thing.class !== "person" ? nounTraits(tree, noun) : 0;
  if (traits & CLASSES & ~Trait.Person) {
    if (!tree.shows(noun, Feature.Plural)) keep(thing.nouns, scene.lemma(noun));
    thing.traits |= traits;
    if (thing.class === null) thing.identity?.vote(classOf(traits) ?? "other");
  }
  return thing;
}

/** Gives a thing with no name the words that introduce it, with the references among them resolved so far. */
function label(scene: Scene, thing: Thing, head: Word, whole: WordRange): void {
  const { sentence, tree } = scene;
  const isCut = whole.last - whole.first >= LONGEST_PHRASE;
  const first = head - whole.first < LONGEST_PHRASE ? whole.first : head;
  const end = isCut ? head : whole.last;
  const { text, settled } = reword(scene, balance(tree.marks, [first, end]), head, null);
  // The capital that opens a sentence is no part of the phrase.
  const isLowered = tree.marks.rank(first) === 1 && scene.at(first)?.kind !== "name" && /^\p{Lu}(\P{Lu}|$)/u.test(text);
  const written = isLowered && scene.at(first)?.resolution == null ? text[0].toLowerCase() + text.slice(1) : text;
  const hasArticle = first < head && (tree.words.is(first, Form.definite) || tree.words.is(first, Form.indefinite));
  const isVague = isCut || needsContext(tree, [first, end], head, settled);
  thing.phrase = {
    label: { text: written, article: "", isVague, ...sentence.locate(first, end) },
    name: hasArticle ? written.slice(written.indexOf(" ") + 1) : written,
  };
}

/** The thing that a noun phrase introduces. Call it again once the references in the phrase are resolved. */
export function introduce(scene: Scene, noun: Expression, thing: Thing): Thing {
  thing.traits |= noun.traits;
  thing.determiner = noun.determiner;
  const hasName = scene.tree.contains(noun.head, Role.Nominal | Role.Possessor | Role.Name) && noun.last > noun.first;
  thing.isConcept = noun.determiner === Determiner.None && (noun.traits & Trait.Person) === 0 && !hasName;
  describe(scene, thing, noun);
  label(scene, thing, noun.head, noun);
  return thing;
}

/** "Rui e Ana", if an expression is the first of a coordination. */
export function groupFrom(scene: Scene, { head, first, bearer, kind }: Expression): Thing | null {
  const { tree } = scene;
  if (kind === "dropped" || !tree.has(head, Role.Conjunct) || tree.has(head, Role.Copula)) return null;
  let last = NONE;
  for (let child = tree.child(head, Role.Conjunct); child !== NONE; child = tree.next(child, Role.Conjunct)) {
    if (!tree.isA(child, NOMINAL | Pos.Pronoun)) return null;
    last = child;
  }
  if (last < head) return null;
  const group = scene.memory.newThing();
  group.isGroup = true;
  group.traits = Trait.Plural | ((bearer?.guess ?? scene.at(head)?.guess)?.classTrait ?? 0);
  const end = Math.max(phraseOf(tree, last).last, scene.at(last)?.last ?? NONE);
  label(scene, group, head, { first: Math.min(first, phraseOf(tree, head).first), last: end });
  return group;
}
