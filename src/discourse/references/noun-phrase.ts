import { NONE, type Word } from "../../input/conll/sentence.js";
import { AUXILIARIES, NOMINAL, Pos, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { isQuantified, isSetOff } from "../../openie/clause/grammar.js";
import type { WordRange } from "../../syntax/parsed.js";
import { REACH, type Tree } from "../../syntax/tree/tree.js";
import { CLASSES, nounTraits, predicateTraits, pronounTraits, Trait, type Traits } from "./traits.js";

/** A longer noun phrase is no use in the place of a pronoun. */
export const LONGEST_PHRASE = 24;

const BEFORE =
  Role.Determiner | Role.Adjective | Role.Number | Role.Compound | Role.Possessor | Role.Name | Role.Nominal;
const AFTER = BEFORE | Role.Attributive | Role.Relative | Role.Fixed;

/** Where a modifier ends, less what a comma or a bracket adds to it: "da empresa*, Magda Torres*". */
function endOf(tree: Tree, modifier: Word): Word {
  const end = Math.min(tree.end(modifier), modifier + LONGEST_PHRASE);
  for (let word = modifier + 1; word <= end; word++) {
    if (tree.marks.kind(word) === 0 || tree.marks.kind(word + 1) !== 0 || word === end) continue;
    // The child of the modifier, or of one of its words, that starts after the mark.
    let top = word + 1;
    while (tree.start(tree.head(top)) > word) top = tree.head(top);
    if (isSetOff(tree, top) && !tree.plays(top, Role.Conjunct | Role.Name) && tree.sentence.initial(word) !== 0x2d) {
      while (tree.marks.kind(word - 1) !== 0) word--;
      return word - 1;
    }
  }
  return tree.end(modifier);
}

/** A noun with the modifiers that say which one it is: no preposition, apposition or conjunct. */
export function phraseOf(tree: Tree, noun: Word): WordRange {
  let first = noun;
  let last = noun;
  let child = tree.firstChild(noun);
  for (let steps = 0; child !== NONE && steps < REACH; steps++, child = tree.nextSibling(child)) {
    if (child < noun) {
      const belongs =
        tree.plays(child, BEFORE) && !(tree.plays(child, Role.Nominal) && tree.has(child, Role.Preposition));
      if (belongs) first = Math.min(first, tree.start(child));
      else if (tree.plays(child, Role.Preposition | Role.Subject | Role.Marker | AUXILIARIES)) first = noun;
    } else if (tree.plays(child, AFTER) && !isSetOff(tree, child) && tree.start(child) <= last + 2) {
      last = endOf(tree, child);
    } else break;
  }
  return { first, last };
}

export const Determiner = {
  None: 0,
  Definite: 1,
  Indefinite: 2,
  Demonstrative: 3,
  Possessed: 4,
  Quantified: 5,
  Counted: 6,
} as const;

export function determinerOf(tree: Tree, noun: Word): number {
  if (isQuantified(tree, noun)) return Determiner.Quantified;
  const roles = Role.Determiner | Role.Possessor;
  let found: number = tree.has(noun, Role.Number) ? Determiner.Counted : Determiner.None;
  let child = tree.child(noun, roles);
  for (let steps = 0; child !== NONE && steps < REACH; steps++, child = tree.next(child, roles)) {
    const traits = pronounTraits(tree, child);
    if (traits & Trait.Possessive || tree.plays(child, Role.Possessor)) return Determiner.Possessed;
    if (traits & Trait.Pointer) return Determiner.Demonstrative;
    found = tree.words.is(child, Form.definite) ? Determiner.Definite : Determiner.Indefinite;
  }
  return found;
}

/** The one adjective or noun that a description may have, "o escritor *português*", besides an age; `NONE` for none, and -1 for more. */
export function epithetOf(tree: Tree, noun: Word, { first, last }: WordRange): Word {
  let epithet = NONE;
  let child = tree.firstChild(noun);
  for (let steps = 0; child !== NONE && steps < REACH; steps++, child = tree.nextSibling(child)) {
    if (child < first || child > last) continue;
    if (predicateTraits(tree, child) & Trait.Contrast) return -1;
    const isAge =
      tree.words.means(child, Lemma.time) && tree.has(child, Role.Number) && nounTraits(tree, noun) & Trait.Person;
    if (isAge || tree.plays(child, Role.Determiner)) continue;
    const isPlain = tree.plays(child, Role.Adjective | Role.Compound) && tree.weight(child) === 1;
    if (!isPlain || epithet !== NONE || tree.isA(child, Pos.Name)) return -1;
    epithet = child;
  }
  return epithet;
}

/** Whether a noun is said of a subject, and so refers to nothing: "foi *professora*", "foi eleita *deputada*". */
export function isAttribute(tree: Tree, noun: Word): boolean {
  const first = tree.plays(noun, Role.Conjunct) && !tree.has(noun, Role.Copula) ? tree.head(noun) : noun;
  if (tree.has(first, Role.Preposition)) return false;
  return tree.has(first, Role.Copula) || (tree.plays(first, Role.Open) && tree.isA(first, NOMINAL));
}

/** The noun that says what a name is: "o *escultor* Nuno Viseu", "Ana Lima, *ministra*", "a *cidade* de Braga". */
export function nounsFor(tree: Tree, name: Word, isPerson: boolean, isTaken: (word: Word) => boolean): Word[] {
  const isNoun = (word: Word): boolean =>
    word !== NONE && tree.isA(word, NOMINAL) && !isTaken(word) && !tree.words.means(word, Lemma.time);
  const nouns: Word[] = [];
  let head = tree.head(name);
  // In "o diretor da empresa, Rui Lopes" a parser may hang the name on "empresa".
  const isMisplaced = isPerson && head !== NONE && tree.plays(head, Role.Nominal) && isNoun(tree.head(head));
  if (isMisplaced && nounTraits(tree, tree.head(head)) & ~nounTraits(tree, head) & Trait.Person) head = tree.head(head);
  if (isNoun(head) && head < name && !tree.has(name, Role.Conjunct)) {
    const preposition = tree.child(name, Role.Preposition);
    if (preposition === NONE) {
      const isBeside = tree.plays(name, Role.Nominal) && (nounTraits(tree, head) & CLASSES) !== 0;
      if (isBeside || tree.plays(name, Role.Apposition | Role.Name)) nouns.push(head);
    } else if (preposition === head + 1 && tree.words.is(preposition, Form.of) && nounTraits(tree, head) & Trait.Town)
      nouns.push(head);
  }
  const roles = Role.Apposition | Role.Compound;
  let child = tree.child(name, roles);
  for (let steps = 0; child !== NONE && steps < REACH; steps++, child = tree.next(child, roles)) {
    if (!isNoun(child) || tree.has(child, Role.Preposition)) continue;
    if (tree.plays(child, Role.Apposition) || nounTraits(tree, child) & CLASSES) nouns.push(child);
  }
  return nouns;
}

/** The class that a predicate gives its subject, or 0: "foi *ministra*", "*situa-se* no Minho", "tem mil *habitantes*". */
export function subjectClass(tree: Tree, predicate: Word): Traits {
  const attribute = tree.has(predicate, Role.Copula) ? predicate : tree.child(predicate, Role.Open);
  const isOwn = attribute === predicate || !tree.has(predicate, Role.Object);
  if (attribute !== NONE && isOwn && tree.isA(attribute, Pos.Noun) && isAttribute(tree, attribute))
    return nounTraits(tree, attribute) & CLASSES;
  const object = tree.child(predicate, Role.Object);
  const counted = object === NONE ? NONE : tree.child(object, Role.Nominal);
  const isSited = [predicate, object, counted].some(
    (word) => word !== NONE && predicateTraits(tree, word) & Trait.Sited,
  );
  return isSited ? Trait.Place : 0;
}
