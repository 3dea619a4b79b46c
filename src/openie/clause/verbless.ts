import { NONE, type Word } from "../../input/conll/sentence.js";
import { AUXILIARIES, Feature, NOMINAL, Pos, Role, type Roles } from "../../language/categories.js";
import { Form, Lemma, Supplied } from "../../language/word-lists.js";
import { Mark } from "../../syntax/tree/punctuation.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { apposedTo, bearsName, isName } from "./apposition.js";
import { Argument, antecedentArgument, Clause, Link, Stance } from "./clause.js";
import type { Context } from "./context.js";
import { INTRODUCERS, isPersonNoun, isPredicate, isSetOff } from "./grammar.js";
import { supplied } from "./phrase.js";
import { type Rule, rule } from "./rule.js";
import { describe } from "./stance-description.js";

const APPOSITION = rule("verbless.apposition");
const TITLE = rule("verbless.title");
const FRONTED = rule("verbless.fronted");
const POSSESSIVE = rule("verbless.possessive");

/** The roles of the words that may give a fact with no verb. */
export const VERBLESS_ROLES: Roles = Role.Apposition | Role.Compound | Role.Name | Role.Possessor;

interface Fact {
  readonly rule: Rule;
  readonly subject: Argument;
  readonly other: Argument;
}

function apposition(context: Context, word: Word): Fact | null {
  const { tree, profile } = context;
  const head = apposedTo(context, word);
  if (head === NONE) return null;
  const before = antecedentArgument(head, word);
  const after = new Argument(word);
  if (isSetOff(tree, word)) return { rule: APPOSITION, subject: before, other: after };
  if (profile.titles === "none") return null;
  if (profile.titles === "as-written") return { rule: TITLE, subject: before, other: after };

  // (Ivo Sarmelo, é, ministro), not (Ivo Sarmelo, é, o ministro).
  before.from = tree.childIn(head, Role.Determiner, Form.definite) + 1;
  return { rule: TITLE, subject: after, other: before };
}

/** The last word of "Ri Yong-ho", which leaves out what follows the name: "*in Singapore*", "*and Kim*". */
function endOfName(tree: Tree, head: Word): Word {
  let last = head;
  for (let child = tree.child(head, Role.Name); child !== NONE; child = tree.next(child, Role.Name))
    last = Math.max(last, tree.end(child));
  return last;
}

/** "*President* Bush", where the title hangs from the name. */
function title({ tree, words, profile }: Context, word: Word, head: Word): Fact | null {
  if (profile.titles === "none" || !isName(tree, head) || !isPersonNoun(tree, word)) return null;
  // In "*Governor*-General" and "*Secretary* General", the title goes on.
  const next = tree.end(word) + 1;
  if (
    tree.marks.kind(next) !== 0 ||
    (next !== head && words.means(next, Lemma.title)) ||
    words.means(head, Lemma.title)
  )
    return null;
  if (!words.means(word, Lemma.title) && (!tree.isA(word, Pos.Noun) || tree.start(head) === word)) return null;
  const name = new Argument(head);
  name.bearer = NONE;
  name.from = tree.end(word) + 1;
  name.to = endOfName(tree, head);
  const role = new Argument(head);
  role.bearer = NONE;
  role.to = tree.end(word);
  role.from = tree.child(head, Role.Coordinator) + 1;
  if (role.from > word) return null;
  return { rule: TITLE, subject: name, other: role };
}

/** "*the town's* mayor". */
function possessive({ tree, profile }: Context, word: Word, head: Word): Fact | null {
  if (!profile.possessives || !tree.isA(word, NOMINAL) || !tree.isA(head, Pos.Noun) || word > head) return null;
  const owner = antecedentArgument(word, tree.child(word, Role.Preposition));
  const owned = new Argument(head);
  owned.bearer = NONE;
  owned.from = tree.end(word) + 1;
  return { rule: POSSESSIVE, subject: owner, other: owned };
}

/** "Brian Greene é um físico, *professor em Columbia*": a second description of a person is one more attribute. */
function secondAttribute({ tree }: Context, word: Word, host: Clause): Clause | null {
  if (
    host.verbal ||
    host.negated ||
    host.subject === null ||
    host.silence !== null ||
    !tree.plays(word, Role.Apposition)
  )
    return null;
  if (!tree.isA(word, Pos.Noun) || !isPersonNoun(tree, word) || !isSetOff(tree, word) || tree.has(word, INTRODUCERS))
    return null;
  if (tree.marks.parenthesis(word) !== NONE || !tree.isA(host.predicate, Pos.Noun) || bearsName(tree, word))
    return null;
  const clause = new Clause(word, host);
  const { subject, verb, stance, source } = host;
  Object.assign(clause, {
    link: Link.Verbless,
    verbal: false,
    subject,
    verb,
    stance,
    source,
    attribute: new Argument(word),
  });
  clause.rules.push(APPOSITION);
  return clause;
}

/**
 * "*Filho de um pescador*, Rui estudou em Faro", "*Natural de Faro*, ...": a description that opens the sentence is of
 * its subject.
 */
export function frontedDescription({ tree, words, marks }: Context, host: Clause): Clause | null {
  const subject = host.subject?.head ?? NONE;
  if (
    subject > host.inflected ||
    !tree.isA(subject, Pos.Name | Pos.Pronoun) ||
    words.language.supplied[Supplied.is] === ""
  )
    return null;
  const before = tree.firstChild(host.predicate);
  const word = before === subject ? tree.firstChild(subject) : before;
  if (
    word === NONE ||
    word > subject ||
    marks.rank(tree.start(word)) !== 1 ||
    (marks.after(tree.end(word)) & Mark.Comma) === 0
  )
    return null;
  if (
    tree.has(word, INTRODUCERS | AUXILIARIES | Role.Apposition) ||
    !tree.has(word, Role.Nominal | Role.Oblique) ||
    isPredicate(tree, word)
  )
    return null;
  if (!isPersonNoun(tree, word) && !words.means(word, Lemma.incomplete)) return null;
  const clause = new Clause(word, host);
  Object.assign(clause, { link: Link.Verbless, verbal: false, subject: host.subject, verb: supplied(Supplied.is) });
  clause.attribute = new Argument(word);
  clause.stance = host.sharedStance & Stance.Attributed;
  clause.source = host.source;
  clause.rules.push(FRONTED);
  return clause;
}

/** The fact that a word states of its head with no verb, if it states one. */
export function verblessClause(context: Context, word: Word, governor: Clause | null): Clause | null {
  const { tree, words } = context;
  const head = tree.head(word);
  if (words.language.supplied[Supplied.is] === "" || isPredicate(tree, word)) return null;
  const attribute = governor?.predicate === head ? secondAttribute(context, word, governor) : null;
  if (attribute !== null) return attribute;
  let fact: Fact | null;
  if (tree.plays(word, Role.Possessor)) fact = possessive(context, word, head);
  else fact = word > head ? apposition(context, word) : title(context, word, head);
  if (fact === null) return null;

  const clause = new Clause(word, governor);
  const { subject, other } = fact;
  const isPlural =
    (tree.shows(subject.head, Feature.Plural) && tree.isA(subject.head, Pos.Noun)) ||
    ((tree.shows(subject.head, Feature.Plural) || tree.has(subject.head, Role.Conjunct)) &&
      tree.shows(other.head, Feature.Plural));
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
