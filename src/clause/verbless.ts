import { NONE, type Word } from "../conll/sentence.js";
import { Form, Lemma, Supplied } from "../patterns/word-lists.js";
import { agree, Feature, NOMINAL, NUMBER, Pos, Role } from "../tree/categories.js";
import { Mark } from "../tree/punctuation.js";
import type { Tree } from "../tree/tree.js";
import { Argument, antecedentArgument, Clause, Link } from "./clause.js";
import type { Context } from "./context.js";
import { INTRODUCERS, isNegativeNominal, isPredicate, isSetOff } from "./grammar.js";
import { supplied } from "./phrase.js";
import { type Rule, rule } from "./rule.js";
import { describe } from "./stance.js";

const APPOSITION = rule("verbless.apposition");
const TITLE = rule("verbless.title");
const POSSESSIVE = rule("verbless.possessive");

/** The roles of the words that may give a fact with no verb. */
export const VERBLESS_ROLES: number = Role.Apposition | Role.Compound | Role.Name | Role.Possessor;

interface Fact {
  readonly rule: Rule;
  readonly subject: Argument;
  readonly other: Argument;
}

const isName = (tree: Tree, word: Word): boolean => tree.isA(word, Pos.Name);

/** "Vera Saldim, *diretora do hospital*". Not an age, a party tag, a place's region or the next item of a list. */
function apposition({ tree, words, marks }: Context, word: Word, head: Word): Fact | null {
  if (
    !tree.isA(word, NOMINAL) ||
    !tree.isA(head, NOMINAL) ||
    tree.has(word, INTRODUCERS | Role.Coordinator | Role.Orphan)
  )
    return null;
  if (marks.parenthesis(word) !== marks.parenthesis(head) || marks.before(tree.start(word)) & Mark.Colon) return null;
  if (words.means(word, Lemma.time) || words.means(head, Lemma.time) || isNegativeNominal(tree, word)) return null;
  const isDescription = (noun: Word): boolean => !isName(tree, noun) || words.means(noun, Lemma.title);
  if (!isDescription(head) && !isDescription(word) && !tree.has(word, Role.Determiner)) return null;
  if (!isName(tree, head) && !isName(tree, word) && !tree.has(word, Role.Determiner)) return null;
  const isGroup = tree.has(word, Role.Conjunct) || tree.has(head, Role.Conjunct) || tree.plays(head, Role.Conjunct);
  const hasNumber = tree.isA(head, Pos.Noun) ? head : word;
  if (!isGroup && tree.shows(hasNumber, Feature.Plural) && !agree(tree.features(head), tree.features(word), NUMBER))
    return null;
  return { rule: APPOSITION, subject: antecedentArgument(head, word), other: new Argument(word) };
}

/** "o ministro *Ivo Sarmelo*", "*President* Bush". */
function title({ tree, words, profile }: Context, word: Word, head: Word): Fact | null {
  if (!profile.titles) return null;
  if (word < head) {
    if (!isName(tree, head) || !words.means(word, Lemma.title) || words.is(word, Form.courtesy)) return null;
    const name = new Argument(head);
    name.omitted = word;
    name.bearer = NONE;
    return { rule: TITLE, subject: name, other: new Argument(word) };
  }
  if (!isName(tree, word) || tree.has(word, INTRODUCERS | Role.Determiner) || !words.means(head, Lemma.title))
    return null;
  if (
    tree.plays(word, Role.Name) &&
    (tree.child(head, Role.Name) !== word || tree.next(word, Role.Name) !== NONE || word !== head + 1)
  )
    return null;
  return { rule: TITLE, subject: new Argument(word), other: antecedentArgument(head, word) };
}

/** "*the town's* mayor". */
function possessive({ tree, profile }: Context, word: Word, head: Word): Fact | null {
  if (!profile.possessives || !tree.isA(word, NOMINAL) || !tree.isA(head, Pos.Noun) || word > head) return null;
  const owner = antecedentArgument(word, tree.child(word, Role.Preposition));
  return { rule: POSSESSIVE, subject: owner, other: antecedentArgument(head, word) };
}

/** The fact that a word states of its head with no verb, if it states one. */
export function verblessClause(context: Context, word: Word, governor: Clause | null): Clause | null {
  const { tree, words } = context;
  const head = tree.head(word);
  if (words.language.supplied[Supplied.is] === "" || isPredicate(tree, word)) return null;
  let fact: Fact | null;
  if (tree.plays(word, Role.Possessor)) fact = possessive(context, word, head);
  else if (tree.plays(word, Role.Apposition) && word > head && isSetOff(tree, word))
    fact = apposition(context, word, head);
  else fact = title(context, word, head);
  if (fact === null) return null;

  const clause = new Clause(word, governor);
  const { subject, other } = fact;
  const isPlural =
    tree.shows(subject.head, Feature.Plural) &&
    (tree.isA(subject.head, Pos.Noun) || tree.shows(other.head, Feature.Plural));
  clause.link = Link.Verbless;
  clause.verbal = false;
  clause.antecedent = head;
  clause.modifier = word;
  clause.subject = subject;
  if (fact.rule === POSSESSIVE) {
    clause.verb = supplied(isPlural ? Supplied.have : Supplied.has);
    clause.object = other;
  } else {
    clause.verb = supplied(isPlural ? Supplied.are : Supplied.is);
    clause.attribute = other;
  }
  clause.rules.push(fact.rule);
  describe(context, clause, governor);
  return clause;
}
