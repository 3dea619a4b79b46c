import type { Mistake } from "../scorer.js";
import { lengthOf, type Worded } from "./fold.js";
import { factsStated } from "./measures/benchie.js";
import type { ScoredSentence, Sides } from "./sentence.js";
import { asTriple, sharedWords } from "./tuple.js";

const same = (a: readonly string[], b: readonly string[]): boolean => a.join(" ") === b.join(" ");

/** Short words are mostly prepositions, articles and clitics: two relations that share only those differ in verb. */
function sameVerb(a: Worded, b: Worded): boolean {
  return a.rel.some((word, i) => b.rel.includes(word) && (word.length > 3 || i === 0 || word === b.rel[0]));
}

/** The tuple of the same verb that shares most words, or else of any verb. */
function nearestTo(item: Worded, others: readonly Worded[]): Worded | undefined {
  let best: Worded | undefined;
  let highest = 0;
  for (const other of others) {
    const inRest = sharedWords([...item.rel, ...item.arg2], [...other.rel, ...other.arg2]);
    const overlap = (sharedWords(item.arg1, other.arg1) + inRest) / Math.max(lengthOf(item), lengthOf(other));
    const likeness = overlap + Number(sameVerb(item, other)) + sharedWords(item.rel, other.rel) / 1000;
    if (likeness > highest) [best, highest] = [other, likeness];
  }
  return best;
}

function kindOf(side: Mistake["side"], item: Worded, nearest: Worded | undefined): string {
  if (!nearest || !sameVerb(item, nearest)) return side === "missed" ? "verb missed" : "verb not in gold";
  const [subject, relation, object] = (["arg1", "rel", "arg2"] as const).map((s) => !same(item[s], nearest[s]));
  if (subject) return relation || object ? "several slots" : "subject span";
  // A relation that is cut elsewhere usually moves the start of arg2 too.
  if (relation) return "relation extent";
  return object ? "arg2 span" : "case or punctuation";
}

/** What is wrong under `benchie` for a gold of facts, and under `exact` for any other. */
function unmatched(sentence: ScoredSentence): Sides<Worded> {
  if (sentence.facts) {
    const stated = factsStated(sentence);
    const { gold, run } = sentence.folded;
    return { gold: gold.filter((_, g) => !stated.includes(g)), run: run.filter((_, r) => stated[r] < 0) };
  }
  const only = (side: ReadonlyMap<string, Worded>, other: ReadonlyMap<string, Worded>): Worded[] =>
    [...side].filter(([key]) => !other.has(key)).map(([, item]) => item);
  const { gold, run } = sentence.distinct;
  return { gold: only(gold, run), run: only(run, gold) };
}

export function mistakesIn(sentence: ScoredSentence, context: string): Mistake[] {
  const { gold, run } = sentence.folded;
  const describe = (side: Mistake["side"], item: Worded): Mistake => {
    const nearest = nearestTo(item, side === "missed" ? run : gold);
    return {
      side,
      kind: gold.length === 0 ? "sentence has no gold" : kindOf(side, item, nearest),
      line: item.tuple.line,
      context,
      item: asTriple(item.tuple),
      nearest: nearest ? asTriple(nearest.tuple) : null,
    };
  };
  const wrong = unmatched(sentence);
  return [
    ...wrong.gold.map((item) => describe("missed", item)),
    ...wrong.run.map((item) => describe("spurious", item)),
  ];
}
