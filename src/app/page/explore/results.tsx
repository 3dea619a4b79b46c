import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { figure, plural } from "../../../base/wording.js";
import { STATUSES } from "../../../openie/triple/triple.js";
import { Check, Choice } from "../controls.js";
import type { SentenceView } from "../view.js";
import type { Layers } from "./diagram.js";
import { type Filter, filtered, type Shown } from "./filter.js";
import { Graph } from "./graph.js";
import type { Entities } from "./input.js";
import { Sentence } from "./sentence.js";

/** Only one page of sentences is drawn, so a corpus is as quick as a paragraph. */
const PAGE = 20;

export const ALL_LAYERS: Layers = { arcs: true, clauses: true, entities: true, phrases: true };
const LAYER_NAMES = { arcs: "Arcs", clauses: "Clauses", entities: "Entities", phrases: "Noun phrases" };
const PARTS = { S: "subject", V: "verb", O: "object", A: "attribute", C: "complement" };

interface Props {
  readonly sentences: readonly SentenceView[];
  readonly isPartial: boolean;
  readonly entities: Entities | undefined;
  readonly filter: Filter;
  readonly layers: Layers;
  readonly onFilter: (filter: Filter) => void;
  readonly onLayers: (layers: Layers) => void;
}

function Filters({ filter, onFilter }: Props): VNode {
  return (
    <>
      <label class="field search">
        Search
        <input
          type="search"
          placeholder="Words of a triple"
          value={filter.words}
          onInput={(event) => onFilter({ ...filter, words: event.currentTarget.value })}
        />
      </label>
      <Choice<Filter["status"]>
        label="Status"
        value={filter.status}
        options={[["", "any"], ...STATUSES]}
        onChange={(status) => onFilter({ ...filter, status })}
      />
      <label class="field">
        Confidence ≥ {filter.minConfidence.toFixed(2)}
        <input
          type="range"
          min="0"
          max="1"
          step="0.05"
          value={filter.minConfidence}
          onInput={(event) => onFilter({ ...filter, minConfidence: event.currentTarget.valueAsNumber })}
        />
      </label>
    </>
  );
}

function Sentences({ shown, entities, layers, onLayers }: Props & { shown: readonly Shown[] }): VNode {
  const [place, setPlace] = useState({ shown, page: 1 });
  const top = useRef<HTMLDivElement>(null);
  const pages = Math.ceil(shown.length / PAGE);
  const page = place.shown === shown ? place.page : 1;
  function turnTo(page: number): void {
    setPlace({ shown, page: Math.min(Math.max(Math.round(page) || 1, 1), pages) });
    top.current?.scrollIntoView({ block: "nearest" });
  }
  return (
    <>
      <div class="row layers" ref={top}>
        {(Object.keys(LAYER_NAMES) as (keyof Layers)[]).map((name) => (
          <Check
            key={name}
            label={LAYER_NAMES[name]}
            checked={layers[name]}
            onChange={(on) => onLayers({ ...layers, [name]: on })}
          />
        ))}
        <p class="legend" hidden={!layers.clauses}>
          {Object.entries(PARTS).map(([part, name]) => (
            <span key={part} class={part}>
              <b>{part}</b> {name}
            </span>
          ))}
        </p>
      </div>
      {shown.slice((page - 1) * PAGE, page * PAGE).map(({ sentence, triples }, i) => (
        <Sentence key={`${page}:${i}`} {...{ sentence, triples, layers }} entities={entities?.(sentence) ?? []} />
      ))}
      {pages > 1 && (
        <nav class="pager card" aria-label="Pages">
          <button type="button" disabled={page === 1} onClick={() => turnTo(page - 1)}>
            Previous
          </button>
          <input
            type="number"
            aria-label="Page"
            min="1"
            max={pages}
            value={page}
            onChange={(event) => turnTo(event.currentTarget.valueAsNumber)}
          />
          <span class="note">of {pages}</span>
          <button type="button" disabled={page === pages} onClick={() => turnTo(page + 1)}>
            Next
          </button>
        </nav>
      )}
    </>
  );
}

export function Results(props: Props): VNode {
  const { sentences, filter } = props;
  const [view, setView] = useState("Sentences");
  const shown = useMemo(() => filtered(sentences, filter), [sentences, filter]);
  const count = (all: readonly Pick<Shown, "triples">[]): number =>
    all.reduce((sum, { triples }) => sum + triples.length, 0);
  const [kept, total] = [count(shown), count(sentences)];
  return (
    <>
      <div class="row toolbar">
        <div class="tally">
          <div class="switch">
            {["Sentences", "Graph"].map((name) => (
              <button key={name} type="button" aria-pressed={view === name} onClick={() => setView(name)}>
                {name}
              </button>
            ))}
          </div>
          <output class="note">
            {kept < total && `${figure(kept)} of `}
            {plural(total, "triple")} in {plural(shown.length, "sentence")}
            {props.isPartial && " so far…"}
          </output>
        </div>
        <Filters {...props} />
      </div>
      {shown.length === 0 ? (
        <p class="empty">No triple passes the filters.</p>
      ) : view === "Graph" ? (
        <Graph shown={shown} />
      ) : (
        <Sentences {...props} shown={shown} />
      )}
    </>
  );
}
