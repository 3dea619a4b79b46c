import patterns from "../../base/generated/entities.json" with { type: "json" };
import { fold, nameKey } from "../gazetteer/keys.js";
import { Class, hasLabel, type Mention } from "../mention.js";
import { Part, Shape, type WordForm } from "../word.js";
import { byCue, isSite, type Link, Relation } from "./link.js";
import { isAside, LONGEST_GAP, type Neighbours, withList } from "./neighbours.js";

const stemOf = (folded: string): string => folded.replace(/(esas?|eses|[oae]s?)$/, "");

const PLACE_OF_STEM = new Map(
  Object.entries(patterns.demonyms).flatMap(([place, adjectives]) =>
    adjectives.map((adjective) => [stemOf(fold(adjective)), nameKey(place)] as const),
  ),
);

const placeOf = (word?: WordForm): number | undefined =>
  word?.shape === Shape.Lower ? PLACE_OF_STEM.get(stemOf(word.folded)) : undefined;

/** The gazetteer key of the place whose adjective describes a name: "a cidade nigeriana de Lagos", "o Governo espanhol". */
export function homeOf(words: readonly WordForm[], mention: Mention): number | undefined {
  const { start, end } = mention;
  if (hasLabel(mention, Class.Place)) {
    const isNamed = words[start - 3]?.linked === Class.Division && words[start - 1].parts & Part.of;
    return (
      placeOf(words[start - (isNamed ? 2 : 1)]) ??
      (words[end + 1]?.linked === Class.Division ? placeOf(words[end + 2]) : undefined)
    );
  }
  const before = placeOf(words[start - (words[start - 1]?.text === "," && words[end]?.text === "," ? 2 : 1)]);
  // "Rui Costa é um pintor português", "a Sonae, empresa portuguesa"
  let after = end;
  const next = (test: (word: WordForm) => boolean): boolean =>
    after < words.length && test(words[after]) && ++after > 0;
  if (words[after]?.text === "(") {
    const length = words.slice(after, after + 3 * LONGEST_GAP).findIndex((word) => word.text === ")");
    after += length + 1;
  }
  if (next((word) => word.text === "," || (word.parts & Part.copulas) !== 0)) {
    next((word) => (word.parts & (Part.articles | Part.indefinites)) !== 0);
    next((word) => word.shape === Shape.Lower && !(word.parts & Part.functionWords) && placeOf(word) === undefined);
    return before ?? placeOf(words[after]);
  }
  return before ?? (hasLabel(mention, Class.Individual) ? undefined : placeOf(words[end]));
}

/** The link that an adjective of place states, if the document names that place. */
export function* homeLinks(
  { words, mentions }: Neighbours,
  placeFor: (key: number) => Mention | undefined,
): Generator<Link> {
  for (const source of mentions) {
    const key = homeOf(words, source);
    const target = key === undefined ? undefined : placeFor(key);
    if (target === undefined) continue;
    const is = (label: string): boolean => hasLabel(source, label);
    if (is(Class.Place)) yield { source, type: Relation.Included, target, evidence: "cue" };
    else if (is(Class.Organisation) || is(Class.Event))
      yield { source, type: Relation.Located, target, evidence: "cue" };
    else if (is(Class.Individual) || is(Class.Group))
      yield { source, type: Relation.Native, target, evidence: "context" };
  }
}

/** A building or a street lies in the only town that its sentence names. */
export function siteLinks({ mentions }: Neighbours): Link[] {
  const towns = mentions.filter((mention) => hasLabel(mention, Class.Division));
  if (towns.length !== 1) return [];
  return mentions
    .filter(isSite)
    .map((source) => ({ source, type: Relation.Included, target: towns[0], evidence: "context" }));
}

/** After so many sentences that do not name or continue it, a subject is forgotten. */
const SUBJECT_REACH = 6;

/** "Ana Lima é pintora. Nasceu em Faro.": a sentence that opens with a cue speaks of the last subject. */
export function* carriedLinks(sentences: readonly Neighbours[]): Generator<Link> {
  let subject: Mention | undefined;
  let reach = 0;
  for (const neighbours of sentences) {
    const { words, sentence, mentions } = neighbours;
    let start = sentence.start;
    let k = 0;
    // A time may come first.
    if (mentions[0]?.start === start && hasLabel(mentions[0], Class.Time)) start = mentions[k++].end;
    while (start < sentence.end && (words[start].text === "," || words[start].parts & Part.pronouns)) start++;
    if (start === sentence.end) continue;
    const opener = words[start];
    const first = mentions[k];
    if (
      first !== undefined &&
      words
        .slice(start, first.start)
        .every((word) => word.parts & Part.articles || word.beside || word.head || placeOf(word))
    ) {
      if (hasLabel(first, Class.Person) || hasLabel(first, Class.Organisation)) {
        subject = first;
        reach = SUBJECT_REACH;
        continue;
      }
    }
    if (subject === undefined || reach-- <= 0 || opener.parts & (Part.articles | Part.indefinites)) continue;
    for (let i = k, gap = 0; i < mentions.length; i++) {
      gap += mentions[i].start - (i === k ? start : mentions[i - 1].end);
      if (gap > LONGEST_GAP) break;
      const opening = words.slice(start, Math.min(mentions[k].start, start + (opener.parts & Part.copulas ? 3 : 1)));
      const link = byCue(subject, opening, mentions[i], "context");
      if (link !== undefined) {
        reach = SUBJECT_REACH;
        yield* withList(neighbours, link, i);
      }
      if (!isAside(words, mentions[i])) break;
    }
  }
}
