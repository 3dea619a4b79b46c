import { statusOf } from "../../openie/triple/triple.js";
import type { Speaker, Statement } from "../statement.js";

/** Changes the facts of the sentence at an index. */
export type Revise = (index: number, change: (fact: Statement) => Statement) => void;

/** A fact under a further stance. It keeps its own status if that is the stronger, and its own source. */
export function under(fact: Statement, stance: number, speaker: Speaker | undefined): Statement {
  const status = statusOf(stance | (fact.status === 0 ? 0 : 1 << (fact.status - 1)));
  return speaker === undefined || fact.source !== null ? { ...fact, status } : { ...fact, status, speaker };
}
