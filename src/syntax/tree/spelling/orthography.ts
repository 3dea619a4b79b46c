import { CellCache } from "../../../base/cell-cache.js";
import spelling from "../../../base/generated/spelling.json" with { type: "json" };
import { type Literal, literal } from "../../../base/output.js";
import { type TokenRules, tokenRules, wordSet } from "../../../language/token-rules.js";

type Pairs = Readonly<Record<string, string>>;

/** A section of `patterns/spelling.yaml`. */
export interface SpellingData {
  readonly noSpaceBefore?: string;
  readonly noSpaceAfter?: string;
  readonly escapes?: Pairs;
  readonly enclisis?: string;
  readonly afterR?: Pairs;
  readonly aliases?: Pairs;
  readonly rare?: string;
  readonly optional?: string;
  readonly contractions?: Pairs;
}

export type Rules = TokenRules & SpellingData;

export function rulesOf(language: string): Rules {
  return { ...tokenRules(language), ...(spelling as Readonly<Record<string, SpellingData>>)[language] };
}

/** What a form's spelling needs, a bit each. Above them lie the numbers that `opener` and `closer` read. */
export const Trait = {
  NoSpaceBefore: 1 << 0,
  NoSpaceAfter: 1 << 1,
  /** Several words in one FORM. */
  Joined: 1 << 2,
  /** It takes more than a change of joiners into spaces. */
  Irregular: 1 << 3,
  Capital: 1 << 4,
  Hyphen: 1 << 5,
  /** It has an accent as a character of its own. */
  Decomposed: 1 << 6,
} as const;

/** A form's number as the first word of a contraction, and as the second. 0 if it is none. */
export const opener = (traits: number): number => (traits >> 8) & 0xff;
export const closer = (traits: number): number => traits >> 16;

export interface Contraction {
  readonly isRare: boolean;
  readonly isOptional: boolean;
  readonly lower: Literal;
  readonly capital: Literal;
  readonly upper: Literal;
}

const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);
const isCapital = (word: string): boolean => /^\p{Lu}/u.test(word);
const folded = (word: string): string => word.normalize().toLowerCase();
/** A joiner in an address is part of it. */
const ADDRESS = /:\/\/|\w\.[a-z]{2}/;

/** How one language writes its words together. */
export class Orthography {
  readonly rules: Rules;
  readonly language: string;
  readonly joiner: string;
  readonly traits: CellCache;
  private readonly openers = new Map<string, number>();
  private readonly closers = new Map<string, number>();
  private readonly contractions = new Map<number, Contraction>();
  private readonly written = new Map<string, string>();
  private readonly escapes = new Map<string, string>(Object.entries(spelling.any.escapes));
  private readonly noSpaceBefore: Set<string>;
  private readonly noSpaceAfter: Set<string>;

  constructor(language: string, joiner: string) {
    const rules = rulesOf(language);
    const { openers, closers } = this;
    const [rare, optional] = [rules.rare, rules.optional].map(wordSet);
    for (const [form, words] of Object.entries(rules.contractions ?? {})) {
      const [first, second] = words.split(" ");
      if (!openers.has(first)) openers.set(first, openers.size + 1);
      if (!closers.has(second)) closers.set(second, closers.size + 1);
      if (!rare.has(form)) this.written.set(words, form);
      this.contractions.set(key(openers.get(first) ?? 0, closers.get(second) ?? 0), {
        isRare: rare.has(form),
        isOptional: optional.has(form),
        lower: literal(form),
        capital: literal(capitalised(form)),
        upper: literal(form.toUpperCase()),
      });
    }
    for (const [alias, word] of Object.entries(rules.aliases ?? {})) openers.set(alias, openers.get(word) ?? 0);
    this.rules = rules;
    this.language = language;
    this.joiner = joiner;
    this.noSpaceBefore = wordSet(folded(`${spelling.any.noSpaceBefore} ${rules.noSpaceBefore ?? "."}`));
    this.noSpaceAfter = wordSet(folded(`${spelling.any.noSpaceAfter} ${rules.noSpaceAfter ?? "("}`));
    this.traits = new CellCache(17, (form) => this.traitsOf(form));
  }

  contraction(first: number, second: number): Contraction | undefined {
    return this.contractions.get(key(opener(first), closer(second)));
  }

  /** A form as a writer has it: "Banco@de@o@Brasil" is "Banco do Brasil". */
  spell(form: string): string {
    const words: string[] = [];
    for (const word of this.wordsOf(form)) {
      const contraction = this.written.get(`${words.at(-1)} ${word}`);
      if (contraction === undefined) words.push(word);
      else words[words.length - 1] = contraction;
    }
    return this.escapes.get(form) ?? words.join(" ");
  }

  private wordsOf(form: string): string[] {
    const words = form.split(this.joiner);
    return words.includes("") || (words.length > 1 && ADDRESS.test(form)) ? [form] : words;
  }

  private traitsOf(form: string): number {
    const lower = folded(form);
    const words = this.wordsOf(lower);
    const isPlain = this.spell(form) === this.wordsOf(form).join(" ");
    return (
      (this.noSpaceBefore.has(lower) || /^-\p{L}+$/u.test(form) ? Trait.NoSpaceBefore : 0) |
      (this.noSpaceAfter.has(lower) || /^[^-].*\p{L}\p{M}?-$/u.test(form) ? Trait.NoSpaceAfter : 0) |
      (words.length > 1 ? Trait.Joined : 0) |
      (form === "-" ? Trait.Hyphen : 0) |
      (form === form.normalize() ? 0 : Trait.Decomposed) |
      (isPlain ? 0 : Trait.Irregular) |
      (isCapital(form) ? Trait.Capital : 0) |
      ((this.openers.get(words[words.length - 1]) ?? 0) << 8) |
      ((this.closers.get(words[0]) ?? 0) << 16)
    );
  }
}

const key = (first: number, second: number): number => (first << 8) | second;

const orthographies = new Map<string, Orthography>();

/** Each is made once, since it reads its language's rules. */
export function orthographyOf(language: string, joiner: string): Orthography {
  const key = joiner + language;
  const orthography = orthographies.get(key) ?? new Orthography(language, joiner);
  orthographies.set(key, orthography);
  return orthography;
}
