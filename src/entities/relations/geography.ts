import { type Excerpt, keyOf, sentenceIndexAt } from "../excerpt.js";
import type { Gazetteer } from "../gazetteer/gazetteer.js";
import { Class, hasLabel, type Mention } from "../mention.js";
import { homeOf } from "./context.js";
import { type Link, Relation } from "./link.js";

/** Two places with no more tokens than this between them may be a place and its address: "Lagos, no sul da Nigéria". */
const ADDRESS_GAP = 8;

/**
 * The places for which the text suggests other surroundings than the gazetteer has. The gazetteer knows one place of
 * each name, and the text may mean another: "Lagos, na Nigéria".
 */
function placedElsewhere(
  excerpt: Excerpt,
  places: readonly Mention[],
  stated: readonly Link[],
  gazetteer: Gazetteer,
): Set<number> {
  const { words } = excerpt;
  const keyFor = ({ start, end }: Mention): number => gazetteer.canonical(keyOf(words, start, end));
  const doubted = new Set<number>();
  const agrees = (place: Mention, around: Mention): boolean => {
    const [key, outer] = [keyFor(place), keyFor(around)];
    return key === outer || gazetteer.placesAround(key).includes(outer);
  };
  for (const { source, type, target } of stated) {
    if (type === Relation.Included && !agrees(source, target)) doubted.add(keyFor(source));
  }
  for (const [i, place] of places.entries()) {
    if (hasLabel(place, Class.Country)) continue;
    const sentence = sentenceIndexAt(excerpt, place.start);
    const near = places.slice(Math.max(0, i - ADDRESS_GAP), i + ADDRESS_GAP).filter((other) => {
      const gap = Math.max(other.start - place.end, place.start - other.end);
      return gap <= ADDRESS_GAP && sentenceIndexAt(excerpt, other.start) === sentence;
    });
    const countries = near.filter((other) => hasLabel(other, Class.Country));
    const home = homeOf(words, place);
    const fitsHome = home === undefined || gazetteer.placesAround(keyFor(place)).includes(home);
    const fitsCountries = countries.length === 0 || countries.some((country) => agrees(place, country));
    if (!fitsHome || !fitsCountries) doubted.add(keyFor(place));
  }
  return doubted;
}

/** Each place lies in the smallest of the document's places that the gazetteer puts around it, unless the text disagrees. */
export function geographyLinks(
  excerpt: Excerpt,
  mentions: readonly Mention[],
  stated: readonly Link[],
  gazetteer: Gazetteer,
): Link[] {
  const places = mentions.filter((mention) => hasLabel(mention, Class.Place));
  const doubted = placedElsewhere(excerpt, places, stated, gazetteer);
  const firsts = new Map<number, Mention>();
  for (const place of places) {
    const key = gazetteer.canonical(keyOf(excerpt.words, place.start, place.end));
    if (!firsts.has(key) && !doubted.has(key)) firsts.set(key, place);
  }
  return [...firsts].flatMap(([key, source]) => {
    const target = gazetteer
      .placesAround(key)
      .map((around) => firsts.get(around))
      .find((place) => place !== undefined);
    return target === undefined ? [] : { source, type: Relation.Included, target, evidence: "geography" };
  });
}
