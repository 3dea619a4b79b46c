import text from "../base/generated/text.json" with { type: "json" };
import tokens from "../base/generated/tokens.json" with { type: "json" };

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

export interface Enclisis {
  /** A regular expression for a whole token. Its groups are the verb and its pronouns. */
  readonly pattern: string;
  /** The words that it gives, by default `$1 $2 $3`. */
  readonly words?: string;
  /** Whether it holds even for a verb that the model does not know. */
  readonly sure?: boolean;
}

/** Which words have a hyphen. */
export interface Compounds {
  /** Prefixes that take one. A language that lists any also joins two whole words with one. */
  readonly after?: Words;
  /** Prefixes and endings that take none, though they are words themselves. */
  readonly notAfter?: Words;
  readonly notBefore?: Words;
  /** Regular expressions for words that have one, and for those that do unless they are known without it. */
  readonly always?: string;
  readonly usually?: readonly string[];
}

/** A language's files in `patterns/text/` and `patterns/tokens/`. */
export interface TokenRules {
  readonly name?: string;
  /** The commonest words, by which the language is known. */
  readonly common?: Words;
  /** A regular expression for spellings that speak for the language. */
  readonly spelling?: string;
  /** The letters beyond a to z that it uses. */
  readonly letters?: string;
  /** How much more evidence it needs than the likeliest language. A common word gives 2. */
  readonly doubt?: number;
  /** The names of the months in order, with a slash between two names of one. */
  readonly months?: Words;
  /** A regular expression for the words that mark a note in square brackets. */
  readonly notes?: string;
  readonly compounds?: Compounds;
  /** Abbreviations that never end a sentence. */
  readonly titles?: Words;
  readonly abbreviations?: Words;
  /** Words that are abbreviations only before a number. */
  readonly beforeNumbers?: Words;
  /** Units that are cut from the number before them, in a language that has `prefixes`. */
  readonly units?: Words;
  /** Words whose capital shows that the abbreviation before them ended a sentence. */
  readonly starters?: Words;
  /** If given, a hyphen is a token of its own except after one of these. */
  readonly prefixes?: Words;
  readonly contractions?: Readonly<Record<string, string>>;
  readonly homographs?: Readonly<Record<string, Homograph>>;
  readonly suffixes?: Words;
  readonly clitics?: Words;
  readonly enclitics?: readonly Enclisis[];
  /** How the network reads a verb and its pronoun. */
  readonly hosts?: {
    /** Pronouns that look like other words, each with a form that does not. */
    readonly pronouns: Readonly<Record<string, string>>;
    /** A verb's ending as it is spelled `before` these pronouns, and as it is spelled alone. */
    readonly endings?: Readonly<Record<string, string>>;
    readonly before?: Words;
  };
  readonly mesoclisis?: { readonly endings: Words; readonly stems: Readonly<Record<string, string>> };
}

const OF_WORDS = new Map<string, TokenRules>(Object.entries(tokens));
const RULES = new Map<string, TokenRules>(
  Object.entries(text).map(([language, rules]) => [language, { ...rules, ...OF_WORDS.get(language) }]),
);

/** The languages that have rules. */
export const LANGUAGES: readonly string[] = [...RULES.keys()];

/** A language with no file gets only the rules that hold for any text. */
export const tokenRules = (language: string): TokenRules => RULES.get(language) ?? {};
