import { NONE, type Word } from "../../input/conll/sentence.js";
import { AUXILIARIES, agree, Feature, NOMINAL, NUMBER, PERSON, Pos, Role } from "../../language/categories.js";
import { Form, Lemma, Supplied } from "../../language/word-lists.js";
import { Mark } from "../../syntax/tree/punctuation.js";
import { isSaying } from "./attachment.js";
import { Argument, type Clause, Link, Shape } from "./clause.js";
import type { Context } from "./context.js";
import { agreesWith, controlledSubject, droppedSubject, type SubjectRule } from "./control.js";
import { agreementOf, INTRODUCERS, isPredicate } from "./grammar.js";
import { isImpersonal, lacksAnySubject } from "./impersonal.js";
import { isRelativeWord, relativePronoun, resolve, standIn } from "./relative.js";
import { rule } from "./rule.js";
import { isClitic } from "./verb.js";

/** The subject in the tree. Of two, the one nearest before the verb; but "*o problema* é que ele saiu". */
export function ownSubject({ tree }: Context, { predicate, inflected }: Clause): Word {
  let found = NONE;
  for (let child = tree.child(predicate, Role.Subject); child !== NONE; child = tree.next(child, Role.Subject)) {
    if (isClitic(tree, child)) continue;
    const isTail = tree.start(child) === tree.end(found) + 1 && !isRelativeWord(tree, found);
    if (found === NONE || (child < inflected && !isTail)) found = child;
  }
  return found;
}

/** "Chegou *o inverno*". */
const own: SubjectRule = {
  rule: rule("subject.own"),
  find(context, clause) {
    const { tree } = context;
    const subject = ownSubject(context, clause);
    if (subject === NONE) return null;
    const argument = resolve(context, clause, subject, isPredicate(tree, subject) ? Shape.Clause : Shape.Nominal);
    if (argument === null) clause.silence ??= "no-antecedent";
    return argument;
  },
};

/** "..., disse *a treinadora*": what follows a speech tag is the speaker, though a parser may call it the object. */
const speaker: SubjectRule = {
  rule: rule("subject.speaker"),
  find({ tree }, { predicate, link }) {
    const object = tree.child(predicate, Role.Object);
    if (
      object < predicate ||
      !tree.isA(object, NOMINAL | Pos.Pronoun) ||
      isClitic(tree, object) ||
      tree.has(object, Role.Preposition)
    )
      return null;
    const quote = tree.child(predicate, Role.Clause | Role.Parataxis);
    const followsQuote = quote !== NONE && quote < predicate && isSaying(tree, predicate);
    return link === Link.Tag || followsQuote ? new Argument(object) : null;
  },
};

/** "*Pequenas variações* confinam a planta": a bare noun just before a verb that it agrees with, whatever its label. */
const unmarked: SubjectRule = {
  rule: rule("subject.unmarked"),
  find({ tree, words, marks }, { predicate, inflected, features }) {
    const roles = Role.Oblique | Role.Adverbial | Role.Nominal | Role.Loose | Role.Object;
    if ((features & Feature.Finite) === 0 || !tree.has(predicate, roles) || !agree(features, Feature.Third, PERSON))
      return null;
    for (
      let child = tree.child(predicate, roles);
      child !== NONE && child < inflected;
      child = tree.next(child, roles)
    ) {
      if (!tree.isA(child, NOMINAL) || tree.has(child, INTRODUCERS | AUXILIARIES) || words.means(child, Lemma.time))
        continue;
      const isAdjacent = inflected - tree.end(child) <= 2 && marks.after(tree.end(child)) === 0;
      const isNeeded = tree.plays(child, Role.Object) && tree.next(child, Role.Object | Role.Clause) === NONE;
      if (isAdjacent && !isNeeded && agree(agreementOf(tree, child), features, NUMBER)) return new Argument(child);
    }
    return null;
  },
};

/**
 * "Em 1888 nascia em Lisboa *Fernando Quintela*": a verb that takes no object has its subject after it, whatever the
 * label.
 */
const postposed: SubjectRule = {
  rule: rule("subject.postposed"),
  find({ tree, words }, clause) {
    const { predicate, features } = clause;
    if (!words.language.dropsSubjects || !clause.verbal || clause.antecedent !== NONE || clause.first !== null)
      return null;
    const noun = tree.child(predicate, Role.Object);
    if (
      noun < predicate ||
      (features & Feature.Finite) === 0 ||
      !tree.isA(noun, NOMINAL) ||
      tree.has(noun, Role.Preposition)
    )
      return null;
    const says =
      tree.has(predicate, Role.Clause) &&
      words.means(predicate, Lemma.speech) &&
      noun < tree.child(predicate, Role.Clause);
    if (
      !clause.passive &&
      !says &&
      !words.means(predicate, Lemma.intransitive) &&
      !words.means(predicate, Lemma.presenting)
    )
      return null;
    const agrees = agree(features, Feature.Third, PERSON) && agree(features, agreementOf(tree, noun), NUMBER);
    return agrees && !words.means(noun, Lemma.time) && !tree.has(noun, Role.Number) ? new Argument(noun) : null;
  },
};

/** The DEPS column names the subject that a conjunct shares. */
const enhanced: SubjectRule = {
  rule: rule("subject.enhanced"),
  find(context, clause) {
    if (clause.first === null) return null;
    const subject = context.enhanced.dependent(clause.predicate, Role.Subject);
    if (subject === NONE) return null;
    return subject === clause.first.subject?.head ? clause.first.subject : resolve(context, clause, subject);
  },
};

/** "Célia vendeu a loja e *comprou* um sítio": a conjunct that agrees borrows the subject of the first verb. */
const shared: SubjectRule = {
  rule: rule("subject.shared"),
  find(context, clause) {
    const { tree, words } = context;
    if (clause.first === null || tree.has(clause.predicate, Role.Orphan)) return null;
    const lender = clause.lender ?? clause.first;
    // An infinitive is no conjunct of a finite verb: the parser has missed the verb that governs it.
    if (
      clause.features & Feature.Infinitive &&
      lender.features & Feature.Finite &&
      !words.language.grammar.ambiguousVerbForms
    )
      return null;
    if (clause.features & Feature.Imperative || lender.subject?.shape === Shape.Clause) return null;
    // "e não *se* espera outro reforço" is impersonal.
    const reflexive = tree.childIn(clause.predicate, Role.Expletive | Role.Subject, Form.reflexive);
    const object = tree.child(clause.predicate, Role.Object);
    if (reflexive !== NONE && tree.isA(object, NOMINAL) && !tree.has(object, Role.Preposition)) return null;
    return agreesWith(context, clause, lender) ? lender.subject : null;
  },
};

/** "O farol, *construído* em 1890"; also a relative whose pronoun the parser took for a conjunction. */
const antecedent: SubjectRule = {
  rule: rule("subject.antecedent"),
  find(context, clause) {
    const { tree } = context;
    const { link, predicate, modifier } = clause;
    if (clause.antecedent === NONE) return null;
    if (modifier < clause.antecedent && (tree.marks.after(tree.end(modifier)) & Mark.Comma) === 0) return null;
    if (link === Link.Reduced) {
      if (clause.features & Feature.Infinitive || tree.has(predicate, INTRODUCERS)) return null;
    } else {
      const pronoun = relativePronoun(tree, predicate);
      if (!tree.plays(pronoun, Role.Marker) || pronoun !== tree.start(predicate)) return null;
      if (!agree(agreementOf(tree, clause.antecedent), clause.features, NUMBER)) return null;
      if (!agree(Feature.Third, clause.features, PERSON)) return null;
    }
    return standIn(context, clause);
  },
};

const PRONOUNS = [
  [Feature.First | Feature.Singular, Supplied.I],
  [Feature.Second | Feature.Singular, Supplied.you],
  [Feature.Third | Feature.Singular, Supplied.he],
  [Feature.First | Feature.Plural, Supplied.we],
  [Feature.Second | Feature.Plural, Supplied.youAll],
  [Feature.Third | Feature.Plural, Supplied.they],
];

/** "*Vendi* o apartamento": on request, the pronoun of the verb's person and number. */
const implicit: SubjectRule = {
  rule: rule("subject.implicit"),
  find({ tree, words, implicitSubjects }, clause) {
    if (!words.language.dropsSubjects || (clause.features & Feature.Finite) === 0) return null;
    if (lacksAnySubject(tree, clause)) {
      clause.silence ??= "existential";
      return null;
    }
    if (!implicitSubjects) {
      clause.silence ??= "dropped-subject";
      return null;
    }
    // "morava" may be of the first person or the third, which is by far the commoner.
    const person = (clause.features & PERSON || Feature.Third) | (clause.features & NUMBER);
    const pronoun = PRONOUNS.find(([features]) => person === features)?.[1];
    if (pronoun === undefined || words.language.supplied[pronoun] === "") return null;

    const argument = new Argument(NONE, Shape.Implicit);
    argument.supplied = pronoun;
    return argument;
  },
};

const SUBJECT_RULES: readonly SubjectRule[] = [
  own,
  speaker,
  unmarked,
  postposed,
  enhanced,
  shared,
  antecedent,
  controlledSubject,
  droppedSubject,
  implicit,
];

export function findSubject(context: Context, clause: Clause): void {
  if (isImpersonal(context.tree, clause)) {
    clause.silence = "existential";
    return;
  }
  for (const { rule, find } of SUBJECT_RULES) {
    clause.subject = find(context, clause);
    if (clause.subject !== null) {
      clause.rules.push(rule);
      return;
    }
    if (clause.silence !== null) return;
  }
  clause.silence = "no-subject";
}
