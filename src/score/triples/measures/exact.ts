import { matches } from "../../counts.js";
import { lengthOf, type Worded } from "../fold.js";
import { distinctBy } from "../sentence.js";
import { sharedWords } from "../tuple.js";
import { type Candidate, oneToOne, type SentenceMeasure, total } from "./measure.js";

function common(gold: ReadonlyMap<string, Worded>, run: ReadonlyMap<string, Worded>): ReturnType<SentenceMeasure> {
  return (threshold) => {
    const counts = matches(0, 0, gold.size);
    for (const [key, { tuple }] of run) {
      if (tuple.confidence < threshold) continue;
      counts.predicted++;
      if (gold.has(key)) counts.recallCredit = ++counts.precisionCredit;
    }
    return counts;
  };
}

/** The folded triples that both sides have. */
export const exact: SentenceMeasure = ({ distinct }) => common(distinct.gold, distinct.run);

const joinedKey = ({ arg1, rel, arg2, marks }: Worded): string =>
  `${arg1.join(" ")}\t${rel.join(" ")} ${arg2.join(" ")}\t${marks}`;

/** The same, wherever the relation ends and arg2 starts. */
export const exactJoined: SentenceMeasure = ({ folded }) =>
  common(distinctBy(folded.gold, joinedKey), distinctBy(folded.run, joinedKey));

/** One to one: an exact pair earns 1, and another at most a half, by its share of words. */
export const partial: SentenceMeasure = ({ distinct }) => {
  const [gold, run] = [[...distinct.gold.values()], [...distinct.run.values()]];
  const pairs: (Candidate & { rank: number })[] = [];
  for (const [g, expected] of gold.entries()) {
    for (const [r, predicted] of run.entries()) {
      const inRelation = sharedWords(predicted.rel, expected.rel);
      if (inRelation === 0) continue;
      const hits = inRelation + sharedWords(predicted.arg1, expected.arg1) + sharedWords(predicted.arg2, expected.arg2);
      const [n, m] = [lengthOf(predicted), lengthOf(expected)];
      // As in IberLEF, a pair is exact when each slot has the same words, in any order.
      const share = hits === n && hits === m && predicted.marks === expected.marks ? 1 : 0.5;
      const rank = hits / Math.max(n, m);
      pairs.push({ gold: g, run: r, precision: (share * hits) / n, recall: (share * hits) / m, rank });
    }
  }
  pairs.sort((a, b) => b.rank - a.rank);
  return (threshold) => {
    const kept = (r: number): boolean => run[r].tuple.confidence >= threshold;
    const taken = oneToOne(pairs, kept);
    return {
      precisionCredit: total(taken, (pair) => pair.precision),
      predicted: total(run.keys(), kept),
      recallCredit: total(taken, (pair) => pair.recall),
      gold: gold.length,
    };
  };
};
