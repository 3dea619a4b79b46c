import type { VNode } from "preact";
import { type FactView, type ReferentView, SLOTS, type Slot } from "../../../server/view/types.js";
import type { Sentence } from "../analysis.js";
import { Marked } from "../marked.js";
import type { Search } from "../search.js";
import { MEANINGS, Stance, termsOf } from "../stance.js";

const slotText = (fact: FactView, slot: Slot): string =>
  slot === "arg2" && fact.args ? fact.args.join(" · ") : fact[slot];

function classOf({ referents, unresolved }: FactView, slot: Slot): string {
  if (unresolved.includes(slot)) return `${slot} unresolved`;
  return referents.some((referent) => referent.slot === slot) ? `${slot} resolved` : slot;
}

function describeReferent({ sentence, start, end, written }: ReferentView, { siblings }: Sentence): string {
  const { id, text } = siblings[sentence];
  const words = written === null ? "What the sentence leaves unsaid" : `“${written}”`;
  return `${words} is taken to mean “${text.slice(start, end)}”, from sentence ${id}.`;
}

/** What a reader should know to trust a fact, a line each. */
function remarksOn(fact: FactView, sentence: Sentence): string[] {
  const { status, time, unresolved, referents } = fact;
  return [
    ...[...new Set([status, ...termsOf(fact)])].map((term) => MEANINGS[term]),
    ...referents.map((referent) => describeReferent(referent, sentence)),
    ...unresolved.map((slot) => `“${fact[slot]}” needs its context to be understood.`),
    ...(time ? [time.value ? `“${time.text}” is read as ${time.value}.` : `“${time.text}” has no known date.`] : []),
  ];
}

interface Props {
  readonly fact: FactView;
  readonly sentence: Sentence;
  readonly search: Search;
  readonly isLit: boolean;
  readonly onPoint: () => void;
  readonly onOpen: () => void;
}

/** Pointing at a fact, or reaching it by keyboard, lights its words. It opens to tell how it was made. */
export function Fact({ fact, sentence, search, isLit, onPoint, onOpen }: Props): VNode {
  return (
    <details
      class={`fact${fact.negated ? " negated" : ""}${isLit ? " lit" : ""}`}
      onPointerMove={() => isLit || onPoint()}
      onFocusIn={onPoint}
      onToggle={onOpen}
    >
      <summary>
        <span class="slots" lang={sentence.language}>
          {SLOTS.filter((slot) => fact[slot] !== "").map((slot) => (
            <span key={slot} class={classOf(fact, slot)}>
              <Marked text={slotText(fact, slot)} search={search} />
            </span>
          ))}
        </span>
        {fact.time?.value && !fact.arg2.includes(fact.time.value) && <time>{fact.time.value}</time>}
        <Stance of={fact} source={fact.source} />
      </summary>
      <div class="about note">
        {remarksOn(fact, sentence).map((remark) => (
          <p key={remark}>{remark}</p>
        ))}
        <p>
          Structure {fact.structure}. Rules:{" "}
          {fact.rules?.map((rule) => (
            <code key={rule}>{rule}</code>
          ))}
        </p>
      </div>
    </details>
  );
}
