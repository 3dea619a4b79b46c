import { CLUES, ROW } from "../clues.js";
import { LABEL_NAMES, Label } from "../labels.js";
import { type Correction, MODEL_VERSION, type RuleModel } from "../model.js";
import { type Examples, PADDING, showLabel, wordsOf } from "./examples.js";

export interface TransformSettings {
  /** The clue whose most frequent label is the first guess. */
  readonly start: number;
  /** Each template is the clues that one shape of rule asks about. */
  readonly templates: readonly (readonly number[])[];
  /** Learning ends when no rule mends this many more words than it spoils. */
  readonly minGain: number;
}

/** A learned rule, with how many more words of the training data it mended than it spoiled. */
interface LearnedRule extends Correction {
  readonly gain: number;
}

export interface LearnedModel extends RuleModel {
  readonly rules: readonly LearnedRule[];
}

const CLASSES = 3;

/**
 * For each template, each choice of its values and each present label, how many words should have each label. A rule's
 * gain is the difference of two counts, and applying it changes only those near its words (Ngai and Florian 2001).
 */
class Tallies {
  private readonly examples: Examples;
  private readonly guesses: Uint8Array;
  private readonly settings: TransformSettings;
  /** Where each template's counts start. */
  private readonly firsts: number[] = [0];
  private readonly counts: Int32Array;
  private readonly sizes = Int32Array.from(CLUES, ({ values }) => values.length);
  /** The counts of errors that have been high enough to make a rule. */
  private readonly promising = new Set<number>();

  constructor(examples: Examples, guesses: Uint8Array, settings: TransformSettings) {
    this.examples = examples;
    this.guesses = guesses;
    this.settings = settings;
    for (const [index, template] of settings.templates.entries()) {
      this.firsts.push(this.firsts[index] + template.reduce((size, clue) => size * this.sizes[clue], CLASSES ** 2));
    }
    this.counts = new Int32Array(this.firsts[settings.templates.length]);
  }

  add(words: Int32Array, amount: number): void {
    const { counts, guesses, sizes, promising } = this;
    const { rows, labels } = this.examples;
    const { templates, minGain } = this.settings;
    for (const [index, template] of templates.entries()) {
      const first = this.firsts[index];
      for (let at = 0; at < words.length; at++) {
        const word = words[at];
        let key = 0;
        for (let k = 0; k < template.length; k++) key = key * sizes[template[k]] + rows[word * ROW + template[k]];
        const cell = first + (key * CLASSES + guesses[word] - Label.B) * CLASSES + labels[word] - Label.B;
        counts[cell] += amount;
        if (amount > 0 && counts[cell] === minGain && guesses[word] !== labels[word]) promising.add(cell);
      }
    }
  }

  /** The rule with the highest gain; of equals, that of the earliest template. */
  best(): { template: readonly number[]; values: number[]; from: number; to: number; gain: number } | null {
    const { counts } = this;
    const { templates, minGain } = this.settings;
    let best = -1;
    let most = minGain - 1;
    for (const cell of this.promising) {
      if (counts[cell] < minGain) this.promising.delete(cell);
      if (counts[cell] < most) continue;
      const gain = counts[cell] - counts[cell - (cell % CLASSES) + (Math.floor(cell / CLASSES) % CLASSES)];
      if (gain > most || (gain === most && cell < best)) [best, most] = [cell, gain];
    }
    if (best < 0) return null;
    const index = this.firsts.findLastIndex((first) => first <= best);
    let key = best - this.firsts[index];
    const digit = (base: number): number => {
      const value = key % base;
      key = (key - value) / base;
      return value;
    };
    const [to, from] = [Label.B + digit(CLASSES), Label.B + digit(CLASSES)];
    const template = templates[index];
    const values = template.toReversed().map((clue) => digit(this.sizes[clue]));
    return { template, values: values.reverse(), from, to, gain: most };
  }
}

/** The most frequent label of each value of a clue. */
function firstGuesses({ rows, labels }: Examples, words: Int32Array, clue: number): number[] {
  const counts = CLUES[clue].values.map(() => [0, 0, 0, 0]);
  for (const word of words) counts[rows[word * ROW + clue]][labels[word]]++;
  return counts.map((count) => count.lastIndexOf(Math.max(...count)));
}

/** Transformation-based learning (Brill 1995): the best correction of the present labels, again and again. */
export function learnRules(examples: Examples, settings: TransformSettings): LearnedModel {
  const { rows, labels } = examples;
  const words = wordsOf(examples);
  const guesses = new Uint8Array(labels.length);
  const relabel = (word: number, label: number): void => {
    guesses[word] = label;
    showLabel(rows, word, label);
  };
  const first = firstGuesses(examples, words, settings.start);
  for (const word of words) relabel(word, first[rows[word * ROW + settings.start]]);
  const tallies = new Tallies(examples, guesses, settings);
  tallies.add(words, 1);

  const rules: LearnedRule[] = [];
  for (let rule = tallies.best(); rule !== null; rule = tallies.best()) {
    const { template, values, from, to, gain } = rule;
    const changed: number[] = [];
    const near = new Set<number>();
    for (const word of words) {
      if (guesses[word] !== from || template.some((clue, k) => rows[word * ROW + clue] !== values[k])) continue;
      changed.push(word);
      for (let at = word - PADDING; at <= word + PADDING; at++) if (labels[at] !== Label.None) near.add(at);
    }
    const affected = Int32Array.from(near);
    tallies.add(affected, -1);
    for (const word of changed) relabel(word, to);
    tallies.add(affected, 1);
    const conditions = Object.fromEntries(template.map((clue, k) => [CLUES[clue].name, CLUES[clue].values[values[k]]]));
    rules.push({ from: LABEL_NAMES[from - Label.B], to: LABEL_NAMES[to - Label.B], if: conditions, gain });
  }
  const { name, values } = CLUES[settings.start];
  const starting = (label: number): string[] => values.filter((_, value) => first[value] === label);
  const start = { by: name, B: starting(Label.B), I: starting(Label.I) };
  return { version: MODEL_VERSION, engine: "tbl", start, rules };
}
