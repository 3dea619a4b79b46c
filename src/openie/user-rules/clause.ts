import { NONE, type Word } from "../../input/conll/sentence.js";
import { Pos, Role } from "../../language/categories.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { Argument, Clause, Link, NOT_SUPPLIED, Shape } from "../clause/clause.js";
import { wholePhrase } from "../clause/constituent.js";
import type { Context } from "../clause/context.js";
import { INTRODUCERS } from "../clause/grammar.js";
import { EMPTY, join, type Phrase } from "../clause/phrase.js";
import { MAX_ARGUMENT_WORDS } from "../clause/runs.js";
import { isPartOfPredicate, type Match } from "./match.js";

/** The child of `outer` that `inner` hangs under, if it does. */
function branchTo(tree: Tree, outer: Word, inner: Word): Word {
  let word = inner;
  for (let depth = 0; word !== NONE && depth < MAX_ARGUMENT_WORDS; depth++, word = tree.head(word)) {
    if (tree.head(word) === outer) return word;
  }
  return NONE;
}

/** A capture as an argument, which ends where another slot begins: in "frutas como a maçã", *frutas* alone. */
function argumentOf(tree: Tree, match: Match, index: number): Argument {
  const { pattern, words } = match;
  const head = words[index];
  const isClause = tree.isA(head, Pos.Verb) || (index > 0 && tree.plays(head, Role.Clause | Role.Adverbial));
  const argument = Object.assign(new Argument(head, isClause ? Shape.Clause : Shape.Nominal), match.arguments[index]);
  for (const other of [pattern.arg1, pattern.arg2, ...pattern.rel]) {
    const branch = typeof other === "number" && head !== NONE ? branchTo(tree, head, words[other]) : NONE;
    // Where arcs cross, a branch may reach past the head, which always stays.
    if (branch > head) argument.to = Math.min(argument.to, Math.max(head, tree.start(branch) - 1));
    else if (branch !== NONE) argument.from = Math.max(argument.from, Math.min(head, tree.end(branch) + 1));
  }
  return argument;
}

function withoutPreposition(argument: Argument): Argument {
  if (argument.shape === Shape.Implicit) return argument;
  argument.bearer = NONE;
  argument.supplied = NOT_SUPPLIED;
  return argument;
}

/** A capture inside the relation. A verb brings all of V: its auxiliaries, clitics, negation and governing verbs. */
function relationPart(context: Context, clause: Clause, match: Match, index: number): Phrase | null {
  const { tree, marks } = context;
  const word = match.words[index];
  const host = match.clauseOf(word);
  if (host !== null && isPartOfPredicate(tree, host, word) && (host.verbal || word !== host.predicate)) {
    return host.attribute?.shape === Shape.Verb ? join(marks, host.lead, host.tail) : host.verb;
  }
  if (tree.plays(word, INTRODUCERS)) return [tree.start(word), tree.end(word)];
  const argument = argumentOf(tree, match, index);
  // The anchor's preposition ties it to the rest of the sentence: "falou *com* a diretora do hospital".
  return wholePhrase(context, clause, index === 0 ? withoutPreposition(argument) : argument);
}

/** A match as a clause, which then gives its triples as any other does. Its stance is still to be settled. */
export function clauseFor(context: Context, match: Match): Clause {
  const { tree, marks } = context;
  const { pattern, words } = match;
  const host = match.clauseOf(words[0]);
  const clause = new Clause(words[0], host);
  clause.rules.push(pattern.rule);
  if (host !== null && isPartOfPredicate(tree, host, words[0])) {
    const { link, inflected, features, verbal, passive } = host;
    Object.assign(clause, { link, inflected, features, verbal, passive });
  } else {
    clause.link = Link.Verbless;
    clause.verbal = false;
  }

  const subject = argumentOf(tree, match, pattern.arg1);
  clause.subject = subject.shape === Shape.Clause ? subject : withoutPreposition(subject);
  const argument = argumentOf(tree, match, pattern.arg2);
  // A relation that ends in the pattern's own words, "nasceu em", says how arg2 is linked.
  if (typeof pattern.rel.at(-1) !== "number") withoutPreposition(argument);
  const isIntroduced = argument.supplied !== NOT_SUPPLIED || tree.has(argument.bearer, Role.Preposition);
  if (isIntroduced) clause.complements.push(argument);
  else if (argument.head === host?.attribute?.head) clause.attribute = argument;
  else clause.object = argument;

  for (const part of pattern.rel) {
    const phrase = typeof part === "number" ? relationPart(context, clause, match, part) : part;
    if (phrase === null) clause.silence = "too-long";
    clause.verb = join(marks, clause.verb, phrase ?? EMPTY);
  }
  return clause;
}
