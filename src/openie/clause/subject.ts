import { NONE, type Word } from "../../input/conll/sentence.js";
import { AUXILIARIES, agree, Feature, NOMINAL, NUMBER, PERSON, Pos, Role } from "../../language/categories.js";
import { Form, Lemma, Supplied } from "../../language/word-lists.js";
import { Mark } from "../../syntax/tree/punctuation.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { isSaying } from "./attachment.js";
import { Argument, type Clause, Link, Shape } from "./clause.js";
import type { Context } from "./context.js";
import { agreementOf, INTRODUCERS, isIntroducedBy, isPredicate, isSetOff, isTensed } from "./grammar.js";
import { isImpersonal, lacksAnySubject } from "./impersonal.js";
import { isRelativeWord, relativePronoun, resolve, standIn } from "./relative.js";
import { type Rule, rule } from "./rule.js";
import { isClitic } from "./verb.js";

interface SubjectRule {
  readonly rule: Rule;
  readonly find: (context: Context, clause: Clause) => Argument | null;
}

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
    if (object < predicate || !tree.isA(object, NOMINAL | Pos.Pronoun) || isClitic(tree, object)) return null;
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

/** "Em 1888 nascia em Lisboa *Fernando Quintela*": a verb that takes no object has its subject after it, whatever the label. */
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
    if (!clause.passive && !says && !words.means(predicate, Lemma.intransitive)) return null;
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

function agreesWith({ tree }: Context, clause: Clause, other: Clause): boolean {
  const { subject } = other;
  if (subject === null) return false;
  if ((clause.features & Feature.Finite) === 0) return true;
  const theirs =
    other.features & Feature.Finite && other.features & NUMBER ? other.features : agreementOf(tree, subject.head);
  const person = tree.isA(subject.head, NOMINAL) && !tree.has(subject.head, Role.Conjunct) ? Feature.Third : theirs;
  return agree(clause.features, theirs, NUMBER) && agree(clause.features, person, PERSON);
}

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

/** In "comprises 21 societies *representing* analysts" and "is tasked *with working*", the verb need not be the subject's. */
function isTiedToSubject(tree: Tree, { predicate }: Clause, governor: Clause): boolean {
  const introducer = tree.child(predicate, INTRODUCERS);
  if (introducer !== NONE)
    return (
      tree.words.opens(introducer, Form.manner) ||
      tree.words.opens(tree.start(predicate), Form.manner) ||
      tree.words.opens(tree.start(predicate), Form.purpose)
    );
  if (tree.words.is(predicate, Form.verbalPreposition)) return false;
  // "não *se* admitindo a oposição" is impersonal. After a comma, a gerund may have left the relative clause before it.
  if (tree.has(predicate, Role.Expletive) && tree.isA(tree.child(predicate, Role.Object), NOMINAL)) return false;
  if (governor.antecedent !== NONE && predicate > governor.predicate && isSetOff(tree, predicate)) return false;
  return predicate < governor.predicate || isSetOff(tree, predicate) || !tree.isA(tree.start(predicate) - 1, NOMINAL);
}

/** "*Fundada* em 1950, a firma...", "saiu *levando* as chaves": a non-finite adverbial has its main clause's subject. */
const controlled: SubjectRule = {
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
const dropped: SubjectRule = {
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
  controlled,
  dropped,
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
