import { useMemo, useState } from "preact/hooks";
import type { FactView } from "../../../server/view/types.js";
import type { Sentence } from "../analysis.js";
import type { Shown } from "./filter.js";

/** Only one page of sentences is drawn, so a corpus is as quick as an article. */
const PAGE = 50;

/** What is lit: a sentence, and the words behind one of its facts. */
export interface Lit {
  readonly sentence: Sentence;
  readonly fact?: FactView;
}

/** Where the reader is among the sentences that are shown. */
export interface Place {
  /** From 1. */
  readonly page: number;
  readonly pages: number;
  readonly onPage: readonly Shown[];
  /** What was pointed at last, or else the first fact of the page. */
  readonly lit: Lit | undefined;
  /** Where the reader asked to go last. It decides the page, for as long as it is among those shown. */
  readonly goal: Lit | undefined;
  readonly point: (lit: Lit) => void;
  readonly goTo: (sentence: Sentence) => void;
  readonly turnTo: (page: number) => void;
}

export function usePlace(shown: readonly Shown[]): Place {
  const [pointed, point] = useState<Lit>();
  const [goal, setGoal] = useState<Lit>();
  const at = useMemo(() => shown.findIndex(({ sentence }) => sentence === goal?.sentence), [shown, goal]);
  const page = 1 + Math.floor(Math.max(at, 0) / PAGE);
  const onPage = useMemo(() => shown.slice((page - 1) * PAGE, page * PAGE), [shown, page]);
  const first = useMemo(() => onPage[0] && { sentence: onPage[0].sentence, fact: onPage[0].facts[0] }, [onPage]);
  const isPointed = ({ sentence, facts }: Shown): boolean =>
    sentence === pointed?.sentence && (!pointed.fact || facts.includes(pointed.fact));

  function goTo(sentence: Sentence): void {
    setGoal({ sentence });
    point({ sentence });
  }
  const turnTo = (page: number): void => goTo(shown[(page - 1) * PAGE].sentence);
  const lit = onPage.some(isPointed) ? pointed : first;
  return { page, pages: Math.ceil(shown.length / PAGE), onPage, lit, goal, point, goTo, turnTo };
}
