// How a fact or an edge stands: its status, its negation and its confidence.

import type { VNode } from "preact";
import type { Status } from "../../../openie/triple/triple.js";

export const MEANINGS = {
  asserted: "The text states it as a fact.",
  attributed: "Someone claims it. The text does not vouch for it.",
  modal: "It is only possible, planned, wished or required.",
  conditional: "It is a condition, or holds only under one.",
  denied: "The text, or someone in it, denies it.",
  question: "The text asks it, and does not state it.",
  command: "The text orders or requests it.",
  negated: "It holds a “not”: it says what did not happen.",
  doubtful: "It may well be misread, so it is withheld unless you ask.",
  confidence: "How likely it is that the sentence was read rightly, not that it is true.",
} satisfies Record<Status, string> & Record<string, string>;

export type Term = keyof typeof MEANINGS;

export function Badge({ term }: { term: Term }): VNode {
  return (
    <span class={`badge ${term}`} title={MEANINGS[term]}>
      {term}
    </span>
  );
}

export interface Standing {
  readonly status: Status;
  readonly negated: boolean;
  readonly confidence: number;
  readonly isWithheld?: boolean;
}

/** The terms that set a fact apart from a plain one. */
export const termsOf = ({ status, negated, isWithheld }: Standing): Term[] =>
  ([negated && "negated", status !== "asserted" && status, isWithheld && "doubtful"] as const).filter(
    (term) => !!term,
  ) as Term[];

export function Stance({ of, source }: { of: Standing; source: string | null }): VNode {
  return (
    <span class="stance">
      {termsOf(of).map((term) => (
        <Badge key={term} term={term} />
      ))}
      {source !== null && <span class="note claimant">according to {source}</span>}
      <span class="note sure" title={`Confidence. ${MEANINGS.confidence}`}>
        {of.confidence.toFixed(2)}
      </span>
    </span>
  );
}

/** A line for each term in use, which opens to explain them all. */
export function Key({ terms }: { terms: readonly Term[] }): VNode {
  const line = (term: Term): VNode => (
    <span key={term} class="meaning">
      <Badge term={term} /> {MEANINGS[term]}
    </span>
  );
  const others = (Object.keys(MEANINGS) as Term[]).filter((term) => !terms.includes(term));
  return (
    <details class="key note">
      <summary>
        {terms.map(line)}
        <span class="link">All marks</span>
      </summary>
      {others.map(line)}
    </details>
  );
}
