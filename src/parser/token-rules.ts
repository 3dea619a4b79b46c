import tokens from "../generated/tokens.json" with { type: "json" };

/** Words with spaces between. */
type Words = string;

export const wordSet = (words?: Words): Set<string> => new Set(words?.split(" "));

export interface Homograph {
  /** Regular expressions for the tokens on each side. */
  readonly previous?: string;
  readonly next?: string;
  /** Next tokens before which it is a contraction all the same. */
  readonly except?: Words;
}

/** A file of `patterns/tokens/`. */
export interface TokenRules {
  readonly name?: string;
  /** The commonest words, by which the language is known. */
  readonly common?: Words;
  /** Abbreviations that never end a sentence. */
  readonly titles?: Words;
  readonly abbreviations?: Words;
  /** Words that are abbreviations only before a number. */
  readonly beforeNumbers?: Words;
  /** Words whose capital shows that the abbreviation before them ended a sentence. */
  readonly starters?: Words;
  /** If given, a hyphen is a token of its own except after one of these. */
  readonly prefixes?: Words;
  readonly contractions?: Readonly<Record<string, string>>;
  readonly homographs?: Readonly<Record<string, Homograph>>;
  readonly suffixes?: Words;
  readonly clitics?: Words;
  readonly mesoclisis?: { readonly endings: Words; readonly stems: Readonly<Record<string, string>> };
}

const RULES = new Map<string, TokenRules>(Object.entries(tokens));

/** A language with no file gets only the rules that hold for any text. */
export const tokenRules = (language: string): TokenRules => RULES.get(language) ?? {};

/** A tie goes to the first, so the languages with a shipped model lead. */
const LANGUAGES = ["pt", "en", "es", "gl"];
const SAMPLE = 4000;

/** The language that has most of the opening words among its commonest, and whether so few fit that it is likely another. */
export function findTextLanguage(text: string): { language: string; doubtful: boolean } {
  const words = text
    .slice(0, SAMPLE)
    .normalize()
    .toLowerCase()
    .split(/[\s!-@«»“”]+/);
  const votes = LANGUAGES.map((language) => {
    const common = wordSet(tokenRules(language).common);
    return words.filter((word) => common.has(word)).length;
  });
  const most = Math.max(...votes);
  return { language: LANGUAGES[votes.indexOf(most)], doubtful: words.length >= 40 && most < words.length / 8 };
}
