import { NONE, type Word } from "../../input/conll/sentence.js";
import { NOMINAL, Pos, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { opensWithDigit } from "../../syntax/tree/punctuation.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { ADVERB_COMPLEMENTS, markHedged } from "./adverbs.js";
import { isComposed, isJuxtaposed, isPurposeAfterObject, isQuotedBy, isSpeechTag } from "./attachment.js";
import { Argument, type Clause, omit, Shape } from "./clause.js";
import { absorb } from "./composition.js";
import type { Context } from "./context.js";
import { INTRODUCERS, isIntroducedBy, isPredicate, isSetOff, isTensed } from "./grammar.js";
import { isMeasure } from "./modifiers.js";
import { holds } from "./phrase.js";
import { isRelativeWord, resolve } from "./relative.js";
import { namesSource } from "./reports.js";
import { rule } from "./rule.js";
import { ownSubject } from "./subject.js";
import { isClitic } from "./verb.js";

// What each dependent of a predicate is to its clause, by its label and its shape.

const DITRANSITIVE = rule("argument.ditransitive");
const CONNECTIVE = rule("trim.connective");
const RANGE = rule("argument.range");

/** "à medida que", "quando": function words whose clause or noun the parser hung elsewhere. */
export function isEmpty(tree: Tree, word: Word): boolean {
  const last = tree.end(word);
  if (tree.isA(last, NOMINAL | Pos.Adjective | Pos.Number)) return false;
  if (
    word < tree.head(word) &&
    tree.plays(tree.head(word), Role.Relative | Role.Attributive | Role.Conjunct | Role.Open) &&
    isRelativeWord(tree, word)
  )
    return false;
  if (tree.isA(last, Pos.Subordinator | Pos.Coordinator) || tree.words.is(last, Form.complementiser))
    return !tree.words.is(last, Form.demonstrative);
  return tree.isA(last, Pos.Preposition)
    ? !tree.words.language.grammar.strandsPrepositions
    : tree.words.is(last, Form.habit);
}

export function addComplement(context: Context, clause: Clause, word: Word, shape?: number): void {
  const { tree, words } = context;
  const start = tree.start(word);
  if (words.expression(start, Form.hedge) >= tree.end(word)) {
    markHedged(clause); // "ao que parece"
    return;
  }
  if (words.expression(start, Form.connective) >= tree.end(word)) {
    omit(clause, CONNECTIVE, word);
    return;
  }
  // In "*com relação* à ré", the parse has cut a preposition in two.
  if (
    namesSource(tree, word) ||
    isEmpty(tree, word) ||
    words.expression(start, Form.compoundPreposition) > tree.end(word)
  )
    return;
  clause.undivided ||= start !== word && words.opens(start, Form.exception);
  const previous = clause.complements.at(-1);
  if (previous !== undefined && tree.end(previous.head) + 1 === start && isRange(context, previous.head, word)) {
    previous.annex = word;
    clause.rules.push(RANGE);
    return;
  }
  const complement = resolve(context, clause, word, shape);
  if (complement !== null) clause.complements.push(complement);
}

/** "de 1990 a 1995", "from 5% to 8%". */
function isRange({ tree, words }: Context, from: Word, to: Word): boolean {
  const isAmount = (word: Word): boolean =>
    tree.isA(word, Pos.Number | Pos.Symbol) || opensWithDigit(tree.sentence, word) || words.means(word, Lemma.time);
  return (
    isAmount(from) &&
    isAmount(to) &&
    isIntroducedBy(tree, from, Form.rangeStart) &&
    isIntroducedBy(tree, to, Form.rangeEnd)
  );
}

function addObject(context: Context, clause: Clause, word: Word): void {
  const { tree } = context;
  const isClause = tree.plays(word, Role.Clause) || (isPredicate(tree, word) && !tree.has(word, Role.Determiner));
  const object = resolve(context, clause, word, isClause ? Shape.Clause : Shape.Nominal);
  if (object === null) {
    // "o que ele vendeu em Lisboa": without its object, the verb would say something else.
    clause.silence ??= "no-antecedent";
  } else if (isClause && clause.object !== null && clause.object.omitted !== NONE) {
    // "o homem que a vítima diz que roubou o carro": the antecedent belongs to the lower clause.
    clause.silence ??= "no-antecedent";
  } else if (clause.object === null) {
    clause.object = object;
  } else if (
    tree.has(word, Role.Preposition) ||
    clause.object.head > word ||
    clause.object.shape === Shape.Clause ||
    isSetOff(tree, word)
  ) {
    addComplement(context, clause, word, object.shape);
  } else {
    // "gave *Mary* a book", "avisou *o cliente* que sairia".
    absorb(context, clause, clause.object);
    clause.object = object;
    clause.rules.push(DITRANSITIVE);
  }
}

function addAdverbial(context: Context, clause: Clause, word: Word): void {
  const { tree, words, profile } = context;
  if (!isPredicate(tree, word)) {
    // Under negation a bare adjective narrows the claim too: "não resolve tudo *sozinha*".
    const narrows = clause.negated && word > clause.predicate && !isSetOff(tree, word);
    if ((narrows || tree.has(word, INTRODUCERS)) && !tree.has(word, Role.Subject)) addComplement(context, clause, word);
  } else if (words.means(word, Lemma.existential) && words.means(tree.child(word, Role.Object), Lemma.time)) {
    addComplement(context, clause, word, Shape.Clause); // "há dois anos"
  } else if (profile.adverbialClauses !== "none" && tree.has(word, INTRODUCERS | Role.Adverb)) {
    // A clause that a comma sets off is a fact of its own, unless it is a condition.
    const isBound = word > clause.predicate ? !isSetOff(tree, word) : isIntroducedBy(tree, word, Form.habit);
    const isIntroduced =
      (isBound || isIntroducedBy(tree, word, Form.condition)) &&
      (tree.has(word, INTRODUCERS) || words.is(tree.start(word), Form.interrogative));
    const isInfinitive =
      !isTensed(tree, word) && tree.has(word, INTRODUCERS) && !isIntroducedBy(tree, word, Form.condition);
    if (isInfinitive || (isIntroduced && profile.adverbialClauses === "all"))
      addComplement(context, clause, word, Shape.Clause);
  }
}

function addOpenComplement(context: Context, clause: Clause, word: Word): void {
  const { tree } = context;
  if (!isPredicate(tree, word) && tree.plays(word, Role.Open)) {
    if (isSetOff(tree, word) && !tree.has(word, INTRODUCERS)) return;
    if (tree.has(word, INTRODUCERS) || clause.attribute !== null) addComplement(context, clause, word);
    else clause.attribute = new Argument(word);
  } else if (isComposed(context, word)) {
    return;
  } else if (isSetOff(tree, word) ? !isTensed(tree, word) : isPurposeAfterObject(tree, word)) {
    addAdverbial(context, clause, word);
  } else if (!isSpeechTag(tree, word) && !isJuxtaposed(tree, word)) {
    addObject(context, clause, word);
  }
}

/** Gives a child of the predicate its place in the clause, if it has one. */
export function addChild(context: Context, clause: Clause, child: Word): void {
  const { tree, words } = context;
  const { predicate, verbal } = clause;
  if (child === clause.subject?.head) return;
  switch (tree.role(child)) {
    // "as áreas *que* eles ocupam": of two subjects, one is the object.
    case Role.Subject:
      if (
        verbal &&
        !clause.passive &&
        clause.subject?.omitted === NONE &&
        !tree.has(predicate, Role.Object | Role.Clause | Role.Open)
      ) {
        const isObject =
          child > predicate ? !isSetOff(tree, child) && clause.subject.head < predicate : isRelativeWord(tree, child);
        if (
          isObject &&
          child !== ownSubject(context, clause) &&
          !isClitic(tree, child) &&
          !tree.has(child, Role.Preposition)
        )
          addObject(context, clause, child);
      }
      break;
    case Role.Object:
    case Role.Indirect:
      if (isClitic(tree, child)) break;
      if (
        !verbal ||
        (tree.has(child, Role.Preposition) && (tree.plays(child, Role.Indirect) || tree.has(predicate, Role.Clause)))
      )
        addComplement(context, clause, child);
      else addObject(context, clause, child);
      break;
    case Role.Nominal:
      if (
        verbal ||
        (child < clause.inflected && clause.inflected < predicate) ||
        (tree.isA(predicate, Pos.Adjective) &&
          !isIntroducedBy(tree, child, Form.comparison) &&
          !isMeasure(tree, predicate, child))
      )
        addComplement(context, clause, child);
      break;
    case Role.Oblique:
    case Role.Agent:
      if (isClitic(tree, child) || (!verbal && isMeasure(tree, predicate, child))) break;
      if (isPredicate(tree, child) && isTensed(tree, child)) addAdverbial(context, clause, child);
      else if (verbal || !isIntroducedBy(tree, child, Form.comparison)) addComplement(context, clause, child);
      break;
    case Role.Adverb:
      if (holds(clause.verb, child)) break;
      if (tree.has(child, ADVERB_COMPLEMENTS) || words.is(child, Form.relativePlace)) {
        if (isPredicate(tree, child) || tree.has(child, Role.Subject)) addAdverbial(context, clause, child);
        else if (verbal || child > predicate || child < clause.inflected) addComplement(context, clause, child);
      }
      break;
    case Role.Adverbial:
      if (isComposed(context, child)) break;
      if (verbal || !isIntroducedBy(tree, child, Form.comparison)) addAdverbial(context, clause, child);
      break;
    case Role.Parataxis:
      if (isQuotedBy(tree, child, predicate) && clause.object === null)
        clause.object = new Argument(child, Shape.Clause);
      break;
    case Role.Clause:
    case Role.Open:
      if (verbal) addOpenComplement(context, clause, child);
      else if (!isComposed(context, child) && !isSpeechTag(tree, child))
        addComplement(context, clause, child, Shape.Clause);
      break;
  }
}
