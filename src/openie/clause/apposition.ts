import { NONE, type Word } from "../../input/conll/sentence.js";
import { AUXILIARIES, agree, Feature, NOMINAL, NUMBER, Pos, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { Mark } from "../../syntax/tree/punctuation.js";
import type { Tree } from "../../syntax/tree/tree.js";
import type { Context } from "./context.js";
import { remnantOf } from "./gapping.js";
import {
  INTRODUCERS,
  isDefinite,
  isIntroducedBy,
  isNegativeNominal,
  isPersonNoun,
  isSetOff,
  mayBePlural,
} from "./grammar.js";

// Which nouns name or describe another noun again.

export const isName = (tree: Tree, word: Word): boolean => tree.isA(word, Pos.Name);

/** A noun that a name can name: a person, or a kind of thing such as a firm or a film. */
const isNameable = (tree: Tree, noun: Word): boolean => isPersonNoun(tree, noun) || tree.words.means(noun, Lemma.kind);

/** In "a mulher de Trump, *Melania Trump*" and "a capital do estado, *Salvador*", the name is that of the first noun. */
function describedBy(tree: Tree, word: Word): Word {
  const head = tree.head(word);
  if (!isSetOff(tree, word)) return head;
  // "a ex-ministra Marta Quelhas, *candidata à câmara*".
  const name = tree.child(head, Role.Apposition);
  if (!isName(tree, word)) return name < word && isName(tree, name) && !isSetOff(tree, name) ? name : head;
  if (isPersonNoun(tree, head)) return head;
  let noun = head;
  for (let steps = 0; steps < 3 && tree.plays(noun, Role.Nominal) && isIntroducedBy(tree, noun, Form.of); steps++) {
    noun = tree.head(noun);
    if (
      tree.isA(noun, Pos.Noun) &&
      (isPersonNoun(tree, noun) || (isNameable(tree, noun) && !isNameable(tree, head) && isDefinite(tree, noun)))
    )
      return noun;
  }
  return head;
}

/** Whether a name after a comma is that of a common noun, and not the next item of a list or the region of a town. */
function isNameOf(tree: Tree, name: Word, noun: Word): boolean {
  const isPlural = mayBePlural(tree, noun);
  // "o Acórdão 2.634 - *TCU*".
  if (tree.marks.before(tree.start(name)) & Mark.Dash && !isPersonNoun(tree, noun)) return false;
  if (
    tree.has(name, Role.Conjunct) !== isPlural ||
    (!isPlural &&
      tree.next(name, Role.Conjunct | Role.Apposition) !== NONE &&
      isName(tree, tree.next(name, Role.Conjunct | Role.Apposition)))
  )
    return false;
  if (isPersonNoun(tree, noun)) return true;
  if (tree.has(noun, Role.Copula) || !tree.has(noun, Role.Determiner | Role.Possessor)) return false;
  // Between two nouns, nothing says which one is named.
  const followsName = isName(tree, tree.start(name) - 2);
  return isNameable(tree, noun)
    ? !followsName || isDefinite(tree, noun)
    : !followsName && !tree.plays(noun, Role.Nominal) && !tree.has(noun, Role.Nominal);
}

/** "o vocalista Ivo, *o guitarrista Rui*": a description with a name of its own is of someone else. */
export function bearsName(tree: Tree, noun: Word): boolean {
  const name = tree.child(noun, Role.Apposition | Role.Name);
  return isName(tree, name) && !isSetOff(tree, name) && isPersonNoun(tree, noun) && tree.isA(noun, Pos.Noun);
}

/**
 * Whether a common noun after a comma describes a name. In "na costa da Irlanda, *filha de Jean*" a place is no one's
 * daughter.
 */
function isDescriptionOf(tree: Tree, noun: Word, name: Word): boolean {
  // "Luís Gomes, *matrícula 8829*".
  if (bearsName(tree, noun) || (tree.isA(noun + 1, Pos.Number) && tree.end(noun) === noun + 1)) return false;
  return (
    !isPersonNoun(tree, noun) ||
    !(isIntroducedBy(tree, name, Form.locative) || (tree.plays(name, Role.Nominal) && isDefinite(tree, name)))
  );
}

/** "o estado do Maranhão, *Brasil*", "a província de Lugo, *comunidade da Galiza*": the second place holds the first. */
function isPlaceWithin(tree: Tree, word: Word, head: Word): boolean {
  if (tree.has(word, Role.Determiner) || isPersonNoun(tree, word) || isPersonNoun(tree, head)) return false;
  if (isIntroducedBy(tree, head, Form.locative) && isName(tree, head)) return true;
  const named = isName(tree, head) ? tree.head(head) : head;
  return tree.words.means(named, Lemma.place) && (named !== head || isName(tree, tree.child(head, Role.Nominal)));
}

/** Whether a noun and the one before its comma can be one thing, by which of them is a name and which a description. */
function areOneThing(tree: Tree, word: Word, head: Word): boolean {
  const isDescription = (noun: Word): boolean => !isName(tree, noun) || tree.words.means(noun, Lemma.title);
  if (isDescription(word) !== isDescription(head))
    return isDescription(word) ? isDescriptionOf(tree, word, head) : isNameOf(tree, word, head);
  // Of two names, only "Ivo, *o Bravo*" is safe.
  if (!isDescription(word)) return isDefinite(tree, word) && !isDefinite(tree, head) && !tree.has(head, Role.Conjunct);
  // Of two descriptions, one that is a title written as a name, or "o tejadilho, *uma peça de aço*".
  if (isName(tree, head) !== isName(tree, word)) return true;
  const isIndefinite = tree.childIn(word, Role.Determiner, Form.indefinite) !== NONE;
  return isIndefinite && isDefinite(tree, head) && !tree.has(head, Role.Nominal | Role.Copula);
}

/** "Vera Saldim, *diretora do hospital*". Not an age, a party tag, a place's region or the next item of a list. */
function isInApposition({ tree, words, marks }: Context, word: Word, head: Word): boolean {
  if (
    !tree.isA(word, NOMINAL) ||
    !tree.isA(head, NOMINAL) ||
    tree.has(word, INTRODUCERS | Role.Coordinator | Role.Orphan) ||
    (tree.isA(tree.start(word), Pos.Adverb) &&
      !words.means(tree.start(word), Lemma.time) &&
      !words.is(tree.start(word), Form.prefix))
  )
    return false;
  if (marks.parenthesis(word) !== marks.parenthesis(head) || marks.before(tree.start(word)) & Mark.Colon) return false;
  if (words.means(word, Lemma.time) || words.means(head, Lemma.time) || isNegativeNominal(tree, word)) return false;

  // "...; a filha, *uma mota*".
  if (marks.before(tree.start(head)) & Mark.Colon && !isName(tree, head) && !isName(tree, word)) return false;
  if (remnantOf(tree, head) === word || marks.parenthesis(word) !== NONE) return false;
  if (!areOneThing(tree, word, head)) return false;
  if (isPlaceWithin(tree, word, head)) return false;
  const isGroup = tree.has(word, Role.Conjunct) || tree.has(head, Role.Conjunct) || tree.plays(head, Role.Conjunct);
  const hasNumber = tree.isA(head, Pos.Noun) ? head : word;
  return isGroup || !tree.shows(hasNumber, Feature.Plural) || agree(tree.features(head), tree.features(word), NUMBER);
}

/** "o ministro *Ivo Sarmelo*", "a capital *Belgrado*": a name that follows its description with no comma. */
function isTitled({ tree, words }: Context, name: Word, head: Word): boolean {
  if (!isName(tree, name) || tree.has(name, INTRODUCERS | Role.Determiner) || tree.has(head, AUXILIARIES)) return false;
  if (tree.plays(name, Role.Name))
    return (
      words.means(head, Lemma.title) &&
      tree.isA(head, Pos.Noun) &&
      name === head + 1 &&
      tree.next(name, Role.Name) === NONE
    );
  if (!tree.plays(name, Role.Apposition) || words.is(head, Form.courtesy)) return false;
  if (isPersonNoun(tree, head)) return !tree.has(name, Role.Conjunct) || mayBePlural(tree, head);
  return tree.isA(head, Pos.Noun) && tree.shows(head, Feature.Singular) && words.means(head, Lemma.kind);
}

/** The noun that an apposition names or describes again, if it does. */
export function apposedTo(context: Context, word: Word): Word {
  const { tree } = context;
  if (word < tree.head(word)) return NONE;
  const head = describedBy(tree, word);
  const isApposed =
    tree.plays(word, Role.Apposition) && isSetOff(tree, word)
      ? isInApposition(context, word, head)
      : isTitled(context, word, head);
  return isApposed ? head : NONE;
}
