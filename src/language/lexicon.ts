import { CellCache } from "../base/cell-cache.js";
import { bitsNamed, Feature, type Features } from "./categories.js";
import {
  FORM_LISTS,
  Form,
  type Grammar,
  grammarOf,
  type LanguageData,
  LEMMA_LISTS,
  Lemma,
  LIST_COUNT,
  SUPPLIED_WORDS,
} from "./word-lists.js";

/** The number of a word or expression that some list holds, or that opens one. 0 for all other words. */
export type Entry = number;

export const MAX_LANGUAGES = 16;
const MAX_ENTRIES = 1 << 15;
const OPENING = LIST_COUNT;
const ROW = Math.ceil((2 * LIST_COUNT) / 32);
const DETERMINER_LISTS = new Set([
  Form.common,
  Form.definite,
  Form.indefinite,
  Form.demonstrative,
  Form.universal,
  Form.negativeQuantifier,
  Form.interrogative,
  Form.relativePossessive,
]);

/** Words match in any letter case and normal form. Some schemes join the words of an expression with `_`. */
export const normal = (text: string): string =>
  text.trim().normalize().toLowerCase().replaceAll("’", "'").replaceAll("_", " ");

/** One language's part of the lexicon. */
export class Language {
  readonly code: string;
  /** The code under which its words for references and graphs are kept: its own, or that of the language it is like. */
  readonly kin: string;
  readonly name: string;
  readonly bit: number;
  readonly dropsSubjects: boolean;
  readonly grammar: Grammar;
  /** Indexed by `Supplied`. Empty where the language file gives none. The words of a user's patterns follow. */
  readonly supplied: readonly string[];
  readonly suppliedSizes: readonly number[];
  /** What a verb's form suggests, for parses that lack lemmas or features. */
  readonly guessedLemmas: CellCache;
  readonly guessedFeatures: CellCache;
  /** For each entry, a bit for each list that has it, and one for each list in which it opens an item. */
  private readonly lists = new Int32Array(MAX_ENTRIES * ROW);
  private readonly inflections: Map<string, readonly string[]>;

  constructor(
    code: string,
    data: LanguageData,
    bit: number,
    entryOf: (text: string) => Entry,
    ownWords: readonly string[],
  ) {
    this.code = code;
    this.kin = data.like ?? code;
    this.name = data.name;
    this.bit = bit;
    this.dropsSubjects = data.dropsSubjects ?? false;
    this.grammar = grammarOf(data);
    this.supplied = [...SUPPLIED_WORDS.map((word) => data.supplied?.[word] ?? ""), ...ownWords];
    this.suppliedSizes = this.supplied.map((word) => new TextEncoder().encode(word).length);
    this.inflections = new Map(Object.entries(data.inflections ?? {}));
    this.guessedLemmas = new CellCache(
      15,
      (form) => this.guess(form).lemmas.map(entryOf).find(Boolean) ?? entryOf(form),
    );
    this.guessedFeatures = new CellCache(15, (form) => this.guess(form).features);
  }

  has(entry: Entry, list: number): boolean {
    return (this.lists[entry * ROW + (list >> 5)] & (1 << list)) !== 0;
  }

  /** Whether a list has an item of several words that starts with this entry. */
  opens(entry: Entry, list: number): boolean {
    return this.has(entry, OPENING + list);
  }

  enter(entry: Entry, list: number): void {
    this.lists[entry * ROW + (list >> 5)] |= 1 << list;
  }

  /** Whether a supplied word is written onto the word before it, as English *'s* is. */
  isSuffix(word: number): boolean {
    return this.supplied[word].startsWith("'");
  }

  private guess(text: string): { lemmas: string[]; features: Features } {
    const form = normal(text);
    for (let cut = 0; cut < form.length; cut = Math.max(cut + 1, form.length - 8)) {
      const [lemmas, features] = this.inflections.get(cut === 0 ? form : `-${form.slice(cut)}`) ?? [];
      if (lemmas === undefined) continue;
      const stem = form.slice(0, cut);
      return {
        lemmas: lemmas.split(" ").map((lemma) => lemma.replace("-", stem)),
        features: bitsNamed(features ?? "", Feature),
      };
    }
    return { lemmas: [], features: 0 };
  }
}

/** The word lists of all languages in one table, so that a word is looked up once, before its language is known. */
export class Lexicon {
  readonly languages: readonly Language[];
  /** For languages with no file: every list is empty, and the general rules do the work. */
  readonly unknown: Language;
  readonly forms: CellCache;
  readonly lemmas: CellCache;

  private readonly entries = new Map<string, Entry>();
  /** From an expression's entry and its next word's entry, to the entry of the longer expression. */
  private readonly longer = new Map<number, Entry>();
  private readonly speakers = new Uint16Array(MAX_ENTRIES);
  private readonly determiners = new Uint16Array(MAX_ENTRIES);

  constructor(languages: Readonly<Record<string, LanguageData>>, ownWords: readonly string[] = []) {
    const entryOf = (text: string): Entry => this.entries.get(normal(text)) ?? 0;
    this.languages = Object.entries(languages).map(([code, data], index) => {
      const lists = [
        ...FORM_LISTS.map((name) => data.forms?.[name]),
        ...LEMMA_LISTS.map((name) => data.lemmas?.[name]),
      ];
      const language = new Language(code, data, 1 << index, entryOf, ownWords);
      lists.forEach((items, list) => {
        for (const item of items ?? []) this.add(item, list, language);
      });
      return language;
    });
    this.unknown = new Language("und", { name: "an unknown language" }, 0, entryOf, ownWords);
    this.forms = new CellCache(17, entryOf);
    // "ex-ministra" is a title as "ministra" is.
    const titleIn = (lemma: string): Entry => {
      const hyphen = lemma.indexOf("-");
      if (hyphen < 0) return 0;
      const [prefix, entry] = [entryOf(lemma.slice(0, hyphen)), entryOf(lemma.slice(hyphen + 1))];
      return this.languages.some(
        (language) =>
          language.has(prefix, Form.prefix) && (language.has(entry, Lemma.title) || language.has(entry, Lemma.kin)),
      )
        ? entry
        : 0;
    };
    // spaCy gives a verb and its clitic one lemma: "mudar se".
    this.lemmas = new CellCache(16, (lemma) => entryOf(lemma) || entryOf(lemma.split(" ")[0]) || titleIn(lemma));
  }

  followedBy(entry: Entry, next: Entry): Entry {
    return this.longer.get(entry * MAX_ENTRIES + next) ?? 0;
  }

  /** The bits of the languages that have this function word. Spanish has *o* and Galician *la*, but not as articles. */
  languagesOf(entry: Entry, isDeterminer: boolean): number {
    return isDeterminer ? this.determiners[entry] : this.speakers[entry];
  }

  /** Items are in lower case and NFC, as `normal` leaves them. */
  private add(item: string, list: number, language: Language): void {
    let end = item.indexOf(" ");
    let entry = this.intern(end < 0 ? item : item.slice(0, end));
    if (end < 0 && list < FORM_LISTS.length) this.speakers[entry] |= language.bit;
    if (end < 0 && DETERMINER_LISTS.has(list)) this.determiners[entry] |= language.bit;
    while (end >= 0) {
      const start = end + 1;
      end = item.indexOf(" ", start);
      const stop = end < 0 ? item.length : end;
      const whole = this.intern(item.slice(0, stop));
      language.enter(entry, OPENING + list);
      this.longer.set(entry * MAX_ENTRIES + this.intern(item.slice(start, stop)), whole);
      entry = whole;
    }
    language.enter(entry, list);
  }

  private intern(text: string): Entry {
    let entry = this.entries.get(text);
    if (entry === undefined) {
      entry = this.entries.size + 1;
      if (entry === MAX_ENTRIES) throw new RangeError(`The word lists hold more than ${MAX_ENTRIES} words.`);
      this.entries.set(text, entry);
    }
    return entry;
  }
}
