import type { Status } from "../../../../openie/triple/triple.js";
import type { FactView } from "../../../server/view/types.js";
import { placeOf, type Sentence } from "../analysis.js";
import type { Search } from "../search.js";

/** Which facts are shown and downloaded. */
export interface Filter {
  readonly status?: Status;
  readonly minConfidence?: number;
}

export interface Shown {
  readonly sentence: Sentence;
  readonly facts: readonly FactView[];
}

export const passes = (fact: FactView, { status, minConfidence }: Filter): boolean =>
  (status === undefined || fact.status === status) &&
  (minConfidence === undefined ? !fact.isWithheld : fact.confidence >= minConfidence);

const textOf = ({ arg1, rel, arg2, source }: FactView): string => `${arg1} ${rel} ${arg2} ${source ?? ""}`;

/** The sentences to show, each with its facts. A search finds facts by their slots, and sentences by their text or id. */
export function filtered(sentences: readonly Sentence[], filter: Filter, search: Search): Shown[] {
  const needsFact = filter.status !== undefined || (filter.minConfidence ?? 0) > 0;
  return sentences.flatMap((sentence) => {
    const isWhole = search.isEmpty || search.names(sentence.id) || search.names(sentence.document);
    const facts = sentence.facts.filter((fact) => passes(fact, filter) && (isWhole || search.finds(textOf(fact))));
    const isShown = facts.length > 0 || (!needsFact && (isWhole || search.finds(sentence.text)));
    return isShown ? { sentence, facts } : [];
  });
}

/** The file and document that a sentence opens, if the one before it is in another. */
export function headingOf({ file, document }: Sentence, before: Sentence | undefined): string {
  return before?.file === file && before.document === document ? "" : placeOf(file, document);
}
