import { NONE, type Word } from "../../input/conll/sentence.js";
import { AUXILIARIES, Feature, NON_FINITE, Pos, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { keepsAdverb, readAdverb } from "./adverbs.js";
import { type Clause, Link, Stance } from "./clause.js";
import { applyAll, type ClauseRule, type Context } from "./context.js";
import { INTRODUCERS, inflectedWord, isCleft, isIntroducedBy, isNegation } from "./grammar.js";
import { clip, extend, join } from "./phrase.js";
import { rule } from "./rule.js";

const CLITIC = rule("verb.clitic");
const MODAL = rule("status.modal-verb");

const PRONOUN_ROLES = Role.Expletive | Role.Object | Role.Indirect | Role.Subject | Role.Oblique | Role.Marker;

/** An unstressed pronoun, which is part of its verb: "mudou-*se*", "*lhe* deu". */
export function isClitic(tree: Tree, word: Word): boolean {
  if (!tree.plays(word, PRONOUN_ROLES) || !tree.isA(word, Pos.Pronoun | Pos.Particle) || tree.firstChild(word) !== NONE)
    return false;
  return tree.words.is(word, Form.clitic) && !isNeuterBeforeRelative(tree, word);
}

function isNeuterBeforeRelative({ words }: Tree, word: Word): boolean {
  return words.is(word, Form.neuter) && words.is(word + 1, Form.relative);
}

function readAuxiliary({ tree, words }: Context, clause: Clause, auxiliary: Word): void {
  if (tree.plays(auxiliary, Role.PassiveAuxiliary)) clause.passive = true;
  else if (words.is(auxiliary, Form.conditionalAuxiliary)) clause.features |= Feature.Conditional;
  else if (words.is(auxiliary, Form.futureAuxiliary)) clause.features |= Feature.Future;
  else if (tree.plays(auxiliary, Role.Auxiliary) && isModal(tree, auxiliary, auxiliary + 1)) markModal(clause);
  for (let child = tree.child(auxiliary, Role.Adverb); child !== NONE; child = tree.next(child, Role.Adverb)) {
    if (isNegation(tree, child)) clause.negated = true;
  }
}

/** "pode", and "tem" before "de". */
export function isModal({ words }: Tree, verb: Word, next: Word): boolean {
  return words.means(verb, Lemma.modal) || words.pair(verb, next, Lemma.modal);
}

export function markModal(clause: Clause): void {
  clause.stance |= Stance.Modal;
  clause.rules.push(MODAL);
}

/** Whether a child is part of V. */
function belongsToVerb(context: Context, clause: Clause, child: Word): boolean {
  const { tree } = context;
  if (tree.plays(child, AUXILIARIES)) return true;
  if (tree.plays(child, Role.Adverb)) return keepsAdverb(context, clause, child);
  if (isClitic(tree, child)) {
    clause.rules.push(CLITIC);
    return true;
  }
  const joinsGovernor = clause.link === Link.Composed && child > (clause.governor?.predicate ?? NONE);
  // AnCora makes a coordinator of the word in "tiene *que* salir".
  if (joinsGovernor && tree.plays(child, Role.Coordinator) && tree.words.is(child, Form.complementiser)) return true;
  if (!clause.verbal) {
    // "tem *que* ser prática"
    const isInside = child > clause.inflected && tree.plays(child + 1, AUXILIARIES);
    return tree.plays(child, Role.Marker) && (isInside || (joinsGovernor && child < clause.inflected));
  }
  // "deixou *de* produzir", "está *a* chover".
  if (tree.plays(child, INTRODUCERS)) return child < clause.predicate && (joinsGovernor || child > clause.inflected);
  // "try *and* repair".
  if (tree.plays(child, Role.Coordinator))
    return joinsGovernor && clause.first === null && tree.plays(clause.predicate, Role.Conjunct);
  return tree.plays(child, Role.Compound | Role.Fixed);
}

/** "was born and *raised*", "did not buy or *sell*": a bare conjunct takes the auxiliaries of the first. */
const sharedAuxiliary: ClauseRule = {
  rule: rule("verb.shared-auxiliary"),
  apply({ tree, marks, words }, clause) {
    const { first, predicate } = clause;
    if (first === null || first.auxiliaries.length === 0 || tree.has(predicate, AUXILIARIES | Role.Subject))
      return false;
    // A verb with no features at all shows no ending, as an English infinitive does.
    const formOf = (features: number): number => (features === 0 ? Feature.Infinitive : features & NON_FINITE);
    const form = formOf(clause.features);
    const firstForm = first.verbal ? formOf(tree.features(first.predicate)) : Feature.Participle | Feature.Gerund;
    if (
      (form & firstForm) === 0 ||
      (first.passive && tree.has(predicate, Role.Object) && words.language.grammar.ambiguousVerbForms)
    )
      return false;
    // "was not sold but *given* away": the negation stays behind.
    const contrasts = tree.childIn(predicate, Role.Coordinator, Form.but) !== NONE;
    const borrowed = contrasts && first.negated ? [first.inflected, first.inflected] : first.auxiliaries;
    clause.verb = join(marks, borrowed, clause.verb);
    clause.auxiliaries = borrowed;
    clause.features = first.features;
    clause.passive = first.passive;
    clause.negated ||= first.negated && !contrasts;
    clause.stance |= first.stance & Stance.Modal;
    return true;
  },
};

/** "O mural *foi pintado*". */
const passive: ClauseRule = { rule: rule("verb.passive"), apply: (_, clause) => clause.passive };

/** "O preço *subiria*". */
const conditionalMood: ClauseRule = {
  rule: rule("status.conditional-mood"),
  apply(_, clause) {
    if ((clause.features & Feature.Conditional) === 0) return false;
    clause.stance |= Stance.Conditional;
    return true;
  },
};

/** "O suspeito *terá matado* a mulher", but not "terá acabado a obra *até maio*". */
const allegation: ClauseRule = {
  rule: rule("status.allegation"),
  apply({ tree, words }, clause) {
    const { predicate, first } = clause;
    const auxiliary =
      clause.inflected === predicate && first !== null && clause.auxiliaries.length > 0
        ? first.inflected
        : clause.inflected;
    if (auxiliary === predicate || !words.is(auxiliary, Form.hearsayAuxiliary)) return false;
    const next = tree.next(auxiliary, AUXILIARIES) || predicate;
    if (!tree.shows(next, Feature.Participle)) return false;
    const roles = Role.Oblique;
    for (let child = tree.child(predicate, roles); child !== NONE; child = tree.next(child, roles)) {
      if (isIntroducedBy(tree, child, Form.deadline)) return false;
    }
    clause.stance |= Stance.Attributed;
    return true;
  },
};

/** These run in order, once V has the clause's own words. */
const VERB_RULES: readonly ClauseRule[] = [sharedAuxiliary, passive, conditionalMood, allegation];

/** Finds the clause's own V, and what it says of negation, mood and modality. */
export function findVerb(context: Context, clause: Clause): void {
  const { tree, marks } = context;
  const { predicate } = clause;
  // Only these children are V's: those of a clause after the copula are not, nor is the copula of a cleft.
  const cleft = clause.verbal && isCleft(tree, predicate);
  const from = cleft ? Math.max(tree.child(predicate, AUXILIARIES), tree.child(predicate, Role.Marker)) : NONE;
  const to = clause.outerCopula === NONE ? tree.length : tree.next(clause.outerCopula, Role.Marker | Role.Subject) - 1;
  clause.inflected = cleft ? predicate : inflectedWord(tree, predicate);
  clause.features = tree.features(clause.inflected);

  const read = AUXILIARIES | Role.Adverb;
  for (let child = tree.child(predicate, read); child !== NONE && child <= to; child = tree.next(child, read)) {
    if (tree.plays(child, AUXILIARIES)) readAuxiliary(context, clause, child);
    else readAdverb(context, clause, child);
  }

  const verb: number[] = [];
  let pending = clause.verbal;
  for (let child = tree.firstChild(predicate); child !== NONE && child <= to; child = tree.nextSibling(child)) {
    if (pending && child > predicate) {
      extend(marks, verb, predicate, predicate);
      pending = false;
    }
    if (
      (child <= from && !tree.plays(child, Role.Adverb)) ||
      marks.parenthesis(child) !== marks.parenthesis(predicate) ||
      !belongsToVerb(context, clause, child)
    )
      continue;
    const isShort = tree.weight(child) <= 3 && tree.end(child) - tree.start(child) < tree.weight(child);
    extend(marks, verb, isShort ? tree.start(child) : child, isShort ? tree.end(child) : child);
  }
  if (pending) extend(marks, verb, predicate, predicate);
  clause.verb = verb;
  if (clause.inflected !== predicate && tree.has(predicate, Role.Conjunct)) {
    clause.auxiliaries = clip(marks, verb, 1, clause.verbal ? predicate - 1 : tree.length);
  }

  applyAll(VERB_RULES, context, clause);
}
