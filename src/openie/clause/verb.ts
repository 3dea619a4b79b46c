import { NONE, type Word } from "../../input/conll/sentence.js";
import { AUXILIARIES, Feature, NON_FINITE, Pos, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { type Clause, Link, Stance } from "./clause.js";
import type { Context } from "./context.js";
import { INTRODUCERS, inflectedWord, isCleft, isNegation, isSetOff } from "./grammar.js";
import { clip, extend, join } from "./phrase.js";
import { rule } from "./rule.js";

const NEGATION = rule("verb.negation");
const CLITIC = rule("verb.clitic");
const PASSIVE = rule("verb.passive");
const SHARED_AUXILIARY = rule("verb.shared-auxiliary");
const MODAL = rule("status.modal-verb");
const HEDGE = rule("status.modal-adverb");
const HEARSAY = rule("status.hearsay");
const CONDITIONAL_MOOD = rule("status.conditional-mood");

const PRONOUN_ROLES = Role.Expletive | Role.Object | Role.Indirect | Role.Subject | Role.Oblique | Role.Marker;
/** An adverb with one of these is a complement: "antes *da guerra*". */
export const ADVERB_COMPLEMENTS: number =
  Role.Oblique | Role.Nominal | Role.Adverbial | Role.Clause | Role.Object | Role.Preposition;

/** An unstressed pronoun, which is part of its verb: "mudou-*se*", "*lhe* deu". */
export function isClitic(tree: Tree, word: Word): boolean {
  if (!tree.plays(word, PRONOUN_ROLES) || !tree.isA(word, Pos.Pronoun | Pos.Particle) || tree.firstChild(word) !== NONE)
    return false;
  return tree.words.is(word, Form.clitic) && !isNeuterBeforeRelative(tree, word);
}

function isNeuterBeforeRelative({ words }: Tree, word: Word): boolean {
  return words.is(word, Form.neuter) && words.is(word + 1, Form.relative);
}

/** Notes what an adverb does to its clause. Returns whether the fact changes without it. */
function readAdverb({ tree, words }: Context, clause: Clause, adverb: Word): boolean {
  if (isNegation(tree, adverb) || (tree.weight(adverb) > 1 && isNegation(tree, tree.start(adverb)))) {
    if (!clause.negated) clause.rules.push(NEGATION);
    clause.negated = true;
  } else if (words.opens(tree.start(adverb), Form.hedge) || words.is(adverb, Form.hedge)) {
    markHedged(clause);
  } else if (words.is(adverb, Form.hearsay)) {
    clause.stance |= Stance.Attributed;
    clause.rules.push(HEARSAY);
  } else {
    // In a language with no word lists, any adverb may be the one that matters.
    if (words.language === words.lexicon.unknown) return tree.weight(adverb) === 1;
    return words.is(adverb, Form.limiter) && !words.opens(adverb - 1, Form.notOnly);
  }
  return true;
}

function keepsAdverb(context: Context, clause: Clause, adverb: Word, needed: boolean): boolean {
  const { tree, words, profile } = context;
  const { predicate, inflected } = clause;
  // An adverb after the copula goes with the attribute, unless it negates: "is *not* safe".
  if (!clause.verbal && (adverb > lastAuxiliary(tree, predicate) || (adverb < predicate && predicate < inflected)))
    return (isNegation(tree, adverb) || isHedge(tree, adverb)) && adverb < predicate;
  if (needed) return true;
  if (tree.has(adverb, ADVERB_COMPLEMENTS) || isSetOff(tree, adverb) || words.is(adverb, Form.interrogative))
    return false;
  if (words.opens(adverb, Form.notOnly) || words.opens(adverb - 1, Form.notOnly)) return false;
  // Under negation an adverb narrows the claim: "não trabalha *bem*", "*ainda* não".
  if (clause.negated)
    return adverb > inflected || isNegation(tree, tree.end(adverb) + 1) || isNegation(tree, adverb - 1);
  // "put *together* a petition".
  if (!words.language.dropsSubjects && adverb === predicate + 1 && tree.child(predicate, Role.Object) > adverb)
    return true;
  if (profile.adverbs === "needed" || words.is(adverb, Form.connective)) return false;
  if (adverb > inflected && adverb < predicate) return true;
  return profile.adverbs === "all" && (tree.end(adverb) + 1 === inflected || tree.start(adverb) === predicate + 1);
}

/** "provavelmente", "allegedly". */
export function isHedge({ words }: Tree, adverb: Word): boolean {
  return words.is(adverb, Form.hedge) || words.is(adverb, Form.hearsay);
}

export function lastAuxiliary(tree: Tree, predicate: Word): Word {
  let last = NONE;
  for (let child = tree.child(predicate, AUXILIARIES); child !== NONE; child = tree.next(child, AUXILIARIES))
    last = child;
  return last;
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

export function markHedged(clause: Clause): void {
  clause.stance |= Stance.Modal;
  clause.rules.push(HEDGE);
}

export function markModal(clause: Clause): void {
  clause.stance |= Stance.Modal;
  clause.rules.push(MODAL);
}

/** Whether a child is part of V. */
function belongsToVerb(context: Context, clause: Clause, child: Word, neededAdverbs: readonly Word[] | null): boolean {
  const { tree } = context;
  if (tree.plays(child, AUXILIARIES)) return true;
  if (tree.plays(child, Role.Adverb))
    return keepsAdverb(context, clause, child, neededAdverbs?.includes(child) ?? false);
  if (isClitic(tree, child)) {
    clause.rules.push(CLITIC);
    return true;
  }
  const joinsGovernor = clause.link === Link.Composed && child > (clause.governor?.predicate ?? NONE);
  if (!clause.verbal) {
    // "tem *que* ser prática"
    const isInside = child > clause.inflected && tree.plays(child + 1, AUXILIARIES);
    return tree.plays(child, Role.Marker) && (isInside || (joinsGovernor && child < clause.inflected));
  }
  // "deixou *de* produzir", "está *a* chover".
  if (tree.plays(child, INTRODUCERS)) return child < clause.predicate && (joinsGovernor || child > clause.inflected);
  return tree.plays(child, Role.Compound | Role.Fixed);
}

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

  let needed: Word[] | null = null;
  const read = AUXILIARIES | Role.Adverb;
  for (let child = tree.child(predicate, read); child !== NONE && child <= to; child = tree.next(child, read)) {
    if (tree.plays(child, AUXILIARIES)) readAuxiliary(context, clause, child);
    else if (readAdverb(context, clause, child) && (needed?.length ?? 0) < 8) needed = [...(needed ?? []), child];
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
      !belongsToVerb(context, clause, child, needed)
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

  borrowAuxiliaries(context, clause);
  if (clause.passive) clause.rules.push(PASSIVE);
  if (clause.features & Feature.Conditional) {
    clause.stance |= Stance.Conditional;
    clause.rules.push(CONDITIONAL_MOOD);
  }
}

/** "was born and *raised*", "did not buy or *sell*": a bare conjunct takes the auxiliaries of the first. */
function borrowAuxiliaries({ tree, marks, words }: Context, clause: Clause): void {
  const { first, predicate } = clause;
  if (first === null || first.auxiliaries.length === 0 || tree.has(predicate, AUXILIARIES | Role.Subject)) return;
  // A verb with no features at all shows no ending, as an English infinitive does.
  const formOf = (features: number): number => (features === 0 ? Feature.Infinitive : features & NON_FINITE);
  const form = formOf(clause.features);
  const firstForm = first.verbal ? formOf(tree.features(first.predicate)) : Feature.Participle | Feature.Gerund;
  if ((form & firstForm) === 0 || (first.passive && tree.has(predicate, Role.Object) && !words.language.dropsSubjects))
    return;
  // "was not sold but *given* away": the negation stays behind.
  const contrasts = tree.childIn(predicate, Role.Coordinator, Form.but) !== NONE;
  const borrowed = contrasts && first.negated ? [first.inflected, first.inflected] : first.auxiliaries;
  clause.verb = join(marks, borrowed, clause.verb);
  clause.auxiliaries = borrowed;
  clause.features = first.features;
  clause.passive = first.passive;
  clause.negated ||= first.negated && !contrasts;
  clause.stance |= first.stance & Stance.Modal;
  clause.rules.push(SHARED_AUXILIARY);
}
