import { NONE } from "../../input/conll/sentence.js";
import { agree, Feature, NOMINAL, NUMBER, PERSON, Pos, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { type Argument, type Clause, Link, Shape } from "./clause.js";
import type { Context } from "./context.js";
import { agreementOf, INTRODUCERS, isIntroducedBy, isPersonNoun, isSetOff, isTensed } from "./grammar.js";
import { type Rule, rule } from "./rule.js";

// Subjects that a subordinate clause takes from its main clause.

export interface SubjectRule {
  readonly rule: Rule;
  readonly find: (context: Context, clause: Clause) => Argument | null;
}

export function agreesWith({ tree }: Context, clause: Clause, other: Clause): boolean {
  const { subject } = other;
  if (subject === null) return false;
  if ((clause.features & Feature.Finite) === 0) return true;
  const theirs =
    other.features & Feature.Finite && other.features & NUMBER ? other.features : agreementOf(tree, subject.head);
  const person = tree.isA(subject.head, NOMINAL) && !tree.has(subject.head, Role.Conjunct) ? Feature.Third : theirs;
  return agree(clause.features, theirs, NUMBER) && agree(clause.features, person, PERSON);
}

/**
 * In "comprises 21 societies *representing* analysts" and "is tasked *with working*", the verb need not be the
 * subject's.
 */
function isTiedToSubject(tree: Tree, { predicate }: Clause, governor: Clause): boolean {
  const introducer = tree.child(predicate, INTRODUCERS);
  if (introducer !== NONE)
    return (
      tree.words.opens(introducer, Form.manner) ||
      tree.words.opens(tree.start(predicate), Form.manner) ||
      tree.words.opens(tree.start(predicate), Form.purpose)
    );
  if (tree.words.is(predicate, Form.verbalPreposition)) return false;
  // "não *se* admitindo a oposição" is impersonal. After a comma, a gerund may be that of an outer clause, or of the
  // whole event.
  if (tree.has(predicate, Role.Expletive) && tree.isA(tree.child(predicate, Role.Object), NOMINAL)) return false;
  if (predicate > governor.predicate && isSetOff(tree, predicate)) {
    const subject = governor.subject?.head ?? NONE;
    const acts =
      tree.isA(subject, Pos.Name | Pos.Pronoun) ||
      isPersonNoun(tree, subject) ||
      tree.words.means(subject, Lemma.institution);
    return (
      governor.antecedent === NONE &&
      (acts ||
        !tree.shows(predicate, Feature.Gerund) ||
        tree.words.means(predicate, Lemma.consequence) ||
        tree.words.means(predicate, Lemma.speech))
    );
  }
  return predicate < governor.predicate || isSetOff(tree, predicate) || !tree.isA(tree.start(predicate) - 1, NOMINAL);
}

/** "*Fundada* em 1950, a firma...", "saiu *levando* as chaves": a non-finite adverbial has its main clause's subject. */
export const controlledSubject: SubjectRule = {
  rule: rule("subject.controlled"),
  find({ tree, words, profile }, clause) {
    const { governor, predicate, features } = clause;
    if (clause.link !== Link.Adverbial || governor?.subject == null || isTensed(tree, predicate)) return null;
    const head = tree.head((clause.first ?? clause).predicate);
    if (governor.subject.shape !== Shape.Nominal || (head !== governor.predicate && !tree.isA(head, Pos.Adverb)))
      return null;
    if (features & Feature.Participle && !(features & Feature.Gerund)) {
      const agrees = agree(features, agreementOf(tree, governor.subject.head), NUMBER);
      return agrees && !tree.has(predicate, Role.Object) && isTiedToSubject(tree, clause.first ?? clause, governor)
        ? governor.subject
        : null;
    }
    if (clause.first === null && !isTiedToSubject(tree, clause, governor)) return null;
    if (
      !tree.has(predicate, INTRODUCERS) &&
      predicate > governor.predicate &&
      words.means(predicate, Lemma.consequence)
    ) {
      clause.silence ??= "result";
      return null;
    }
    // In "a ponte foi construída para ligar as margens" it is unclear who acts.
    const isInfinitive = (features & Feature.Infinitive) !== 0 || tree.has(predicate, INTRODUCERS);
    if (isInfinitive && (governor.passive || !governor.verbal || governor.link === Link.Reduced)) return null;
    // In "levou o caseiro a mentir, *escondendo* as chaves" it may be either.
    if (
      governor.hasController ||
      (governor.passive && words.language.grammar.freeGerunds && predicate > governor.predicate)
    )
      return null;
    if (isInfinitive && profile.controlledClauses === "gerund" && !isIntroducedBy(tree, predicate, Form.exclusion))
      clause.silence ??= "profile";
    if (profile.controlledClauses === "participle") clause.silence ??= "profile";
    return governor.subject;
  },
};

/** "O ministro disse que *vetará* a lei": a dropped subject is that of the main clause, if no one else is at hand. */
export const droppedSubject: SubjectRule = {
  rule: rule("subject.dropped"),
  find(context, clause) {
    const { tree, words } = context;
    const { governor, predicate, link } = clause;
    if (!words.language.dropsSubjects || governor?.subject == null || !isTensed(tree, predicate)) return null;
    if (tree.head(predicate) !== governor.predicate || governor.subject.shape !== Shape.Nominal) return null;
    if (
      !clause.verbal ||
      tree.has(predicate, Role.Expletive | Role.Clause) ||
      tree.has(governor.predicate, Role.Indirect)
    )
      return null;
    if (governor.passive || tree.has(governor.predicate, Role.Object) || words.means(predicate, Lemma.linking))
      return null;
    if (link === Link.Complement) {
      const isIndirect = tree.childIn(predicate, Role.Marker, Form.complementiser) !== NONE;
      if (!isIndirect || clause.features & Feature.Subjunctive || !words.means(governor.predicate, Lemma.speech))
        return null;
    } else if (
      link !== Link.Adverbial ||
      !tree.has(predicate, Role.Marker) ||
      isIntroducedBy(tree, predicate, Form.comparison)
    ) {
      return null;
    }
    return clause.features & NUMBER && agreesWith(context, clause, governor) ? governor.subject : null;
  },
};
