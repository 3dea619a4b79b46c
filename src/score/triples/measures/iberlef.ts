import { matches } from "../../counts.js";
import { asTriple, type Tuple, wordsOf } from "../tuple.js";
import type { SentenceMeasure } from "./measure.js";

// The shared task's script is followed to the letter, with its Spanish "en" and its blindness to "â" and "É".
const SPLITS = [
  ["d", "de", ["a", "o", "os", "as"]],
  ["n", "en", ["a", "o", "os", "as"]],
  ["pel", "por", ["a", "o", "os", "as"]],
] as const;
const REPLACEMENTS = SPLITS.flatMap(([prefix, into, articles]) =>
  articles.map((article) => [` ${prefix}${article} `, ` ${into} ${article} `]),
);

function scriptWords(slot: string): string[] {
  let text = slot.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
  for (const [fused, split] of REPLACEMENTS) text = text.replaceAll(fused, split);
  return wordsOf(
    text
      .replace(/[áéçíóúêôãõü]/g, (letter) => letter.normalize("NFD")[0])
      .replaceAll("à", "a a")
      .replace(/\((?! )/g, "( ")
      .replace(/[^a-z0-9 ()[\\\]^_`]/g, "")
      .replaceAll("  ", ""),
  );
}

/** Each word with the number of its slot before it, so that only words of one slot are equal. */
const termsOf = (tuple: Tuple): string[] =>
  asTriple(tuple).flatMap((slot, place) => scriptWords(slot).map((word) => place + word));

interface Match {
  readonly hits: number;
  readonly predictedWords: number;
  readonly goldWords: number;
}

/** Finds a prediction's best gold triple in the whole file, without trying them all. */
export class IberlefIndex {
  readonly #triples: number[][] = [];
  readonly #termIds = new Map<string, number>();
  /** For each term, the triples that have it. */
  readonly #postings: number[][] = [];
  /** The first triple, and each that is shorter than all before it. One of them wins if no word is shared. */
  readonly #shortest: number[] = [];

  /** `gold` is in the order of the file, which settles ties. */
  constructor(gold: Iterable<Tuple>) {
    const seen = new Set<string>();
    for (const tuple of gold) {
      const terms = termsOf(tuple).map((term) => this.#idOf(term));
      const key = terms.join();
      if (seen.has(key)) continue;
      seen.add(key);
      const triple = this.#triples.push(terms) - 1;
      for (const term of new Set(terms)) this.#postings[term].push(triple);
      const shortest = this.#shortest.at(-1);
      if (shortest === undefined || terms.length < this.#triples[shortest].length) this.#shortest.push(triple);
    }
  }

  #idOf(term: string): number {
    if (!this.#termIds.has(term)) this.#termIds.set(term, this.#postings.push([]) - 1);
    return this.#termIds.get(term) as number;
  }

  match(prediction: Tuple): Match {
    const words = termsOf(prediction);
    const n = words.length;
    const terms = words.flatMap((word) => this.#termIds.get(word) ?? []);
    terms.sort((a, b) => this.#postings[a].length - this.#postings[b].length || a - b);
    let best = { triple: 0, hits: 0, merit: -Infinity };
    const consider = (triple: number, atMost: number): void => {
      const gold = this.#triples[triple];
      const longer = Math.max(n, gold.length);
      if (atMost - longer < best.merit) return;
      let hits = 0;
      for (const term of terms) if (gold.includes(term)) hits++;
      const merit = hits - longer;
      if (merit > best.merit || (merit === best.merit && triple < best.triple)) best = { triple, hits, merit };
    };
    for (const triple of this.#shortest) consider(triple, n);
    // Rare words first. A triple not met yet can share only the words that are left, so the commonest are seldom tried.
    for (let i = 0; i < terms.length && terms.length - i - n >= best.merit; i++) {
      if (terms[i] !== terms[i - 1]) for (const triple of this.#postings[terms[i]]) consider(triple, terms.length - i);
    }
    return { hits: best.hits, predictedWords: n, goldWords: this.#triples[best.triple].length };
  }
}

/** `share` is what an inexact match earns for each word: 0 for the exact measure, a half for the partial one. */
export function iberlef(index: IberlefIndex, share: number): SentenceMeasure {
  return ({ gold, run }) => {
    const found = run.map((tuple) => index.match(tuple));
    return (threshold) => {
      const counts = matches(0, 0, gold.length);
      found.forEach(({ hits, predictedWords, goldWords }, r) => {
        if (run[r].confidence < threshold) return;
        const isExact = hits === predictedWords && hits === goldWords;
        counts.predicted++;
        counts.precisionCredit += isExact ? 1 : hits && (share * hits) / predictedWords;
        counts.recallCredit += isExact ? 1 : hits && (share * hits) / goldWords;
      });
      return counts;
    };
  };
}
