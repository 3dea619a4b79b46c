import { fingerprint } from "../base/hash.js";
import { InputError } from "../base/problem.js";
import { plural } from "../base/wording.js";
import { spansOf, type TaggedSentence, type TaggedSpan } from "../input/harem/bio.js";
import { type Counts, matches } from "./counts.js";
import type { Mistake, Scorer, Tally } from "./scorer.js";
import { quoted, type Source } from "./source.js";
import { spanCounts, taggedKey } from "./span.js";

export type TaggedMeasure = "accuracy" | "span";

/** A gold sentence, and the run's tags and lines for the same words. */
interface Pair {
  readonly gold: TaggedSentence;
  readonly run: Pick<TaggedSentence, "tags" | "lines">;
}

/** Pairs word with word, so the run may break its sentences elsewhere. The gold's breaks are the ones that count. */
function pairWords(gold: readonly TaggedSentence[], run: readonly TaggedSentence[], files: [string, string]): Pair[] {
  const [goldFile, file] = files;
  const [words, lines] = [run.flatMap(({ words }) => words), run.flatMap(({ lines }) => lines)];
  const tags = run.flatMap(({ tags }) => tags);
  const advice = "A run must have the gold's words, in the same order.";
  let at = 0;
  const pairs = gold.map((sentence) => {
    const start = at;
    for (const [i, word] of sentence.words.entries()) {
      if (words[at] !== word && words[at]?.normalize() !== word.normalize()) {
        const found = at < words.length ? `The word is ${quoted(words[at])}` : "The run ends here";
        const expected = `${goldFile}:${sentence.lines[i]} has ${quoted(word)}`;
        throw new InputError(`${found}, but ${expected}. ${advice}`, { file, line: lines[at] ?? lines.at(-1) });
      }
      at++;
    }
    return { gold: sentence, run: { tags: tags.slice(start, at), lines: lines.slice(start, at) } };
  });
  if (at === words.length) return pairs;
  const extra = plural(words.length - at, "more word");
  throw new InputError(`${goldFile} has ended, but the run has ${extra}. ${advice}`, { file, line: lines[at] });
}

const MEASURES: Record<TaggedMeasure, (pairs: readonly Pair[]) => Tally> = {
  accuracy: (pairs) => ({
    units: pairs.map(({ gold, run }) => {
      const right = gold.tags.filter((tag, i) => tag === run.tags[i]).length;
      return matches(right, gold.tags.length, gold.tags.length);
    }),
  }),
  span(pairs) {
    const classes = new Map<string, Counts>();
    const units = pairs.map(({ gold, run }) => spanCounts(spansOf(gold.tags), spansOf(run.tags), classes));
    // Noun phrases have no label.
    classes.delete("");
    return { units, classes };
  },
};

function* mistakesIn({ gold, run }: Pair): Generator<Mistake> {
  const context = gold.words.join(" ");
  const parts = ({ start, end, label }: TaggedSpan): string[] =>
    [gold.words.slice(start, end).join(" "), label].filter(Boolean);
  for (const [side, own, other] of [["missed", gold, run] as const, ["spurious", run, gold] as const]) {
    const others = spansOf(other.tags);
    const right = new Set(others.map(taggedKey));
    for (const span of spansOf(own.tags)) {
      if (right.has(taggedKey(span))) continue;
      const nearest = others.find(({ start, end }) => start < span.end && span.start < end);
      const kind = !nearest
        ? "no overlap"
        : nearest.start === span.start && nearest.end === span.end
          ? "label"
          : "boundary";
      yield {
        side,
        kind,
        line: own.lines[span.start],
        context,
        item: parts(span),
        nearest: nearest ? parts(nearest) : null,
      };
    }
  }
}

/** Scores one tag a word, in whatever format `read` takes. */
export function taggedScorer(
  source: Source,
  read: (source: Source) => TaggedSentence[],
  measures: readonly TaggedMeasure[],
): Scorer<Source> {
  const gold = read(source);
  if (gold.length === 0) throw new InputError("The gold has no words.", { file: source.name });
  return {
    unit: "sentence",
    settings: {},
    errorMeasure: "span",
    goldHash: fingerprint(gold.map(({ words, tags }) => `${words.join(" ")}\n${tags.join(" ")}`.normalize())),
    evaluate(run) {
      const pairs = pairWords(gold, read(run), [source.name, run.name]);
      return {
        tallies: Object.fromEntries(measures.map((name) => [name, MEASURES[name](pairs)])),
        pairing: { paired: gold.length, goldOnly: 0, runOnly: 0 },
        *mistakes() {
          for (const pair of pairs) yield* mistakesIn(pair);
        },
      };
    },
  };
}
