import patterns from "../../base/generated/entities.json" with { type: "json" };
import { hashOf } from "../../base/hash.js";
import type { VectorSource } from "../../nn/word-vectors.js";
import { Class, categoryOf, isUnder, type Label } from "../mention.js";
import { Gazetteer, Usage } from "./gazetteer.js";
import { nameKey, sortedColumns } from "./keys.js";
import type { ListedName } from "./list.js";

export interface GazetteerSources {
  readonly names: Iterable<ListedName>;
  /**
   * Words as written, the most frequent first, which tell ordinary words from names. A rare word may come with a common
   * one that is used like it.
   */
  readonly words?: readonly (readonly [word: string, neighbour?: string])[];
}

/** The label of a list of given names, which are parts of names and no entities. */
export const GIVEN_NAME = "GIVEN_NAME";

/** A label counts for a name if it has this share of the commonest one's count. */
const MINOR_LABEL_SHARE = 0.25;
/** A word tells a category if it has this share of the names that contain the word. */
const TELLING_SHARE = 0.7;
const COMMON_WORDS = 20_000;
const COUNTRY_WEIGHT = 10_000;
const CITY_WEIGHT = 1000;
const PART_BITS: Readonly<Record<string, number>> = {
  [Class.Person]: Usage.InPerson,
  [Class.Place]: Usage.InPlace,
  [Class.Organisation]: Usage.InOrganisation,
};

type Tally = Map<Label, number>;
type Places = Record<string, Record<string, string[]>>;

const wordKey = (word: string): number => hashOf(word.normalize("NFC").toLowerCase());
const isCapitalised = (word: string): boolean => /^\p{Lu}/u.test(word);

function count(tallies: Map<number, Tally>, key: number, label: Label, by: number): void {
  const tally = tallies.get(key) ?? new Map<Label, number>();
  tallies.set(key, tally.set(label, (tally.get(label) ?? 0) + by));
}

function* spellings(entry: string, label: Label, weight: number, within?: string): Generator<ListedName> {
  const [name, ...others] = entry.split(" = ");
  yield { name, label, count: weight, within };
  for (const other of others) yield { name: other, label, count: weight, sameAs: name };
}

function* worldPlaces(): Generator<ListedName> {
  for (const [continent, { others = [], ...countries }] of Object.entries(patterns.places as Places)) {
    yield* spellings(continent, Class.Region, COUNTRY_WEIGHT);
    for (const country of others) yield* spellings(country, Class.Country, COUNTRY_WEIGHT, continent);
    for (const [country, cities] of Object.entries(countries)) {
      yield* spellings(country, Class.Country, COUNTRY_WEIGHT, continent);
      for (const city of cities) yield* spellings(city, Class.Division, CITY_WEIGHT, country.split(" = ")[0]);
    }
  }
}

/** One label for each category with a fair share: the commonest of those that are not just a parent of another. */
function mainLabels(tally: Tally): Label[] {
  const ranked = [...tally].sort((a, b) => b[1] - a[1]).map(([label]) => label);
  const specific = ranked.filter((label) => !ranked.some((other) => other !== label && isUnder(other, label)));
  const totals: Tally = new Map();
  for (const [label, n] of tally) totals.set(categoryOf(label), (totals.get(categoryOf(label)) ?? 0) + n);
  const most = Math.max(...totals.values());
  return [...totals]
    .filter(([, total]) => total >= most * MINOR_LABEL_SHARE)
    .sort((a, b) => b[1] - a[1])
    .flatMap(([category]) => specific.find((label) => isUnder(label, category)) ?? []);
}

function tellingBit(tally: Tally): number {
  const total = [...tally.values()].reduce((sum, n) => sum + n);
  for (const [category, n] of tally) if (n >= total * TELLING_SHARE) return PART_BITS[category] ?? 0;
  return 0;
}

/**
 * A word is ordinary if its lower-case form is the more frequent, or nearly: common nouns such as "universidade" are
 * capitalised in many names.
 */
function caseUsages(words: readonly string[]): Map<number, number> {
  const ranks = new Map(words.map((word, rank) => [word, rank + 1]));
  const usages = new Map<number, number>();
  for (const [word, rank] of ranks) {
    const key = wordKey(word);
    if (usages.has(key) || !/^\p{L}/u.test(word)) continue;
    const lowerRank = ranks.get(word.toLowerCase()) ?? Number.POSITIVE_INFINITY;
    // "VI" is commoner than "vi", which says nothing of "Vi".
    const titleRank = lowerRank <= COMMON_WORDS ? ranks.get(word[0] + word.slice(1).toLowerCase()) : undefined;
    usages.set(key, lowerRank <= 2 * Math.max(rank, titleRank ?? 0) ? Usage.Ordinary : Usage.Proper);
  }
  return usages;
}

/** Compiles name lists, with the places of `patterns/entities/places.yaml`, into a model. */
export function buildGazetteer({ names, words = [] }: GazetteerSources): Gazetteer {
  const usages = caseUsages(words.map(([word]) => word));
  const mark = (key: number, bits: number): void => void usages.set(key, (usages.get(key) ?? 0) | bits);
  const givenNames = new Set<number>();
  const tallies = new Map<number, Tally>();
  const parts = new Map<number, Tally>();
  const parents = new Map<number, number>();
  const aliases = new Map<number, number>();

  for (const { name, label, count: n, within, sameAs } of [...worldPlaces(), ...names]) {
    if (label === GIVEN_NAME) {
      givenNames.add(nameKey(name));
      mark(wordKey(name), Usage.GivenName);
      continue;
    }
    const key = nameKey(name);
    count(tallies, key, label, n);
    const nameWords = name.split(" ").filter(isCapitalised);
    for (const word of nameWords) count(parts, wordKey(word), categoryOf(label), nameWords.length === 1 ? n : 1);
    if (sameAs !== undefined) aliases.set(key, nameKey(sameAs));
    // Of two places with one name, the first listed keeps it.
    if (within !== undefined && !parents.has(key) && nameKey(within) !== key) parents.set(key, nameKey(within));
  }
  for (const [key, tally] of parts) mark(key, tellingBit(tally));
  for (const [word, neighbour] of words) {
    const key = wordKey(word);
    // Census lists have no accents.
    if (isCapitalised(word) && usages.get(key) !== Usage.Ordinary && givenNames.has(nameKey(word)))
      mark(key, Usage.GivenName);
    if (neighbour === undefined || !isCapitalised(word) || parts.has(key) || usages.get(key) !== Usage.Proper) continue;
    const like = usages.get(wordKey(neighbour)) ?? 0;
    if (like & Usage.Proper) mark(key, like & (Usage.InPerson | Usage.InPlace | Usage.InOrganisation));
  }

  const classes = new Map<string, number>();
  const classOfName = new Map<number, number>();
  for (const [key, tally] of tallies) {
    const joined = mainLabels(tally).join("\t");
    if (!classes.has(joined)) classes.set(joined, classes.size);
    classOfName.set(key, classes.get(joined) ?? 0);
  }
  const [named, used, placed, aliased] = [classOfName, usages, parents, aliases].map(sortedColumns);
  return new Gazetteer({
    classes: [...classes.keys()].map((joined) => joined.split("\t")),
    nameKeys: named.keys,
    nameClasses: Uint16Array.from(named.values),
    wordKeys: used.keys,
    wordUsages: Uint8Array.from(used.values),
    placeKeys: placed.keys,
    placeParents: placed.values,
    aliasKeys: aliased.keys,
    aliasTargets: aliased.values,
  });
}

/** The words of a file of vectors, then those of its list of neighbours. */
export function wordsOfVectors({ text, nearest = "" }: VectorSource): [string, string?][] {
  const common = text.split("\n").map((line): [string] => [line.slice(0, line.indexOf(" "))]);
  return [...common, ...nearest.split(/\r?\n/).map((line) => line.split("\t") as [string, string?])];
}
