import { NONE, type Word } from "../../input/conll/sentence.js";
import { AUXILIARIES, Feature, Pos, Role, type Roles, VERBAL } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { Mark, PAUSES } from "../../syntax/tree/punctuation.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { isHedge } from "./adverbs.js";
import { type Argument, type Clause, Shape } from "./clause.js";
import type { Context } from "./context.js";
import { isGapped } from "./gapping.js";
import {
  INTRODUCERS,
  inflectedWord,
  isDefinite,
  isIntroducedBy,
  isNegation,
  isPredicate,
  isQuantified,
  isSelective,
  isSetOff,
  isTensed,
  lastAuxiliary,
  mayBePlural,
} from "./grammar.js";
import { isRelativeWord, relativePronoun } from "./relative.js";
import { namesSource } from "./reports.js";
import { onlyRestricts } from "./restriction.js";
import { type Rule, rule } from "./rule.js";

// Which dependents of a noun stay in its constituent.

const OF_THE_CLAUSE =
  AUXILIARIES |
  Role.Subject |
  Role.Expletive |
  Role.Clause |
  Role.Open |
  Role.Agent |
  Role.Object |
  Role.Indirect |
  Role.Loose;

const OPENERS = Role.Adverb | Role.Nominal | Role.Oblique | Role.Adverbial | Role.Attributive | Role.Loose;

/** "é *100 por cento* indiano", "is *two metres* tall". */
export function isMeasure(tree: Tree, head: Word, child: Word): boolean {
  return (
    child < head &&
    child > lastAuxiliary(tree, head) &&
    tree.end(child) + 1 === head &&
    !tree.has(child, Role.Preposition)
  );
}

/** The head of a copular clause has children of two kinds: those of the clause, and those of the attribute. */
export function belongsToAttribute({ tree }: Context, head: Word, child: Word): boolean {
  // "es *como* una radio" does not say that it is one.
  if (tree.plays(child, Role.Marker))
    return child > lastAuxiliary(tree, head) && child < head && tree.words.is(child, Form.as);
  if (tree.plays(child, OF_THE_CLAUSE)) return false;
  if (
    tree.plays(child, Role.Oblique | Role.Adverbial) ||
    (tree.plays(child, Role.Nominal) && tree.isA(head, Pos.Adjective))
  ) {
    return isIntroducedBy(tree, child, Form.comparison) || isMeasure(tree, head, child);
  }
  const copula = lastAuxiliary(tree, head);
  if (copula < head && child < copula) return false;
  if (!tree.plays(child, Role.Adverb)) return true;
  if (isHedge(tree, child) || tree.words.means(child, Lemma.time)) return false;
  const isDegree =
    !tree.isA(head, Pos.Noun | Pos.Name) ||
    tree.words.is(child, Form.limiter) ||
    tree.words.means(child, Lemma.selective) ||
    tree.has(child, Role.Fixed | Role.Preposition);
  return (
    isDegree &&
    child < head &&
    (tree.marks.after(tree.end(child)) & PAUSES) === 0 &&
    !isNegation(tree, child) &&
    !tree.words.opens(tree.start(child), Form.connective) &&
    !tree.words.opens(child, Form.notOnly) &&
    !tree.words.opens(child - 1, Form.notOnly)
  );
}

/** A clause that gives a fact of its own, as opposed to one that completes its noun: "a decisão *de vender*". */
function isDetachable(tree: Tree, modifier: Word): boolean {
  if (tree.plays(modifier, Role.Relative) || relativePronoun(tree, modifier) !== NONE) return true;
  if (
    tree.has(modifier, INTRODUCERS | Role.Subject) ||
    isTensed(tree, modifier) ||
    tree.shows(modifier, Feature.Infinitive)
  )
    return false;
  return (
    isPredicate(tree, modifier) &&
    tree.has(modifier, Role.Object | Role.Oblique | Role.Agent | Role.Open | Role.Adverbial)
  );
}

/** Whether the claim would be wider without a restrictive clause: "Os alunos *que chumbaram* repetem o ano". */
function narrowsClaim({ tree, words, profile }: Context, clause: Clause, argument: Argument, modifier: Word): boolean {
  const noun = tree.head(modifier);
  if (clause.negated || !tree.isA(noun, Pos.Noun | Pos.Name) || isQuantified(tree, noun) || isSelective(tree, noun))
    return true;
  if (onlyRestricts(tree, noun, modifier)) return true;
  const isSubject = argument === clause.subject && noun === argument.head;
  const definite = isDefinite(tree, noun);
  if (mayBePlural(tree, noun)) return isSubject || definite || noun === argument.head;
  if (tree.isA(noun, Pos.Name)) return false;
  // "A preliminar *suscitada pela ré*" says which one.
  if (
    (definite || (isSubject && !clause.verbal)) &&
    profile.modifiers === "identifying" &&
    !tree.has(noun, Role.Apposition | Role.Name)
  )
    return true;
  const mood = tree.features(inflectedWord(tree, modifier));
  if (mood & Feature.Subjunctive || words.means(noun, Lemma.time) || words.means(noun, Lemma.quantity)) return true;
  if (argument === clause.attribute) return definite && noun === argument.head;
  // "O aluno que chumba repete o ano" speaks of any pupil.
  return isSubject && (clause.features & (Feature.Present | Feature.Future)) !== 0 && (mood & Feature.Present) !== 0;
}

/** "in Murray, *Utah*". */
function isRegion(tree: Tree, word: Word, head: Word): boolean {
  if (
    !tree.isA(word, Pos.Name) ||
    !tree.isA(head, Pos.Name) ||
    !tree.plays(word, Role.Apposition) ||
    tree.weight(word) > 2
  )
    return false;
  return !tree.has(word, Role.Determiner) && isIntroducedBy(tree, head, Form.locative);
}

/** A reason to leave a dependent of a noun out of its slot. */
interface TrimRule {
  readonly rule: Rule;
  /** Only a dependent with one of these roles is tested. */
  readonly roles: Roles;
  readonly trims: (context: Context, word: Word, head: Word, clause: Clause, argument: Argument) => boolean;
}

const ANY_ROLE = -1;

/** "o ministro — *ninguém o esperava* — saiu": a clause that only stands beside the noun. */
const interruption: TrimRule = {
  rule: rule("trim.interruption"),
  roles: Role.Parataxis | Role.Orphan,
  trims: () => true,
};

/** "vende *não só* livros". */
const notOnly: TrimRule = {
  rule: rule("trim.not-only"),
  roles: ANY_ROLE,
  trims: ({ tree, words }, word, head) =>
    word < head && (words.opens(tree.start(word), Form.notOnly) || words.opens(word - 1, Form.notOnly)),
};

/** "é arquiteta *e mora em Niterói*". */
const coordinatedClause: TrimRule = {
  rule: rule("trim.coordinated-clause"),
  roles: Role.Conjunct,
  trims({ tree }, word, head, _, argument) {
    const isClause =
      tree.has(word, Role.Subject | Role.Orphan | AUXILIARIES) ||
      (tree.isA(word, VERBAL) && (isTensed(tree, word) || tree.has(head, AUXILIARIES)));
    return isGapped(tree, word) || (isClause && !(tree.isA(head, VERBAL) && head !== argument.head));
  },
};

/**
 * "*Como resultado,* os preços": what a comma parts from the noun that follows belongs to the clause. "*Pelo menos*
 * dez" stays.
 */
const opener: TrimRule = {
  rule: rule("trim.opener"),
  roles: OPENERS | Role.Adjective,
  trims({ tree, words, marks }, word, head) {
    if (word > head || (tree.plays(word, Role.Adjective) && !tree.has(word, Role.Oblique | Role.Nominal))) return false;
    return (
      (marks.after(tree.end(word)) & Mark.Comma) !== 0 ||
      isRelativeWord(tree, word) ||
      (words.opens(tree.start(word), Form.connective) && !tree.isA(tree.end(word) + 1, Pos.Number | Pos.Symbol))
    );
  },
};

/** "Vera Saldim, *diretora do hospital*". An exception stays, as do a region and the year of "May 5, *1990*". */
const setOff: TrimRule = {
  rule: rule("trim.set-off"),
  roles: ~(Role.Conjunct | Role.Name | Role.Fixed | Role.Compound | Role.Coordinator | Role.Preposition),
  trims({ tree, words }, word, head) {
    if (word < head || !isSetOff(tree, word)) return false;
    if (
      tree.isA(word, Pos.Number) &&
      (words.means(head, Lemma.time) || (head === word - 2 && words.means(head - 1, Lemma.month)))
    )
      return false;
    return !words.opens(tree.start(word), Form.exception) && !isRegion(tree, word, head);
  },
};

/** "comprou um mapa *desenhado por Ana*": the clause gives a fact of its own, and the claim is no wider without it. */
const description: TrimRule = {
  rule: rule("trim.description"),
  roles: Role.Attributive | Role.Relative,
  trims(context, word, head, clause, argument) {
    const { tree, profile } = context;
    if (word < head || profile.modifiers === "restrictive" || isSetOff(tree, word)) return false;
    return isDetachable(tree, word) && !narrowsClaim(context, clause, argument, word);
  },
};

const TRIM_RULES: readonly TrimRule[] = [interruption, notOnly, coordinatedClause, opener, setOff, description];

/** The first rule that parts a dependent from its noun. Null if it stays. */
export function trimmedBy(context: Context, clause: Clause, argument: Argument, word: Word): Rule | null {
  const role = context.tree.role(word);
  const head = context.tree.head(word);
  for (const { rule, roles, trims } of TRIM_RULES) {
    if ((role & roles) !== 0 && trims(context, word, head, clause, argument)) return rule;
  }
  return null;
}

/** What a comma sets off inside a clause that is part of an argument. A reported clause keeps all that was said. */
export function isAside(tree: Tree, argument: Argument, word: Word): boolean {
  if (argument.shape === Shape.Nominal && tree.plays(word, Role.Oblique) && isSetOff(tree, word))
    return namesSource(tree, word);
  if (!tree.plays(word, Role.Relative | Role.Attributive | Role.Apposition | Role.Adverbial | Role.Parataxis))
    return false;
  if (word < tree.head(word) || !isSetOff(tree, word) || isIntroducedBy(tree, word, Form.condition)) return false;
  return (
    argument.shape === Shape.Nominal || tree.plays(argument.head, Role.Adverbial) || !isTensed(tree, argument.head)
  );
}
