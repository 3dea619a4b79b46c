import type { Random } from "../../../base/random.js";
import { NO_ID } from "../../../nn/operations.js";
import { withoutAccents } from "../features.js";
import { lookUp, type Vocabulary } from "../model.js";
import type { Example } from "./examples.js";

/** How often a word's vector, and each of its features, is hidden. A rare word is hidden more often. */
const HIDE = 0.1;

/** Other ways in which people type, each with the share of passages that are shown so. */
const SPELLINGS: readonly (readonly [number, (form: string) => string])[] = [
  [0.03, (form) => form.toUpperCase()],
  [0.01, (form) => withoutAccents(form).toUpperCase()],
  [0.03, (form) => form.toLowerCase()],
  [0.015, (form) => withoutAccents(form).toLowerCase()],
  [0.03, withoutAccents],
  [0.005, (form) => (form.length > 3 ? form[0].toUpperCase() + form.slice(1) : form)],
];
const WITHOUT_FULL_STOP = 0.06;

/** Spoils what the network is shown, so that it learns to do without any one clue. */
export class Noise {
  private readonly vocabulary: Vocabulary;
  private readonly random: Random;
  /** How often each word comes, in lower case. */
  private readonly counts = new Map<string, number>();
  private readonly types = new Map<string, ReturnType<typeof lookUp> & { count: number }>();

  constructor(vocabulary: Vocabulary, examples: readonly Example[], random: Random) {
    this.vocabulary = vocabulary;
    this.random = random;
    for (const { words } of examples) {
      for (const { form } of words) this.counts.set(form.toLowerCase(), (this.counts.get(form.toLowerCase()) ?? 0) + 1);
    }
  }

  /** The passage, now and then in another spelling or without its full stop. */
  retype(example: Example): Example {
    let { words } = example;
    const last = words.length - 1;
    const endsLoosely = last > 0 && words[last].form === "." && !words[last].isFirst;
    if (
      endsLoosely &&
      this.random.next() < WITHOUT_FULL_STOP &&
      words.every(({ reach = 0 }, i) => i + reach < last || i === last)
    ) {
      words = words.slice(0, last);
    }
    let draw = this.random.next();
    for (const [share, spell] of SPELLINGS) {
      draw -= share;
      if (draw < 0) return { ...example, words: words.map((word) => ({ ...word, form: spell(word.form) })) };
    }
    return { ...example, words };
  }

  /** What `Network.readWords` takes, with some of it hidden. */
  inputs(batch: readonly Example[]): { ids: number[]; vectors: number[] } {
    const { random } = this;
    const ids: number[] = [];
    const vectors: number[] = [];
    for (const { words, treebank } of batch) {
      // A sentence with no whole tree teaches the conventions of the first treebank.
      const conventions = words.some(({ reach }) => reach === undefined) ? 0 : treebank;
      for (const { form } of words) {
        const type = this.typeOf(form);
        for (const [i, id] of type.ids.entries())
          ids.push(random.next() < HIDE + (i === 0 ? 1 / (2 + type.count) : 0) ? NO_ID : id);
        ids.push(conventions);
        vectors.push(random.next() < HIDE ? NO_ID : type.vector);
      }
    }
    return { ids, vectors };
  }

  private typeOf(form: string) {
    let type = this.types.get(form);
    if (type === undefined) {
      type = { ...lookUp(this.vocabulary, form), count: this.counts.get(form.toLowerCase()) ?? 8 };
      this.types.set(form, type);
    }
    return type;
  }
}
