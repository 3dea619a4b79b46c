import type { Status } from "../../../openie/triple/triple.js";
import type { SentenceView, TripleView } from "../view.js";

export interface Filter {
  readonly words: string;
  readonly status: Status | "";
  readonly minConfidence: number;
}

export const NO_FILTER: Filter = { words: "", status: "", minConfidence: 0 };

export interface Shown {
  readonly sentence: SentenceView;
  readonly triples: readonly TripleView[];
}

const folded = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

const searched = new WeakMap<TripleView, string>();

function textOf(triple: TripleView): string {
  const text = searched.get(triple) ?? folded(`${triple.arg1} ${triple.rel} ${triple.arg2} ${triple.source ?? ""}`);
  searched.set(triple, text);
  return text;
}

/** With any filter set, only the sentences that keep a triple. Words match whatever their case and accents. */
export function filtered(sentences: readonly SentenceView[], { words, status, minConfidence }: Filter): Shown[] {
  const wanted = folded(words).split(/\s+/).filter(Boolean);
  const keepsAll = wanted.length === 0 && status === "" && minConfidence === 0;
  const keeps = (triple: TripleView): boolean =>
    (status === "" || triple.status === status) &&
    triple.confidence >= minConfidence &&
    wanted.every((word) => textOf(triple).includes(word));
  return sentences
    .map((sentence) => ({ sentence, triples: sentence.triples.filter(keeps) }))
    .filter(({ triples }) => keepsAll || triples.length > 0);
}
