import { matches } from "../../counts.js";
import type { ScoredSentence } from "../sentence.js";
import { asTriple } from "../tuple.js";
import { fits, type Unit, unitsOf } from "../wording.js";
import type { SentenceMeasure } from "./measure.js";

/** For each prediction, the first fact that it states, or -1. A plain gold triple is a fact with one wording. */
export function factsStated({ gold, run, facts }: ScoredSentence): number[] {
  const patterns: Unit[][][][] =
    facts?.map((wordings) => wordings.map((slots) => slots.map(unitsOf))) ??
    gold.map((tuple) => [asTriple(tuple).map((text) => (text === "" ? [] : [{ text, optional: false }]))]);
  return run
    .map(asTriple)
    .map((slots) => patterns.findIndex((fact) => fact.some((units) => slots.every((slot, i) => fits(units[i], slot)))));
}

/** Gashteovski et al. (2022): facts found, against predictions that state none. A repeat is free. */
export const benchie: SentenceMeasure = (sentence) => {
  const stated = factsStated(sentence);
  // A plain gold may repeat a triple, which is still one fact.
  const facts = sentence.facts?.length ?? new Set(sentence.gold.map((tuple) => asTriple(tuple).join("\t"))).size;
  return (threshold) => {
    const kept = stated.filter((_, r) => sentence.run[r].confidence >= threshold);
    const found = new Set(kept.filter((fact) => fact >= 0)).size;
    return matches(found, found + kept.filter((fact) => fact < 0).length, facts);
  };
};
