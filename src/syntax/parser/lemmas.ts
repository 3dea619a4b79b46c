import { hashText, Lexicon } from "../../nn/lexicon.js";
import { NO_ID } from "../../nn/operations.js";

/** The ending to take off, the ending to put on, and whether the word keeps its capitals. */
export type LemmaRule = readonly [string, string, boolean];

/** Marks the start of a word, so that the whole word is the longest of its endings. */
const START = "^";

/** Gives a word the rule of its longest known ending, for its part of speech. */
export class Lemmatiser {
  readonly rules: readonly LemmaRule[];
  readonly endings: Lexicon;

  constructor(rules: readonly LemmaRule[], endings: Lexicon) {
    this.rules = rules;
    this.endings = endings;
  }

  lemma(form: string, upos: number): string {
    const lower = form.toLowerCase();
    const key = START + lower;
    for (let start = Math.max(0, key.length - MAX_ENDING); start <= key.length; start++) {
      const id = this.endings.get(hashText(key, upos, start));
      if (id === NO_ID) continue;
      const [off, on, cased] = this.rules[id];
      if (!lower.endsWith(off)) continue;
      const base = cased ? form : lower;
      return base.slice(0, base.length - off.length) + on || form;
    }
    return form;
  }
}

const MAX_ENDING = 24;

export interface LemmaExample {
  readonly form: string;
  readonly upos: number;
  readonly lemma: string;
  readonly weight: number;
}

function ruleOf({ form, lemma }: LemmaExample): LemmaRule {
  const [from, to] = [form.toLowerCase(), lemma.toLowerCase()];
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return [from.slice(shared), lemma.slice(shared), lemma !== to];
}

class Votes extends Map<string, Map<string, number>> {
  add(key: string, choice: string, weight: number): void {
    const counts = this.get(key) ?? new Map<string, number>();
    this.set(key, counts.set(choice, (counts.get(choice) ?? 0) + weight));
  }

  *winners(): Iterable<[string, string]> {
    for (const [key, counts] of this) yield [key, [...counts].reduce((a, b) => (b[1] > a[1] ? b : a))[0]];
  }
}

/** Each word votes once, with its commonest rule, for each of its endings. An ending that adds nothing is left out. */
export function learnLemmas(examples: Iterable<LemmaExample>): Lemmatiser {
  const words = new Votes();
  for (const example of examples) {
    words.add(
      `${example.upos}\t${START}${example.form.toLowerCase()}`,
      JSON.stringify(ruleOf(example)),
      example.weight,
    );
  }
  const endings = new Votes();
  for (const [key, rule] of words.winners()) {
    const [upos, word] = key.split("\t");
    const [off]: LemmaRule = JSON.parse(rule);
    // The rule of an irregular word, which replaces all of it, says nothing of the words that end like it.
    const shortest = off.length === word.length - 1 ? word.length : off.length;
    for (let size = shortest; size <= Math.min(word.length, MAX_ENDING); size++) {
      endings.add(`${upos}\t${word.slice(word.length - size)}`, rule, 1);
    }
  }
  const winners = new Map(endings.winners());
  const rules = new Map<string, number>();
  const ids = new Map<number, number>();
  for (const [key, rule] of winners) {
    const [upos, ending] = key.split("\t");
    if (ending !== "" && winners.get(`${upos}\t${ending.slice(1)}`) === rule) continue;
    if (!rules.has(rule) && rules.size < Lexicon.MAX_IDS) rules.set(rule, rules.size);
    const id = rules.get(rule);
    if (id !== undefined) ids.set(hashText(ending, Number(upos)), id);
  }
  return new Lemmatiser(
    [...rules.keys()].map((rule) => JSON.parse(rule)),
    Lexicon.of(ids),
  );
}
