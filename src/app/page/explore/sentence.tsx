import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { FoundEntity } from "../../../pipeline/library/types.js";
import type { Drawing, SentenceView, TripleView } from "../view.js";
import { Diagram, type Layers } from "./diagram.js";

const SLOTS = ["arg1", "rel", "arg2"] as const;

/** The sentence as written, with the words of a triple marked by their slots. */
export function Marked({ text, triple }: { text: string; triple: TripleView | undefined }): VNode {
  const characters = [...text];
  const marks = SLOTS.flatMap((slot) => triple?.spans[slot].map(([start, end]) => ({ slot, start, end })) ?? []);
  const pieces: (string | VNode)[] = [];
  let at = 0;
  // Two slots may share a contraction. The first keeps it.
  for (const { slot, start, end } of marks.sort((a, b) => a.start - b.start)) {
    if (end <= at) continue;
    const from = Math.max(start, at);
    pieces.push(characters.slice(at, from).join(""), <mark class={slot}>{characters.slice(from, end).join("")}</mark>);
    at = end;
  }
  return <>{[...pieces, characters.slice(at).join("")]}</>;
}

/** Pointing at it, or reaching it by keyboard, lights its words. It opens to show its rules. */
export function Fact({ triple, onPoint }: { triple: TripleView; onPoint?: (triple?: TripleView) => void }): VNode {
  const { status, source, confidence, structure, rules = [], negated, implicit } = triple;
  const [enter, leave] = [() => onPoint?.(triple), () => onPoint?.()];
  return (
    <details class="fact" onPointerEnter={enter} onPointerLeave={leave} onFocusIn={enter} onFocusOut={leave}>
      <summary>
        <span class="slots">
          {SLOTS.map((slot) => (
            <span key={slot} class={slot}>
              {slot === "arg2" && triple.args ? triple.args.join(" · ") : triple[slot]}
            </span>
          ))}
        </span>
        <span class="stance">
          {source !== null && <span class="note">source: {source}</span>}
          <span class={`status ${status}`}>{status}</span>
          <meter value={confidence} aria-label="Confidence" />
          <span class="note">{confidence.toFixed(2)}</span>
        </span>
      </summary>
      <p class="rules note">
        {[structure, negated && "negated", implicit && "implicit subject"].filter(Boolean).join(", ")}. Rules:{" "}
        {rules.map((rule) => (
          <code key={rule}>{rule}</code>
        ))}
      </p>
    </details>
  );
}

interface Props {
  readonly sentence: SentenceView;
  readonly triples: readonly TripleView[];
  readonly entities: readonly FoundEntity[];
  readonly layers: Layers;
}

export function Sentence({ sentence, triples, entities, layers }: Props): VNode {
  const [pointed, setPointed] = useState<TripleView>();
  const drawing = useMemo((): Drawing => JSON.parse(sentence.drawing), [sentence]);
  const lit = pointed && triples.includes(pointed) ? pointed : undefined;
  const slotOf = (id: number): string | undefined => SLOTS.find((slot) => lit?.words[slot].includes(id));
  return (
    <article class="sentence card">
      <header>
        <p lang={sentence.language}>
          <Marked text={sentence.text} triple={lit} />
        </p>
        <span class="note">{sentence.id}</span>
      </header>
      {Object.values(layers).includes(true) && <Diagram {...{ drawing, entities, layers }} slotOf={lit && slotOf} />}
      {triples.map((triple, i) => (
        <Fact key={i} triple={triple} onPoint={setPointed} />
      ))}
      {drawing.silent.map(({ verb, reason }, i) => (
        <p key={i} class="silent note">
          <i>{verb}</i> gives no triple, since {reason}.
        </p>
      ))}
      {sentence.triples.length + drawing.silent.length === 0 && (
        <p class="silent note">No triples: it has no clause.</p>
      )}
    </article>
  );
}
