import { KNOWN, tellingWords, weighCommonWords, weighRarerWords } from "./evidence.js";
import { SentenceSplitter } from "./sentences.js";
import type { Token } from "./tokeniser.js";

/** What comes before a sentence. */
export type Boundary = "paragraph" | "sentence";

/** How much evidence it takes, at most, to leave the language of the text before. A common word gives 2. */
const LOYALTY: Record<Boundary, number> = { paragraph: 1.5, sentence: 5 };
/** The evidence that a language needs of its own to be plain, and its lead over every other. */
const ENOUGH = 4;
const LEAD = 0.7;

export const nameOfLanguage = (language: string): string =>
  KNOWN.find(({ code }) => code === language)?.name ?? language;

function bestOf(scores: readonly number[]): { best: number; lead: number } {
  let best = 0;
  let second = -Infinity;
  for (let i = 1; i < scores.length; i++) {
    second = Math.max(second, Math.min(scores[i], scores[best]));
    if (scores[i] > scores[best]) best = i;
  }
  return { best, lead: scores[best] - second };
}

/** What language a text is in at some point, by its words so far. Earlier words count only up to a limit. */
export class Belief {
  readonly language: string;
  /** Whether the words since the paragraph began leave little doubt. */
  readonly isPlain: boolean;
  /** How much the words since the paragraph began speak for the language. */
  readonly support: number;
  private readonly scores: readonly number[];
  private readonly best: number;

  private constructor(scores: readonly number[], best: number, lead: number, support: number) {
    this.scores = scores;
    this.best = best;
    this.support = support;
    this.language = KNOWN[best].code;
    this.isPlain = support >= ENOUGH && lead >= LEAD;
  }

  /** Before any word. A language that the user has named is trusted as a long text in it would be. */
  static atFirst(named?: string): Belief {
    const scores = KNOWN.map(({ code, doubt }) => (code === named ? LOYALTY.sentence : -doubt));
    return new Belief(scores, bestOf(scores).best, 0, 0);
  }

  after(tokens: readonly Token[], boundary: Boundary): Belief {
    const top = this.scores[this.best];
    const floor = -LOYALTY[boundary];
    const prior = (index: number): number => Math.max(this.scores[index] - top, floor - KNOWN[index].doubt);
    const scores = this.scores.map((_, index) => prior(index));
    const words = tellingWords(tokens);
    weighCommonWords(words, scores);
    let { best, lead } = bestOf(scores);
    const gain = scores[best] - prior(best);
    if (lead < 2 || gain < Math.max(2, words.length / 2) || best !== this.best) {
      weighRarerWords(words, scores);
      ({ best, lead } = bestOf(scores));
    }
    const before = boundary === "sentence" && best === this.best ? this.support : 0;
    return new Belief(scores, best, lead, before + scores[best] - prior(best));
  }
}

/** The language of a text as a whole, and whether a long one fails to show it. */
export function findTextLanguage(sample: string): { language: string; doubtful: boolean } {
  const tokens = new SentenceSplitter({}).split(sample).flatMap((sentence) => sentence.tokens);
  const { language, isPlain } = Belief.atFirst().after(tokens, "paragraph");
  return { language, doubtful: tokens.length >= 40 && !isPlain };
}
