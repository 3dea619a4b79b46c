import type { Random } from "../../../base/random.js";
import { type Treebank, type TreebankSentence, textOf } from "../../../input/conll/treebank.js";
import { MAX_TOKENS, SentenceSplitter } from "../../../input/text/sentences.js";
import { tokenRules } from "../../../language/token-rules.js";
import { NO_ID } from "../../../nn/operations.js";
import { orientQuotes, plainSpelling } from "../features.js";
import { type Respelling, respelling } from "../hosts.js";
import type { Vocabulary } from "../model.js";
import { isAttached, nameTagsOf } from "./labels.js";

/** A word and what is to be learned from it. `NO_ID` stands for what is not known. */
export interface ExampleWord {
  /** In `plainSpelling`. */
  readonly form: string;
  readonly upos: number;
  readonly tag: number;
  /** The distance to its head; 0 for the root, and undefined if it is not known. */
  readonly reach: number | undefined;
  readonly label: number;
  readonly name: number;
  readonly isFirst: boolean;
}

export interface Example {
  readonly words: readonly ExampleWord[];
  readonly treebank: number;
  /** Whether the rules would fail to end a sentence between this one and the next. */
  readonly runsOn: boolean;
}

/** The words of a sentence as the parser is given them. */
export function networkForms({ tokens }: TreebankSentence, respell: Respelling): readonly string[] {
  const spaces = tokens.flatMap((token) => token.words.map(() => token.spaceAfter));
  const forms = tokens.flatMap(({ words }) => respell(words.map((word) => word.form)));
  return orientQuotes(forms, (word) => spaces[word]);
}

export function makeExamples(treebanks: readonly Treebank[], vocabulary: Vocabulary): Example[] {
  const { upos, tags, labels, language } = vocabulary.settings;
  const tagIds = new Map(tags.map(([part, features], id) => [`${upos[part]} ${features}`, id]));
  const splitter = new SentenceSplitter(tokenRules(language));
  const respell = respelling(tokenRules(language));
  return treebanks.flatMap((sentences, treebank) =>
    sentences.flatMap((sentence, index) => {
      if (sentence.tokens.length > MAX_TOKENS) return [];
      const forms = networkForms(sentence, respell);
      const names = nameTagsOf(sentence);
      const words = sentence.words.map((word, i): ExampleWord => {
        // In a further treebank, an empty FEATS may only mean that nobody filled it in.
        const tag = treebank > 0 && word.features === "_" ? undefined : tagIds.get(`${word.upos} ${word.features}`);
        const reach = word.head === 0 ? 0 : word.head - 1 - i;
        return {
          form: plainSpelling(forms[i]),
          upos: upos.indexOf(word.upos),
          tag: tag ?? NO_ID,
          reach: isAttached(word) ? reach : undefined,
          label: labels.indexOf(labels.includes(word.label) ? word.label : word.label.split(":")[0]),
          name: names[i],
          isFirst: i === 0,
        };
      });
      const text = textOf(sentence);
      const next = sentences.at(index + 1);
      const runsOn =
        next !== undefined &&
        !splitter.split(`${text} ${textOf(next)}`).some(({ tokens }) => tokens[0].start === text.length + 1);
      return [{ words, treebank, runsOn }];
    }),
  );
}

/** How often a sentence that runs on is shown with the next, so that the network learns where it ends. */
const JOIN_SHARE = 0.6;
const MAX_JOINED = 100;
const BATCH_WORDS = 900;

/** One epoch, in batches of passages of like length. It takes the given share of each treebank. */
export function makeBatches(examples: readonly Example[], shares: readonly number[], random: Random): Example[][] {
  const passages: Example[] = [];
  let open: Example | undefined;
  for (const example of examples) {
    const joins = open?.runsOn && open.words.length + example.words.length <= MAX_JOINED && random.next() < JOIN_SHARE;
    open = open && joins ? { ...example, words: [...open.words, ...example.words] } : example;
    if (joins) passages.pop();
    passages.push(open);
  }
  const sorted = passages
    .filter(({ treebank }) => random.next() < shares[treebank])
    .map((passage) => ({ passage, size: passage.words.length * (1 + random.next()) }))
    .sort((a, b) => a.size - b.size);
  const total = sorted.reduce((sum, { passage }) => sum + passage.words.length, 0);
  // A small treebank needs small batches, or it would get too few updates.
  const limit = Math.min(BATCH_WORDS, total / 100);
  const batches: Example[][] = [];
  let words = limit;
  for (const { passage } of sorted) {
    if (words >= limit) {
      batches.push([]);
      words = 0;
    }
    batches[batches.length - 1].push(passage);
    words += passage.words.length;
  }
  return random.shuffle(batches);
}
