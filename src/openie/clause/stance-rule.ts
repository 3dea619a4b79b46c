import type { Clause } from "./clause.js";
import type { Context } from "./context.js";
import { type Rule, rule } from "./rule.js";

/** A reason not to take a clause as plainly asserted. */
export interface StanceRule {
  readonly rule: Rule;
  /** The bits of `Stance` that it gives. */
  readonly stance: number;
  readonly fits: (context: Context, clause: Clause, governor: Clause | null) => boolean;
}

export function take(clause: Clause, stance: number, rule: Rule): void {
  clause.stance |= stance;
  clause.rules.push(rule);
}

/** Gives a clause the stance of the first rule that fits, and returns that rule. */
export function takeFirst(
  rules: readonly StanceRule[],
  context: Context,
  clause: Clause,
  governor: Clause | null,
): StanceRule | null {
  for (const candidate of rules) {
    if (!candidate.fits(context, clause, governor)) continue;
    take(clause, candidate.stance, candidate.rule);
    return candidate;
  }
  return null;
}

export function takeAll(rules: readonly StanceRule[], context: Context, clause: Clause, governor: Clause | null): void {
  for (const { rule, stance, fits } of rules) if (fits(context, clause, governor)) take(clause, stance, rule);
}

export function inherit(clause: Clause, from: Clause, stance: number): void {
  clause.stance |= stance;
  if (stance !== 0) clause.source = from.source;
}

// Rules that several kinds of clause share.
export const CLAIM: Rule = rule("status.claim");
export const CONDITION: Rule = rule("status.condition");
export const EXCLUSION: Rule = rule("status.exclusion");
export const QUESTION: Rule = rule("status.question");
export const UNREAL: Rule = rule("status.unreal");
