import type { Bearer } from "../bearers.js";
import { type Excerpt, firstWhere, keyOf, PORTUGUESE, type TokenDocument, within } from "../excerpt.js";
import type { Gazetteer } from "../gazetteer/gazetteer.js";
import { Class, hasLabel, type Mention, type Span } from "../mention.js";
import { Part, type WordForm } from "../word.js";
import { carriedLinks, homeLinks, siteLinks } from "./context.js";
import { geographyLinks } from "./geography.js";
import { byCue, type Link, Relation } from "./link.js";
import { LONGEST_GAP, neighbourLinks } from "./neighbours.js";

/** An asserted triple, as tokens. */
export interface StatedTriple {
  readonly subject: Span;
  readonly relation: readonly number[];
  readonly object: Span;
}

/** The entity that an argument is about: "a escritora Ana Lima", but not "o irmão de Ana Lima". */
function subjectEntity(words: readonly WordForm[], mentions: readonly Mention[], subject: Span): Mention | undefined {
  const mention = mentions[firstWhere(mentions.length, (i) => mentions[i].end > subject.start)];
  if (mention === undefined || mention.start >= subject.end) return undefined;
  const before = words.slice(subject.start, mention.start);
  return before.some((word) => word.parts & Part.prepositions && !(word.parts & Part.articles)) ? undefined : mention;
}

function clauseLink(words: readonly WordForm[], mentions: readonly Mention[], triple: StatedTriple): Link | undefined {
  const source = subjectEntity(words, mentions, triple.subject);
  const target = mentions[firstWhere(mentions.length, (i) => mentions[i].end > triple.object.start)];
  if (source === undefined || target === undefined || target.start >= triple.object.end) return undefined;
  if (target.start - triple.object.start > LONGEST_GAP) return undefined;
  const between = [...triple.relation.map((token) => words[token]), ...words.slice(triple.object.start, target.start)];
  return byCue(source, between, target, "clause");
}

/** A mention and those of its other readings. */
const withParts = (mention: Mention): Mention[] => [mention, ...new Set(mention.readings?.flat())];

/** The relations within an excerpt. Each is given once: what follows by identity, inverse or transitivity is left out. */
export function findLinks(
  excerpt: TokenDocument & Excerpt,
  mentions: readonly Mention[],
  bearers: ReadonlyMap<Mention, Bearer>,
  triples: readonly StatedTriple[],
  gazetteer: Gazetteer,
): Link[] {
  const { words } = excerpt;
  const all = mentions.flatMap(withParts);
  const firstOf = (mention: Mention): Mention => bearers.get(mention)?.first ?? mention;
  const links: Link[] = [];
  for (const source of all) {
    const target = firstOf(source);
    if (target !== source) links.push({ source, type: Relation.Identity, target, evidence: "name" });
  }
  const numbers = new Map(all.map((mention, i) => [firstOf(mention), i]));
  const linked = new Set<string>();
  const sentences = excerpt.sentences
    .filter(({ language }) => language === PORTUGUESE)
    .map((sentence) => ({ words, sentence, mentions: within(mentions, sentence) }));
  const own = sentences.flatMap((sentence) => sentence.mentions).flatMap(withParts);
  const places = new Map(
    own
      .filter((mention) => hasLabel(mention, Class.Place))
      .reverse()
      .map((place) => [gazetteer.canonical(keyOf(words, place.start, place.end)), place]),
  );
  const stated = [
    ...triples.map((triple) => clauseLink(words, mentions, triple)),
    ...sentences.flatMap((neighbours) => [
      ...neighbourLinks(neighbours),
      ...homeLinks(neighbours, (key) => places.get(key)),
    ]),
  ].filter((link) => link !== undefined);
  const suggested = [...carriedLinks(sentences), ...sentences.flatMap(siteLinks)];
  for (const link of [...stated, ...geographyLinks(excerpt, own, stated, gazetteer), ...suggested]) {
    const [a, b] = [link.source, link.target].map((mention) => numbers.get(firstOf(mention)));
    if (a === b || linked.has(`${a} ${link.type} ${b}`) || linked.has(`${b} ${link.type} ${a}`)) continue;
    linked.add(`${a} ${link.type} ${b}`);
    links.push(link);
  }
  return links;
}
