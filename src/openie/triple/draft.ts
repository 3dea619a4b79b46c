import type { Word } from "../../input/conll/sentence.js";
import { type Argument, type Clause, Shape, Stance } from "../clause/clause.js";
import { type Constituent, constituentOf, NO_ARGUMENT } from "../clause/constituent.js";
import type { Context } from "../clause/context.js";
import { isCutShort } from "../clause/flaws.js";
import { isDeniedOfEach, isTensed } from "../clause/grammar.js";
import { balance, holds, join, type Phrase } from "../clause/phrase.js";
import { NO_RULES, type Rule, rule } from "../clause/rule.js";
import { MAX_ARGUMENT_WORDS } from "../clause/runs.js";
import { distribute, isRejected } from "./coordination.js";
import { structureOf } from "./structures.js";
import { type Fact, statusOf } from "./triple.js";

const SPLIT = rule("coordination.split");
const NEITHER = rule("coordination.neither");

const NO_MORE: readonly Phrase[] = [];

/** Some rules, and those that shaped a constituent. */
function withRulesOf({ omissions }: Constituent, rules: readonly Rule[]): readonly Rule[] {
  return omissions.length === 0 ? rules : [...rules, ...omissions.map(({ rule }) => rule)];
}

/** Gathers the facts of one clause. */
export class Draft {
  readonly context: Context;
  readonly clause: Readonly<Clause>;
  readonly structure: number;
  /** Whether a fact was left out, for the profile's cap or for an argument's length. */
  capped = false;
  tooLong = false;

  private readonly facts: Fact[];
  private readonly limit: number;
  private readonly source: Phrase | null;
  private denied = false;
  /** The rules that have split a list of this clause so far. */
  private splits = NO_RULES;

  constructor(context: Context, clause: Clause, facts: Fact[]) {
    this.context = context;
    this.clause = clause;
    this.facts = facts;
    this.structure = structureOf(clause);
    this.limit = facts.length + context.profile.maxTriples;
    const source = clause.source === null ? null : constituentOf(context, clause, clause.source);
    this.source = source === null ? null : balance(context.marks, source.body);
  }

  /** An argument whole, as a list of one; none if it is too long. */
  whole(argument: Argument): Constituent[] {
    const constituent = constituentOf(this.context, this.clause, argument);
    if (constituent === null) this.noteMissing(argument.head);
    return constituent === null ? [] : [constituent];
  }

  /** An argument's conjuncts, if the clause holds of each; otherwise the argument whole. */
  parts(argument: Argument): Constituent[] {
    const { context, clause } = this;
    const conjuncts = distribute(context, clause, argument);
    if (conjuncts === null) return this.whole(argument);
    const isDenied = isDeniedOfEach(context.tree, argument.head) && !clause.negated;
    this.denied ||= isDenied;
    const split = isDenied ? NEITHER : SPLIT;
    if (!this.splits.includes(split)) this.splits = [...this.splits, split];
    const parts: Constituent[] = [];
    for (const conjunct of conjuncts) {
      if (isRejected(context.tree, conjunct) && conjunct !== argument.head) continue;
      const part = constituentOf(context, clause, argument, conjunct);
      if (part === null) this.noteMissing(conjunct);
      else parts.push(part);
    }
    return parts;
  }

  private noteMissing(head: Word): void {
    this.tooLong ||= this.context.tree.end(head) - this.context.tree.start(head) >= MAX_ARGUMENT_WORDS;
  }

  withPreposition({ preposition, body }: Constituent): Phrase {
    return join(this.context.marks, preposition, body);
  }

  /** Adds (subject, relation, argument), with the argument's preposition where the profile wants it. False at the cap. */
  add(
    subject: Constituent,
    relation: Phrase,
    argument: Constituent,
    rules: readonly Rule[],
    more: readonly Phrase[] = NO_MORE,
  ): boolean {
    const { facts, clause } = this;
    const { tree, marks, profile } = this.context;
    if (relation.length === 0 || subject.body.length === 0 || (argument.body.length === 0 && argument !== NO_ARGUMENT))
      return true;
    if (isCutShort(tree, subject.body) || (argument.argument.span === null && isCutShort(tree, argument.body)))
      return true;
    // Only a wrong tree puts the verb or the argument inside the subject.
    if (holds(subject.body, argument.body[0]) || holds(subject.body, relation[relation.length - 2])) return true;
    if (facts.length === this.limit) {
      this.capped = true;
      return false;
    }
    const isComplementiser =
      argument.argument === clause.object && argument.argument.shape === Shape.Clause && isTensed(tree, argument.head);
    const inRelation = profile.preposition === "relation" && !isComplementiser;
    facts.push({
      clause,
      arg1: balance(marks, subject.argument.shape === Shape.Clause ? this.withPreposition(subject) : subject.body),
      rel: balance(marks, inRelation ? join(marks, relation, argument.preposition) : relation),
      arg2: balance(marks, inRelation ? argument.body : this.withPreposition(argument)),
      more: more === NO_MORE ? more : more.map((phrase) => balance(marks, phrase)),
      subject,
      argument,
      structure: this.structure,
      status: statusOf(this.denied ? clause.stance | Stance.Denied : clause.stance),
      source: this.source,
      rules: withRulesOf(argument, withRulesOf(subject, this.splits === NO_RULES ? rules : [...this.splits, ...rules])),
      confidence: 0,
    });
    return true;
  }
}
