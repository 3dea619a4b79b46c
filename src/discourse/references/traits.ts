import { CellCache } from "../../base/cell-cache.js";
import lists from "../../base/generated/references.json" with { type: "json" };
import type { Word } from "../../input/conll/sentence.js";
import { bitsNamed, Feature, type Features } from "../../language/categories.js";
import { normal } from "../../language/lexicon.js";
import type { Tree } from "../../syntax/tree/tree.js";

/** What `patterns/references/` says of a word, a bit each. `pt.yaml` there explains them. */
export const Trait = {
  Pronoun: 1 << 0,
  Clitic: 1 << 1,
  Dative: 1 << 2,
  Possessive: 1 << 3,
  Speaker: 1 << 4,
  Hearer: 1 << 5,
  Masculine: 1 << 6,
  Feminine: 1 << 7,
  Singular: 1 << 8,
  Plural: 1 << 9,
  Pointer: 1 << 10,
  Person: 1 << 11,
  Organisation: 1 << 12,
  Place: 1 << 13,
  Thing: 1 << 14,
  Specific: 1 << 15,
  Title: 1 << 16,
  Company: 1 << 17,
  Team: 1 << 18,
  Country: 1 << 19,
  Town: 1 << 20,
  Unique: 1 << 21,
  Contrast: 1 << 22,
  Impersonal: 1 << 23,
  Weather: 1 << 24,
  Human: 1 << 25,
  Stative: 1 << 26,
  Judgement: 1 << 27,
  Article: 1 << 28,
  Sited: 1 << 29,
  Founding: 1 << 30,
} as const;

export type Traits = number;

export const CLASSES: Traits = Trait.Person | Trait.Organisation | Trait.Place | Trait.Thing;

export const GENDERS: Traits = Trait.Masculine | Trait.Feminine;
export const NUMBERS: Traits = Trait.Singular | Trait.Plural;
export const PARTICIPANTS: Traits = Trait.Speaker | Trait.Hearer;

/** The gender and number that a parse gives a word. */
export const traitsShown = (features: Features): Traits =>
  (features & Feature.Masculine ? Trait.Masculine : 0) |
  (features & Feature.Feminine ? Trait.Feminine : 0) |
  (features & Feature.Singular ? Trait.Singular : 0) |
  (features & Feature.Plural ? Trait.Plural : 0);

export const genderFeature = (traits: Traits): Features =>
  (traits & Trait.Masculine ? Feature.Masculine : 0) | (traits & Trait.Feminine ? Feature.Feminine : 0);

/** One section of a language's file: words with spaces between, under the names of their traits. */
type Section = Readonly<Record<string, string>>;
type SectionName = keyof typeof lists.pt;

const LANGUAGES: Readonly<Record<string, Readonly<Record<SectionName, Section>> | undefined>> = lists;

function cacheOf(section: Section): CellCache {
  const traits = new Map<string, Traits>();
  for (const [names, items] of Object.entries(section)) {
    const bits = bitsNamed(names, Trait);
    for (const item of items.split(" ")) {
      // "ministro/a" and "escritor/a" stand for both genders.
      const [word, ending] = item.split("/");
      for (const form of ending === undefined ? [word] : [word, word.replace(/[oe]$/, "") + ending])
        traits.set(form, (traits.get(form) ?? 0) | bits);
    }
  }
  return new CellCache(13, (text) => {
    const word = normal(text).replace(/^-|\.$| .*/g, "");
    // A compound is of the kind of its head: "ex-ministro", "diretor-geral".
    const parts = word.split("-");
    return traits.get(word) ?? traits.get(parts[parts.length - 1]) ?? traits.get(parts[0]) ?? 0;
  });
}

/** Looks words up in one section of each language's file, which is read when its first word is asked about. */
function lookUpIn(name: SectionName): (tree: Tree, word: Word, column: number) => Traits {
  const caches = new Map<string, CellCache>();
  return ({ sentence, words: { language } }, word, column) => {
    let cache = caches.get(language.kin);
    if (cache === undefined) {
      cache = cacheOf(LANGUAGES[language.kin]?.[name] ?? {});
      caches.set(language.kin, cache);
    }
    return sentence.lookUp(word, column, cache);
  };
}

function byFormOrLemma(name: SectionName): (tree: Tree, word: Word) => Traits {
  const lookUp = lookUpIn(name);
  return (tree, word) => {
    const { sentence } = tree;
    const { form, lemma } = sentence.layout;
    return lookUp(tree, word, form) || (sentence.lacks(word, lemma) ? 0 : lookUp(tree, word, lemma));
  };
}

const functionWord = lookUpIn("functionWords");

/** The traits of a pronoun, determiner or adverb. */
export const pronounTraits = (tree: Tree, word: Word): Traits => functionWord(tree, word, tree.sentence.layout.form);
export const nounTraits: (tree: Tree, word: Word) => Traits = byFormOrLemma("nouns");
/** The traits of a verb or an adjective. */
export const predicateTraits: (tree: Tree, word: Word) => Traits = byFormOrLemma("predicates");

/** The word that a language supplies with just these traits, or an empty string. */
export function suppliedWord({ words }: Tree, traits: Traits): string {
  const section = Object.entries(LANGUAGES[words.language.kin]?.supplied ?? {});
  return section.find(([names]) => bitsNamed(names, Trait) === traits)?.[1] ?? "";
}
