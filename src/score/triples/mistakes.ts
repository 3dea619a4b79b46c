import type { Mistake } from "../scorer.js";
import { lengthOf, type Worded } from "./fold.js";
import { factsStated } from "./measures/benchie.js";
import type { ScoredSentence, Sides } from "./sentence.js";
import { asTriple, sharedWords } from "./tuple.js";

const same = (a: readonly string[], b: readonly string[]): boolean => a.join(" ") === b.join(" ");

type SameVerb = (a: Worded, b: Worded) => boolean;

/** "foi eleito" and "foi preso" share only an auxiliary. A relation of nothing else, such as "foi", is its own verb. */
function verbTest(functionWords: ReadonlySet<string>): SameVerb {
  const verbOf = ({ rel }: Worded): string => rel.find((word) => !functionWords.has(word)) ?? rel[0];
  return (a, b) => b.rel.includes(verbOf(a)) || a.rel.includes(verbOf(b));
}

/** The tuple of the same verb that shares most words, or else of any verb. */
function nearestTo(item: Worded, others: readonly Worded[], sameVerb: SameVerb): Worded | undefined {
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

function kindOf(side: Mistake["side"], item: Worded, nearest: Worded | undefined, sameVerb: SameVerb): string {
  if (!nearest || !sameVerb(item, nearest)) return side === "missed" ? "verb missed" : "verb not in gold";
  const [subject, relation, object] = (["arg1", "rel", "arg2"] as const).map((s) => !same(item[s], nearest[s]));
  if (subject) return relation || object ? "several slots" : "subject span";
  // A relation that is cut elsewhere usually moves the start of arg2 too.
  if (relation) return "relation extent";
  if (object) return "arg2 span";
  return item.marks === nearest.marks ? "case or punctuation" : "sign or point";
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

export function mistakesIn(sentence: ScoredSentence, context: string, functionWords: ReadonlySet<string>): Mistake[] {
  const sameVerb = verbTest(functionWords);
  const { gold, run } = sentence.folded;
  const describe = (side: Mistake["side"], item: Worded): Mistake => {
    const nearest = nearestTo(item, side === "missed" ? run : gold, sameVerb);
    return {
      side,
      kind: gold.length === 0 ? "sentence has no gold" : kindOf(side, item, nearest, sameVerb),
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
