import { NONE, type Word } from "../../input/conll/sentence.js";
import {
  AUXILIARIES,
  Feature,
  type Features,
  NON_FINITE,
  NUMBER,
  Pos,
  Role,
  type Roles,
  VERBAL,
} from "../../language/categories.js";
import { Form, type FormList, Lemma } from "../../language/word-lists.js";
import { Mark, PAUSES } from "../../syntax/tree/punctuation.js";
import { REACH, type Tree } from "../../syntax/tree/tree.js";

// Questions about the tree that several rules ask.

export const INTRODUCERS: Roles = Role.Preposition | Role.Marker;
const CLAUSE_ARGUMENTS = Role.Object | Role.Oblique | Role.Agent | Role.Subject;
const FUNCTION_ROLES = AUXILIARIES | INTRODUCERS | Role.Fixed | Role.Name | Role.Compound | Role.Determiner;

/** "o grupo *liderado* pelo sindicato", which a tagger may call an adjective. */
function isTaggedParticiple(tree: Tree, word: Word): boolean {
  const complement = tree.child(word, CLAUSE_ARGUMENTS | Role.Nominal);
  return complement > word && tree.shows(word, Feature.Participle) && !isIntroducedBy(tree, complement, Form.of);
}

/** Whether a word heads a clause: a verb, or the attribute of a copula. */
export function isPredicate(tree: Tree, word: Word): boolean {
  if (tree.plays(word, FUNCTION_ROLES)) return false;
  if (tree.has(word, AUXILIARIES)) return true;
  if (tree.isA(word, VERBAL)) {
    if (tree.plays(word, Role.Adjective)) return tree.has(word, CLAUSE_ARGUMENTS);
    return tree.start(word) !== word || !tree.words.is(word, Form.verbalPreposition);
  }
  if (
    tree.isA(word, Pos.Adjective) &&
    tree.plays(word, Role.Adjective | Role.Attributive) &&
    isTaggedParticiple(tree, word)
  )
    return true;
  // "Abel Fontoura, *natural* de Tavira".
  if (tree.plays(word, Role.Adjective) && tree.has(word, Role.Nominal | Role.Oblique) && word > tree.head(word))
    return isSetOff(tree, word) && tree.words.means(word, Lemma.incomplete);
  if (tree.isA(word, Pos.Adjective) && tree.plays(word, Role.Attributive))
    return tree.has(word, Role.Agent) || (tree.has(word, CLAUSE_ARGUMENTS) && isSetOff(tree, word));
  // A verb that the tagger took for a noun.
  return tree.has(word, Role.Subject) && tree.has(word, Role.Object | Role.Clause | Role.Open);
}

/** The word that shows a predicate's tense: its first auxiliary, or itself. */
export function inflectedWord(tree: Tree, predicate: Word): Word {
  return tree.child(predicate, AUXILIARIES) || predicate;
}

/** "*Foi* o Rui *que* pintou o teto": the copula only gives emphasis, and the verb has its own tense. */
export function isCleft(tree: Tree, predicate: Word): boolean {
  if (!tree.has(predicate, AUXILIARIES) || !tree.isA(predicate, Pos.Verb) || !tree.shows(predicate, Feature.Finite))
    return false;
  return (
    tree.words.language.grammar.clefts &&
    tree.words.means(tree.child(predicate, AUXILIARIES), Lemma.copula) &&
    tree.has(predicate, Role.Marker | Role.Expletive)
  );
}

export function isTensed(tree: Tree, predicate: Word): boolean {
  const features = tree.features(inflectedWord(tree, predicate));
  if (features & Feature.Finite) return true;
  return (features & NON_FINITE) === 0 && tree.has(predicate, Role.Subject | AUXILIARIES);
}

/** Whether a comma, dash or bracket stands before a word's subtree. */
export function isSetOff(tree: Tree, word: Word): boolean {
  return (tree.marks.before(tree.start(word)) & (PAUSES | Mark.OpenBracket)) !== 0;
}

/** Whether the preposition or conjunction that introduces a word opens an item of a `Form` list. */
export function isIntroducedBy(tree: Tree, word: Word, list: FormList): boolean {
  if (tree.childIn(word, INTRODUCERS, list) !== NONE) return true;
  const start = tree.start(word);
  return start !== word && !tree.plays(start, Role.Subject | Role.Object | Role.Expletive | Role.Determiner)
    ? tree.words.opens(start, list)
    : false;
}

/** Whether a word negates its head. The *não* of *não só* does not. */
export function isNegation(tree: Tree, word: Word): boolean {
  const negates =
    tree.words.is(word, Form.negation) || (tree.plays(word, Role.Adverb) && tree.shows(word, Feature.Negative));
  return negates && !tree.words.opens(word, Form.notOnly);
}

/** Whether *nem... nem* joins an argument's conjuncts, so that the clause is denied of each. */
export function isDeniedOfEach(tree: Tree, head: Word): boolean {
  let child = tree.child(head, Role.Conjunct);
  for (let steps = 0; child !== NONE && steps < REACH; steps++, child = tree.nextSibling(child)) {
    if (!tree.plays(child, Role.Conjunct)) continue;
    if (tree.childIn(child, Role.Coordinator | Role.Adverb, Form.nor) !== NONE) return true;
  }
  return false;
}

/** "nenhum passageiro", "ninguém", "not one vote". */
export function isNegativeNominal(tree: Tree, head: Word): boolean {
  if (tree.isA(head, Pos.Pronoun | Pos.Determiner) && tree.words.is(head, Form.negativeQuantifier)) return true;
  const start = tree.start(head);
  if (start === head || isDeniedOfEach(tree, head)) return false;
  if (tree.childIn(head, Role.Determiner, Form.negativeQuantifier) !== NONE) return true;
  return tree.plays(start, Role.Adverb) && isNegation(tree, start) && !tree.has(head, AUXILIARIES);
}

/** "todos os alunos", "cada sócio", "few doctors", "nobody". */
export function isQuantified(tree: Tree, head: Word): boolean {
  if (tree.isA(head, Pos.Pronoun | Pos.Determiner) && tree.words.is(head, Form.universal)) return true;
  return (
    tree.childIn(head, Role.Determiner | Role.Adjective | Role.Adverb, Form.universal) !== NONE ||
    isNegativeNominal(tree, head)
  );
}

/** "*o* navio", "*the* city". */
export function isDefinite(tree: Tree, noun: Word): boolean {
  return tree.childIn(noun, Role.Determiner, Form.definite) !== NONE;
}

/** A title or a term of kinship: "ministro", "irmã". */
export function isPersonNoun({ words }: Tree, noun: Word): boolean {
  return words.means(noun, Lemma.title) || words.means(noun, Lemma.kin);
}

/** The person and number of a noun phrase. */
export function agreementOf(tree: Tree, head: Word): Features {
  const features = tree.features(head);
  if (tree.has(head, Role.Conjunct) || (tree.has(head, Role.Nominal) && tree.words.means(head, Lemma.quantity)))
    return 0;
  return tree.isA(head, Pos.Noun | Pos.Name) ? features | Feature.Third : features;
}

/** "o *primeiro* navio", "the *largest* city". */
export function isSelective(tree: Tree, noun: Word): boolean {
  const roles = Role.Adjective | Role.Determiner | Role.Number;
  for (let child = tree.child(noun, roles); child !== NONE; child = tree.next(child, roles)) {
    if (tree.words.means(child, Lemma.selective) || tree.shows(child, Feature.Superlative)) return true;
    if (tree.words.means(tree.child(child, Role.Adverb), Lemma.selective)) return true;
  }
  return false;
}

/** Where a parse has no features, a noun that ends in *s* may be plural in any of our languages. */
export function mayBePlural(tree: Tree, noun: Word): boolean {
  const number = tree.features(noun) & NUMBER;
  return number === 0
    ? tree.isA(noun, Pos.Noun) && (tree.sentence.final(noun) | 0x20) === 0x73
    : number !== Feature.Singular;
}

export function lastAuxiliary(tree: Tree, predicate: Word): Word {
  let last = NONE;
  for (let child = tree.child(predicate, AUXILIARIES); child !== NONE; child = tree.next(child, AUXILIARIES))
    last = child;
  return last;
}

/** The value of a word of three or four digits. 0 for any other word. */
export function yearOf({ sentence }: Tree, word: Word): number {
  const size = sentence.formSize(word);
  if (size < 3 || size > 4 || sentence.initial(word) < 0x31 || sentence.initial(word) > 0x39) return 0;
  const form = sentence.field(word, sentence.layout.form);
  return /^\d+$/.test(form) ? Number(form) : 0;
}
