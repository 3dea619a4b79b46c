import { matches } from "../../counts.js";
import { lengthOf, type Worded, worded } from "../fold.js";
import type { Sides } from "../sentence.js";
import { sharedWords, type Tuple, wordsOf } from "../tuple.js";
import { type Candidate, oneToOne, type SentenceMeasure, total } from "./measure.js";

// These English words belong to the published measure (Bhardwaj et al. 2019), whatever the language scored.
const FORMS_OF_BE = new Set(["be", "is", "am", "are", "was", "were", "been", "being"]);
const REPORTING = /said|told|added|adds|says/;

type Credit = Pick<Candidate, "precision" | "recall">;
const NO_CREDIT: Credit = { precision: 0, recall: 0 };

function relationHits(gold: readonly string[], run: readonly string[]): number {
  const bes = (words: readonly string[]): number => total(words, (word) => word === "be");
  const spareBe = run.includes("be") && bes(run) > bes(gold) && gold.some((word) => FORMS_OF_BE.has(word));
  return sharedWords(run, gold) + Number(spareBe);
}

function pairCredit(gold: Worded, run: Worded): Credit {
  const inRelation = run.arity < gold.arity ? 0 : relationHits(gold.rel, run.rel);
  if (inRelation === 0) return NO_CREDIT;
  const credit = (first: readonly string[], second: readonly string[]): Credit => {
    const hits = inRelation + sharedWords(first, gold.arg1) + sharedWords(second, gold.arg2);
    const words = run.rel.length + (gold.arity > 0 ? first.length : 0) + (gold.arity > 1 ? second.length : 0);
    return { precision: hits / words, recall: hits / lengthOf(gold) };
  };
  const straight = credit(run.arg1, run.arg2);
  if (run.arity < 2 || !gold.rel.some((word) => REPORTING.test(word))) return straight;
  const swapped = credit(run.arg2, run.arg1);
  return (swapped.precision - straight.precision || swapped.recall - straight.recall) > 0 ? swapped : straight;
}

/** The pairs that earn anything, by falling precision, then by gold tuple, then by prediction. */
export function carbCandidates({ gold, run }: Sides<Worded>): Candidate[] {
  const pairs: Candidate[] = [];
  gold.forEach((expected, g) => {
    run.forEach((predicted, r) => {
      const { precision, recall } = pairCredit(expected, predicted);
      if (precision > 0) pairs.push({ gold: g, run: r, precision, recall });
    });
  });
  return pairs.sort((a, b) => b.precision - a.precision);
}

function carbCounts(sides: Sides<Worded>): ReturnType<SentenceMeasure> {
  const { gold, run } = sides;
  // CaRB ignores the predictions for a sentence with no gold.
  if (gold.length === 0) return () => matches(0, 0, 0);
  const pairs = carbCandidates(sides);
  return (threshold) => {
    const kept = (r: number): boolean => run[r].tuple.confidence >= threshold;
    const recalls = gold.map(() => 0);
    for (const pair of pairs) if (kept(pair.run)) recalls[pair.gold] = Math.max(recalls[pair.gold], pair.recall);
    return {
      precisionCredit: total(oneToOne(pairs, kept), (pair) => pair.precision),
      predicted: total(run.keys(), kept),
      recallCredit: total(recalls, (recall) => recall),
      gold: gold.length,
    };
  };
}

const asWritten = (tuple: Tuple): Worded => worded(tuple, wordsOf);

export const carb: SentenceMeasure = ({ gold, run }) =>
  carbCounts({ gold: gold.map(asWritten), run: run.map(asWritten) });

export const carbFolded: SentenceMeasure = ({ folded }) => carbCounts(folded);
