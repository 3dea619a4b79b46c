import { type Path, type UserFile, unknown } from "../../base/user-file.js";
import { SUPPLIED_WORDS } from "../../language/word-lists.js";
import { type Phrase, supplied } from "../clause/phrase.js";
import type { Rule } from "../clause/rule.js";
import { STATUSES } from "../triple/triple.js";
import { LINKS, type LinkName, type PatternData } from "./schema.js";
import { Vocabulary, type WordTest, wordTest } from "./word-tests.js";

/** A pattern's words are numbered: the anchor is 0, and the captures follow in their order. */
export interface Capture {
  readonly link: LinkName;
  readonly from: number;
  readonly test: WordTest;
  /** Whether it asks nothing of its word. */
  readonly isFree: boolean;
}

export interface Pattern {
  readonly rule: Rule;
  /** The codes of the languages that it is for, or null for all. */
  readonly languages: readonly string[] | null;
  readonly anchor: WordTest;
  /** The numbers in the vocabulary of the lemmas that the anchor may have, if it names any. */
  readonly lemmas: ReadonlySet<number> | null;
  readonly captures: readonly Capture[];
  readonly arg1: number;
  readonly arg2: number;
  /** Captured words, and words of the pattern's own. */
  readonly rel: readonly (number | Phrase)[];
  /** The `Stance` that the pattern gives, besides what it inherits. */
  readonly stance: number;
  readonly presupposed: boolean;
  /** Rounded as it is written, so that a filter agrees with the output. */
  readonly confidence: number | undefined;
}

/** The confidence model has no weight for a user's rule. */
const NO_WEIGHT = -1;

/** Turns the patterns of one file into numbers and tests. */
export class PatternCompiler {
  readonly vocabulary = new Vocabulary();
  /** The words that templates write, which the lexicon numbers after its own supplied words. */
  readonly ownWords: string[] = [];
  private readonly source: UserFile;
  private readonly codes: readonly string[];
  private readonly names = new Set<string>();

  constructor(source: UserFile, codes: readonly string[]) {
    this.source = source;
    this.codes = codes;
  }

  compile(data: PatternData, path: Path): Pattern {
    const { source, vocabulary, codes } = this;
    const { name, anchor, triple } = data;
    if (this.names.has(name)) throw source.error([...path, "name"], `An earlier pattern is also named "${name}".`);
    this.names.add(name);
    const languages = data.lang?.map((code) => code.toLowerCase()) ?? null;
    const strange = languages?.find((code) => !codes.includes(code));
    if (strange !== undefined) throw source.error([...path, "lang"], unknown("language", strange, codes));

    const names = ["anchor"];
    const captures = Object.entries(data.captures).map(([key, node]) => {
      const capture = this.capture(node, names, [...path, "captures", key]);
      if (key === "anchor") throw source.error([...path, "captures", key], 'The name "anchor" is taken by the anchor.');
      names.push(key);
      return capture;
    });
    const slot = (key: string, text: string): number => {
      const fail = (cause: string) => source.error([...path, "triple", key], cause);
      if (!/^\$\S+$/.test(text)) throw fail(`${key} must be one capture, as in $${names.at(-1)}.`);
      if (!names.includes(text.slice(1))) throw fail(unknown("capture", text.slice(1), names));
      return names.indexOf(text.slice(1));
    };
    const [arg1, arg2] = [slot("arg1", triple.arg1.trim()), slot("arg2", triple.arg2.trim())];
    if (arg1 === arg2) throw source.error([...path, "triple", "arg2"], "arg1 and arg2 are the same capture.");
    const parts = triple.rel.trim().split(/\s+/);
    const status = STATUSES.indexOf(triple.status ?? "asserted");
    return {
      rule: { id: `own.${name}`, index: NO_WEIGHT },
      languages,
      anchor: wordTest(vocabulary, anchor),
      lemmas: anchor.lemma ? vocabulary.add(anchor.lemma) : null,
      captures,
      arg1,
      arg2,
      rel: parts.map((part) => (part.startsWith("$") ? slot("rel", part) : this.ownWord(part))),
      stance: (1 << status) >> 1,
      confidence: data.confidence && Math.round(100 * data.confidence) / 100,
      presupposed: data.presupposed ?? false,
    };
  }

  private capture(node: PatternData["captures"][string], earlier: readonly string[], path: Path): Capture {
    const links = LINKS.filter((link) => node[link] !== undefined);
    if (links.length !== 1) throw this.source.error(path, `A capture needs exactly one of ${LINKS.join(", ")}.`);
    const [link] = links;
    const name = String(node[link]).replace(/^\$/, "");
    if (!earlier.includes(name)) throw this.source.error([...path, link], unknown("earlier capture", name, earlier));
    return {
      link,
      from: earlier.indexOf(name),
      test: wordTest(this.vocabulary, node),
      isFree: Object.keys(node).length === 1,
    };
  }

  private ownWord(word: string): Phrase {
    if (!this.ownWords.includes(word)) this.ownWords.push(word);
    return supplied(SUPPLIED_WORDS.length + this.ownWords.indexOf(word));
  }
}
