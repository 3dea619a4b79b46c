import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Entity } from "../../../../entities/entities.js";
import { LANGUAGES } from "../../../../language/registry.js";
import type { Drawing, SentenceView, Stretch } from "../../../server/view/types.js";
import { post, useWork } from "../../calls.js";
import { Failure } from "../../controls.js";
import { type Arc, type Box, placeWords, runsOf, stackArcs, widthOf } from "./layout.js";

const PARTS: Readonly<Record<string, string>> = {
  S: "subject",
  V: "verb",
  O: "object",
  A: "attribute",
  C: "complement",
};

/** Past this a diagram is too wide to read, and slow to draw. */
const MAX_WORDS = 400;
const MARGIN = 62;
const LEVEL = 17;
const ROW = 20;
const CORNER = 7;

/** A labelled stretch of words, counted from 1. */
interface Band {
  readonly kind: string;
  readonly label: string;
  readonly title: string;
  readonly first: number;
  readonly last: number;
}

function rowsOf(drawing: Drawing, entities: readonly Entity[]): [string, Band[]][] {
  const { clauses, phrases, words } = drawing;
  const ofClauses = clauses.map((parts): [string, Band[]] => [
    "clause",
    parts.flatMap(([label, words]) =>
      runsOf(words).map(([first, last]) => ({ kind: label, label, title: PARTS[label], first, last })),
    ),
  ]);
  const ofEntities = entities.map(({ category, labels, start, end }) => ({
    kind: "entity",
    label: category,
    title: labels.join(" or "),
    first: 1 + words.findIndex((word) => word.end > start),
    last: 1 + words.findLastIndex((word) => word.start < end),
  }));
  const ofPhrases = phrases.map(([first, last]) => ({
    kind: "phrase",
    label: "NP",
    title: "noun phrase",
    first,
    last,
  }));
  const rows: [string, Band[]][] = [
    ...ofClauses,
    ["phrases", ofPhrases],
    ["entities", ofEntities.filter(({ first, last }) => first > 0 && first <= last)],
  ];
  return rows.filter(([, bands]) => bands.length > 0);
}

function band({ kind, label, title, first, last }: Band, boxes: readonly Box[], y: number): VNode {
  const [left, right] = [boxes[first - 1].left - 2, boxes[last - 1].right + 2];
  return (
    <g class={`band ${kind}`}>
      <title>{title}</title>
      <rect x={left} y={y} width={right - left} height={ROW - 4} rx="4" />
      <text x={(left + right) / 2} y={y + 12}>
        {widthOf(label, "label") < right - left - 8 ? label : label.slice(0, 3)}
      </text>
    </g>
  );
}

function arc({ word, head, level }: Arc, label: string, boxes: readonly Box[], base: number, state: string): VNode {
  const way = Math.sign(word - head);
  const [from, to, top] = [boxes[head].middle + 5 * way, boxes[word].middle, base - LEVEL * level];
  const corners = `V${top + CORNER}q0,${-CORNER} ${way * CORNER},${-CORNER}H${to - way * CORNER}q${way * CORNER},0 ${way * CORNER},${CORNER}`;
  const [middle, half] = [(from + to) / 2, widthOf(label, "label") / 2 + 2];
  return (
    <g class={`arc ${state}`}>
      <path d={`M${from},${base}${corners}V${base - 4}`} />
      <path class="tip" d={`M${to},${base + 1}l-2.8,-6h5.6z`} />
      <rect x={middle - half} y={top - 5} width={2 * half} height="10" />
      <text x={middle} y={top + 3.5}>
        {label}
      </text>
    </g>
  );
}

/** The entities of one sentence, with offsets as its words have them. */
async function entitiesOf({ text, language }: SentenceView, signal: AbortSignal): Promise<Entity[]> {
  const lang = LANGUAGES.find((code) => code === language);
  if (lang === undefined) return [];
  const request = { input: text, lang, from: "text", lines: true } as const;
  const { entities } = await post<{ entities: Entity[] }, "entities">("entities", request, signal);
  const offsetOf = (position: number): number => [...text].slice(0, position).join("").length;
  return entities.map((entity) => ({ ...entity, start: offsetOf(entity.start), end: offsetOf(entity.end) }));
}

interface Props {
  readonly sentence: SentenceView;
  /** The words of the fact that is lit, if it is one of this sentence. */
  readonly lit: readonly Stretch[] | undefined;
}

export function Diagram({ sentence, lit }: Props): VNode {
  const drawing = useMemo((): Drawing => JSON.parse(sentence.drawing), [sentence]);
  const isTooLong = drawing.words.length > MAX_WORDS;
  const entities = useWork(async (signal) => (isTooLong ? [] : entitiesOf(sentence, signal)), [sentence]);
  if (isTooLong) return <p class="note">A sentence of over {MAX_WORDS} words is not drawn.</p>;
  return (
    <>
      <Picture drawing={drawing} entities={(!entities.busy && entities.value) || []} lit={lit} />
      <p class="parts note">
        {Object.entries(PARTS).map(([part, name]) => (
          <span key={part} class={part}>
            <b>{part}</b> {name}
          </span>
        ))}
      </p>
      {entities.error && <Failure message={`Entities are not shown. ${entities.error}`} onRetry={entities.retry} />}
    </>
  );
}

/** The words in a line, with the arcs of the parse above them, and clauses, noun phrases and entities below. */
function Picture({
  drawing,
  entities,
  lit,
}: {
  drawing: Drawing;
  entities: readonly Entity[];
  lit: Props["lit"];
}): VNode {
  const { words } = drawing;
  const { boxes, arcs } = useMemo(() => ({ boxes: placeWords(words, MARGIN), arcs: stackArcs(words) }), [words]);
  const rows = rowsOf(drawing, entities);
  const slots = words.map((word) => lit?.find(({ start, end }) => start < word.end && word.start < end)?.slot);
  const base = 8 + LEVEL * Math.max(0, ...arcs.map(({ level }) => level));
  const below = base + 43;
  const stateOf = ({ word, head }: Arc): string => (!lit ? "" : slots[word] && slots[head] ? "lit" : "dim");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must reach it to do so.
    <figure class="diagram" tabIndex={0} aria-label="The analysis of the sentence">
      <svg width={boxes[boxes.length - 1].right + 18} height={below + ROW * rows.length} role="presentation">
        {arcs.map((one) => arc(one, words[one.word].label, boxes, base, stateOf(one)))}
        {words.map(({ form, tag }, i) => (
          <g key={i} class={`word ${slots[i] ?? ""}`}>
            <rect x={boxes[i].left - 2} y={base + 3} width={boxes[i].right - boxes[i].left + 4} height="22" rx="4" />
            <text x={boxes[i].middle} y={base + 19}>
              {form}
            </text>
            <text class="tag" x={boxes[i].middle} y={base + 36}>
              {tag}
            </text>
          </g>
        ))}
        {rows.map(([name, bands], i) => (
          <g key={i}>
            <text class="gutter" y={below + ROW * i + 12}>
              {name}
            </text>
            {bands.map((one) => band(one, boxes, below + ROW * i))}
          </g>
        ))}
      </svg>
    </figure>
  );
}
