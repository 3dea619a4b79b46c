import { NONE, type Word } from "../../input/conll/sentence.js";
import { AUXILIARIES, agree, Feature, NOMINAL, NUMBER, Pos, Role, type Roles } from "../../language/categories.js";
import { Form, Lemma, Supplied } from "../../language/word-lists.js";
import { Mark } from "../../syntax/tree/punctuation.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { Argument, antecedentArgument, Clause, Link } from "./clause.js";
import type { Context } from "./context.js";
import { remnantOf } from "./gapping.js";
import {
  INTRODUCERS,
  isDefinite,
  isIntroducedBy,
  isNegativeNominal,
  isPersonNoun,
  isPredicate,
  isSetOff,
  mayBePlural,
} from "./grammar.js";
import { supplied } from "./phrase.js";
import { type Rule, rule } from "./rule.js";
import { describe } from "./stance-description.js";

const APPOSITION = rule("verbless.apposition");
const TITLE = rule("verbless.title");
const POSSESSIVE = rule("verbless.possessive");

/** The roles of the words that may give a fact with no verb. */
export const VERBLESS_ROLES: Roles = Role.Apposition | Role.Compound | Role.Name | Role.Possessor;

interface Fact {
  readonly rule: Rule;
  readonly subject: Argument;
  readonly other: Argument;
}

const isName = (tree: Tree, word: Word): boolean => tree.isA(word, Pos.Name);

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

/** Whether a common noun after a comma describes a name. In "na costa da Irlanda, *filha de Jean*" a place is no one's daughter. */
function isDescriptionOf(tree: Tree, noun: Word, name: Word): boolean {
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

/** "Vera Saldim, *diretora do hospital*". Not an age, a party tag, a place's region or the next item of a list. */
function isInApposition({ tree, words, marks }: Context, word: Word, head: Word): boolean {
  if (
    !tree.isA(word, NOMINAL) ||
    !tree.isA(head, NOMINAL) ||
    tree.has(word, INTRODUCERS | Role.Coordinator | Role.Orphan)
  )
    return false;
  if (marks.parenthesis(word) !== marks.parenthesis(head) || marks.before(tree.start(word)) & Mark.Colon) return false;
  if (words.means(word, Lemma.time) || words.means(head, Lemma.time) || isNegativeNominal(tree, word)) return false;
  const isDescription = (noun: Word): boolean => !isName(tree, noun) || words.means(noun, Lemma.title);
  if (remnantOf(tree, head) === word || marks.parenthesis(word) !== NONE) return false;
  // Of two descriptions, only "o tejadilho, *uma peça de aço*" is safe; of two names, only "Ivo, *o Bravo*".
  const fits = isDescription(word)
    ? !isDescription(head)
      ? isDescriptionOf(tree, word, head)
      : (tree.childIn(word, Role.Determiner, Form.indefinite) !== NONE &&
          isDefinite(tree, head) &&
          !tree.has(head, Role.Nominal | Role.Copula)) ||
        isName(tree, head) !== isName(tree, word)
    : isDescription(head)
      ? isNameOf(tree, word, head)
      : isDefinite(tree, word) && !isDefinite(tree, head) && !tree.has(head, Role.Conjunct);
  if (!fits) return false;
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
  if (!words.means(word, Lemma.title) && !tree.isA(word, Pos.Noun)) return null;
  const name = new Argument(head);
  name.bearer = NONE;
  name.from = tree.end(word) + 1;
  if (tree.child(head, Role.Preposition) > head) name.omitted = tree.child(head, Role.Preposition);
  const role = new Argument(head);
  role.bearer = NONE;
  role.to = tree.end(word);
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
  if (tree.marks.parenthesis(word) !== NONE || !tree.isA(host.predicate, Pos.Noun)) return null;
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
