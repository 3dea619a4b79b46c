import { NONE, type Word } from "../../input/conll/sentence.js";
import { Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { type Clause, Link, Stance } from "../clause/clause.js";
import type { Context } from "../clause/context.js";
import { isNegation, isNegativeNominal, isSetOff } from "../clause/grammar.js";
import { holds, wordsOf } from "../clause/phrase.js";
import type { Match } from "./match.js";

/** The clauses in which a match's links and its relation's words lie. A clause that is only an argument is not one. */
function hostsOf(match: Match): Set<Clause> {
  const { pattern, words } = match;
  const linked = pattern.captures.map(({ link, from }, index) => (link === "headOf" ? index + 1 : from));
  const indices = [0, ...linked, ...pattern.rel.filter((part) => typeof part === "number")];
  return new Set(indices.map((index) => match.clauseOf(words[index])).filter((host) => host !== null));
}

function isNegated(host: Clause): boolean {
  let clause: Clause | null = host;
  while (clause !== null && !clause.negated && clause.link === Link.Composed) clause = clause.governor;
  return clause?.negated ?? false;
}

/** "*decidiu* vender", "*quase* vendeu": a relation that leaves such a word out says more than the text. */
function dropsReservation({ words }: Tree, host: Clause, clause: Clause): boolean {
  const { link, governor } = host;
  if (link === Link.Composed && governor !== null && governor.verbal && !holds(clause.verb, governor.predicate))
    return true;
  return wordsOf(host.verb).some((word) => words.is(word, Form.limiter) && !holds(clause.verb, word));
}

/** "não vendeu o terreno à câmara" does not say that the land was not sold. */
function dropsArgument(tree: Tree, host: Clause, clause: Clause, heads: readonly Word[]): boolean {
  const close = host.complements.filter(({ head }) => host.undivided || !isSetOff(tree, head));
  return [host.subject, host.object, host.attribute, ...close].some(
    (argument) => argument !== null && !heads.includes(argument.head) && !holds(clause.verb, argument.head),
  );
}

/** "o *suposto* fundador", "o *ex* presidente". */
function isDoubted(tree: Tree, clause: Clause): boolean {
  const roles = Role.Adjective | Role.Compound;
  for (let child = tree.child(clause.predicate, roles); child !== NONE; child = tree.next(child, roles)) {
    if (tree.words.means(child, Lemma.nonFactual) && !holds(clause.verb, child)) return true;
  }
  return false;
}

/**
 * Gives a pattern's clause the stance of all that surrounds it. Returns whether its slots hold a negation: until its
 * phrases are built, `negated` also marks one outside them, under which no restrictive modifier may be dropped either.
 */
export function inheritStance({ tree }: Context, match: Match, clause: Clause): boolean {
  const { pattern, words } = match;
  const heads = [words[pattern.arg1], words[pattern.arg2]];
  const saysNo =
    wordsOf(clause.verb).some((word) => isNegation(tree, word) || tree.words.is(word, Form.negativeQuantifier)) ||
    heads.some((head) => head !== NONE && isNegativeNominal(tree, head));
  let isDenied = !heads.includes(words[0]) && isNegativeNominal(tree, words[0]);
  clause.stance = pattern.stance | (isDoubted(tree, clause) ? Stance.Modal : 0);

  for (const host of hostsOf(match)) {
    const stance = pattern.presupposed ? host.stance & Stance.Attributed : host.stance;
    clause.stance |= stance;
    if (stance !== 0) clause.source ??= host.source;
    if (pattern.presupposed) continue;
    for (const rule of host.rules) if (!clause.rules.includes(rule)) clause.rules.push(rule);
    if (dropsReservation(tree, host, clause)) clause.stance |= Stance.Modal;
    const negated = isNegated(host);
    isDenied ||= negated;
    if (((negated && saysNo) || host.undivided) && dropsArgument(tree, host, clause, heads))
      clause.silence = "narrowed";
  }
  if (isDenied && !saysNo) clause.stance |= Stance.Denied;
  clause.negated = isDenied || saysNo;
  return saysNo;
}
