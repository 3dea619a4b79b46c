import type { Gazetteer } from "../gazetteer/gazetteer.js";
import { Class, hasLabel, type Mention } from "../mention.js";
import { keyOf, type Passage, sentenceIndexAt } from "../passage.js";
import { Part } from "../word.js";
import type { Link } from "./relations.js";

const INCLUDED = "incluido";
/** Two places with no more tokens than this between them may be a place and its address: "Lagos, no sul da Nigéria". */
const ADDRESS_GAP = 8;

/**
 * The places for which the text suggests other surroundings than the gazetteer has. The gazetteer knows one place of
 * each name, and the text may mean another: "Lagos, na Nigéria".
 */
function placedElsewhere(
  passage: Passage,
  places: readonly Mention[],
  stated: readonly Link[],
  gazetteer: Gazetteer,
): Set<number> {
  const { words } = passage;
  const keyFor = ({ start, end }: Mention): number => gazetteer.canonical(keyOf(words, start, end));
  const doubted = new Set<number>();
  const agrees = (place: Mention, around: Mention): boolean => {
    const [key, outer] = [keyFor(place), keyFor(around)];
    return key === outer || gazetteer.placesAround(key).includes(outer);
  };
  for (const { source, type, target } of stated) {
    if (type === INCLUDED && !agrees(source, target)) doubted.add(keyFor(source));
  }
  for (const [i, place] of places.entries()) {
    if (hasLabel(place, Class.Country)) continue;
    const sentence = sentenceIndexAt(passage, place.start);
    const near = places.slice(Math.max(0, i - ADDRESS_GAP), i + ADDRESS_GAP).filter((other) => {
      const gap = Math.max(other.start - place.end, place.start - other.end);
      return gap <= ADDRESS_GAP && sentenceIndexAt(passage, other.start) === sentence;
    });
    const countries = near.filter((other) => hasLabel(other, Class.Country));
    // In "a cidade nigeriana de Lagos", an adjective may name the country.
    const [noun, adjective, of] = [3, 2, 1].map((back) => words[place.start - back]);
    const described = noun?.linked === Class.Division && !adjective.capitalised && (of.parts & Part.of) !== 0;
    const abroad = described || countries.length > 0;
    if (abroad && !countries.some((country) => agrees(place, country))) doubted.add(keyFor(place));
  }
  return doubted;
}

/** Each place lies in the smallest of the document's places that the gazetteer puts around it, unless the text disagrees. */
export function geographyLinks(
  passage: Passage,
  mentions: readonly Mention[],
  stated: readonly Link[],
  gazetteer: Gazetteer,
): Link[] {
  const places = mentions.filter((mention) => hasLabel(mention, Class.Place));
  const doubted = placedElsewhere(passage, places, stated, gazetteer);
  const firsts = new Map<number, Mention>();
  for (const place of places) {
    const key = gazetteer.canonical(keyOf(passage.words, place.start, place.end));
    if (!firsts.has(key) && !doubted.has(key)) firsts.set(key, place);
  }
  return [...firsts].flatMap(([key, source]) => {
    const target = gazetteer
      .placesAround(key)
      .map((around) => firsts.get(around))
      .find((place) => place !== undefined);
    return target === undefined ? [] : { source, type: INCLUDED, target, evidence: "geography" };
  });
}
