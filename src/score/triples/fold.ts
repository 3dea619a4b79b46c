import scoring from "../../base/generated/scoring.json" with { type: "json" };
import type { Tuple } from "./tuple.js";

export type Language = keyof typeof scoring.languages;
export const LANGUAGES = Object.keys(scoring.languages) as Language[];

/** A slot's words, with letter case, punctuation and contractions taken out of play. */
export type Fold = (slot: string) => string[];

export const plainWords = (text: string): string[] =>
  text
    .normalize("NFC")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

export function folding(language: Language): Fold {
  const { contractions, irregular } = scoring.languages[language];
  const parts = new Map(Object.entries<string>(irregular).map(([fused, split]) => [fused, split.split(" ")]));
  for (const { into, prefix, before } of contractions) {
    for (const word of before.split(" ")) parts.set(prefix + word, [into, word]);
  }
  return (slot) => {
    const words: string[] = [];
    for (const word of plainWords(slot)) {
      const split = parts.get(word);
      if (split) words.push(split[0], split[1]);
      else words.push(word);
    }
    return words.length === 0 ? ["_"] : words;
  };
}

const DIGIT = /\d/;
const FIGURE_MARKS = /(?<![\p{L}\p{N}%°)])[-−–](?=\p{Sc}?[.,]?\d)|(?<![\p{L}.,])[.,](?=\d)|[<>±≤≥](?= ?\d)/gu;

/**
 * The signs and points of a tuple's numbers, which folding drops, though -3 is not 3. A comma counts as a point.
 * Units such as % are not among them, since the published scores of these measures were made without.
 */
function figureMarks({ rel, args }: Tuple): string {
  if (!DIGIT.test(rel) && !args.some((arg) => DIGIT.test(arg))) return "";
  const marks = [args[0], rel, ...args.slice(1)].join("\t").match(FIGURE_MARKS) ?? [];
  return marks.join("").replace(/[−–]/g, "-").replaceAll(",", ".");
}

/** A tuple cut into words and reduced to two arguments, the second of which holds all the later ones. */
export interface Worded {
  readonly tuple: Tuple;
  readonly arg1: readonly string[];
  readonly rel: readonly string[];
  readonly arg2: readonly string[];
  /** The signs and points of its numbers. Two tuples are the same only if these are. */
  readonly marks: string;
  /** How many of the two arguments it has. */
  readonly arity: number;
}

export function worded(tuple: Tuple, split: Fold): Worded {
  const { rel, args } = tuple;
  return {
    tuple,
    arg1: args.length > 0 ? split(args[0]) : [],
    rel: split(rel),
    arg2: args.length === 2 ? split(args[1]) : args.slice(1).flatMap(split),
    marks: figureMarks(tuple),
    arity: Math.min(args.length, 2),
  };
}

export const lengthOf = ({ arg1, rel, arg2 }: Worded): number => arg1.length + rel.length + arg2.length;

/** The language whose commonest words the texts use most. */
export function languageOf(texts: readonly string[]): Language {
  const words = texts.flatMap(plainWords);
  const hits = LANGUAGES.map((language) => {
    const markers = new Set(scoring.languages[language].markers.split(" "));
    return words.filter((word) => markers.has(word)).length;
  });
  return LANGUAGES[hits.indexOf(Math.max(...hits))];
}

export const copulaOf = (language: Language): string => scoring.languages[language].copula;

/** The words of a relation that do not tell one verb from another. */
export function functionWordsOf(language: Language): ReadonlySet<string> {
  const { markers, auxiliaries } = scoring.languages[language];
  return new Set(`${markers} ${auxiliaries}`.split(" "));
}
