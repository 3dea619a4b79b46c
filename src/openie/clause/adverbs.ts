import { NONE, type Word } from "../../input/conll/sentence.js";
import { Role, type Roles } from "../../language/categories.js";
import { Form } from "../../language/word-lists.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { type Clause, Link, omit, Stance } from "./clause.js";
import type { Context } from "./context.js";
import { isNegation, isSetOff, lastAuxiliary } from "./grammar.js";
import { holds } from "./phrase.js";
import { isRelativeWord } from "./relative.js";
import { type Rule, rule } from "./rule.js";

// What an adverb does to its clause, and whether it is part of V.

const NEGATION = rule("verb.negation");
const HEDGE = rule("status.modal-adverb");
const HEARSAY = rule("status.hearsay");
const LEFT_OUT = rule("trim.adverb");

/** An adverb with one of these is a complement: "antes *da guerra*". */
export const ADVERB_COMPLEMENTS: Roles =
  Role.Oblique | Role.Nominal | Role.Adverbial | Role.Clause | Role.Object | Role.Preposition;

/** "provavelmente", "allegedly". */
export function isHedge({ words }: Tree, adverb: Word): boolean {
  return words.is(adverb, Form.hedge) || words.is(adverb, Form.hearsay);
}

export function markHedged(clause: Clause): void {
  clause.stance |= Stance.Modal;
  clause.rules.push(HEDGE);
}

const negates = (tree: Tree, adverb: Word): boolean =>
  isNegation(tree, adverb) || (tree.weight(adverb) > 1 && isNegation(tree, tree.start(adverb)));

const doubts = (tree: Tree, adverb: Word): boolean =>
  tree.words.opens(tree.start(adverb), Form.hedge) || tree.words.is(adverb, Form.hedge);

/** Notes whether an adverb negates its clause, casts doubt on it or makes it hearsay. */
export function readAdverb({ tree, words }: Context, clause: Clause, adverb: Word): void {
  if (negates(tree, adverb)) {
    if (!clause.negated) clause.rules.push(NEGATION);
    clause.negated = true;
  } else if (doubts(tree, adverb)) {
    markHedged(clause);
  } else if (words.is(adverb, Form.hearsay)) {
    clause.stance |= Stance.Attributed;
    clause.rules.push(HEARSAY);
  }
}

/** A reason to keep an adverb in V. */
interface AdverbRule {
  readonly rule: Rule;
  readonly keeps: (context: Context, clause: Clause, adverb: Word) => boolean;
}

/** Whether an adverb stands in its clause as a plain word: with no complement, no comma, and asking nothing. */
function isPlain({ tree, words }: Context, adverb: Word): boolean {
  if (tree.has(adverb, ADVERB_COMPLEMENTS) || isSetOff(tree, adverb) || words.is(adverb, Form.interrogative))
    return false;
  return !words.opens(adverb, Form.notOnly) && !words.opens(adverb - 1, Form.notOnly);
}

/** "*quase* marcou um golo". In a language with no word lists, any adverb may be the one that matters. */
const limiter: AdverbRule = {
  rule: rule("verb.limiter"),
  keeps: ({ tree, words }, _, adverb) =>
    words.language === words.lexicon.unknown
      ? tree.weight(adverb) === 1
      : words.is(adverb, Form.limiter) && !words.opens(adverb - 1, Form.notOnly),
};

/** "não trabalha *bem*", "*ainda* não chegou": under negation an adverb narrows the claim. */
const narrowing: AdverbRule = {
  rule: rule("verb.narrowing-adverb"),
  keeps: (context, { negated, inflected }, adverb) =>
    negated &&
    isPlain(context, adverb) &&
    (adverb > inflected ||
      isNegation(context.tree, context.tree.end(adverb) + 1) ||
      isNegation(context.tree, adverb - 1)),
};

/** "bounced *back*", "took the money *back*", "put *together* a petition". */
const particle: AdverbRule = {
  rule: rule("verb.particle"),
  keeps(context, { predicate }, adverb) {
    const { tree, words } = context;
    if (adverb < predicate) return false;
    const object = tree.child(predicate, Role.Object);
    const follows = adverb === predicate + 1 || (object !== NONE && adverb === tree.end(object) + 1);
    if (!follows || !isPlain(context, adverb)) return false;
    return words.is(adverb, Form.particle) || (words.language.grammar.particles && object > adverb);
  },
};

/** "foi *oficialmente* inaugurado": some profiles want the adverbs inside V, or also those next to it. */
const wanted: AdverbRule = {
  rule: rule("verb.adverb"),
  keeps(context, { predicate, inflected, negated }, adverb) {
    const { tree, words, profile } = context;
    if (profile.adverbs === "needed" || negated || words.is(adverb, Form.connective) || !isPlain(context, adverb))
      return false;
    if (adverb > inflected && adverb < predicate) return true;
    return profile.adverbs === "all" && (tree.end(adverb) + 1 === inflected || tree.start(adverb) === predicate + 1);
  },
};

const ADVERB_RULES: readonly AdverbRule[] = [limiter, narrowing, particle, wanted];

/** Whether an adverb is part of V. */
export function keepsAdverb(context: Context, clause: Clause, adverb: Word): boolean {
  const { tree, words } = context;
  const { predicate, inflected } = clause;
  // An adverb after the copula goes with the attribute, unless it negates: "is *not* safe".
  if (!clause.verbal && (adverb > lastAuxiliary(tree, predicate) || (adverb < predicate && predicate < inflected)))
    return (isNegation(tree, adverb) || isHedge(tree, adverb)) && adverb < predicate;
  if (negates(tree, adverb) || doubts(tree, adverb) || words.is(adverb, Form.hearsay)) return true;
  for (const { rule, keeps } of ADVERB_RULES) {
    if (!keeps(context, clause, adverb)) continue;
    clause.rules.push(rule);
    return true;
  }
  if (!tree.has(adverb, ADVERB_COMPLEMENTS) && !isRelativeWord(tree, adverb)) omit(clause, LEFT_OUT, adverb);
  return false;
}

/** Whether V holds an adverb such as *só* or *mainly*. */
export function hasFocus(tree: Tree, { predicate, governor, link, verb }: Clause): boolean {
  const adverb =
    tree.childIn(predicate, Role.Adverb, Form.focus) ||
    (link === Link.Composed && governor !== null ? tree.childIn(governor.predicate, Role.Adverb, Form.focus) : NONE);
  return adverb !== NONE && holds(verb, adverb);
}
