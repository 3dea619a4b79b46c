import type { Context } from "../clause/context.js";
import type { Fact } from "./triple.js";

export function confidenceOf(_context: Context, fact: Fact): number {
  return 1 / (1 + fact.clause.rules.length / 10);
}
