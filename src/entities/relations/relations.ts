import patterns from "../../base/generated/entities.json" with { type: "json" };
import type { Gazetteer } from "../gazetteer/gazetteer.js";
import { Class, hasLabel, type Mention, type Span } from "../mention.js";
import { firstWhere, type Passage, sentenceIndexAt } from "../passage.js";
import { Part, Shape, type WordForm } from "../word.js";
import { geographyLinks } from "./geography.js";
import { findIdentities } from "./identity.js";

/** "`source` `type` `target`", as in "Faro `incluido` Portugal". */
export interface Link {
  readonly source: Mention;
  readonly type: string;
  readonly target: Mention;
  /** `name`, `joint`, `cue` and `clause` read the text; `geography` is what the gazetteer knows. */
  readonly evidence: "name" | "joint" | "cue" | "clause" | "geography";
}

/** An asserted triple, as tokens. */
export interface Fact {
  readonly subject: Span;
  readonly relation: readonly number[];
  readonly object: Span;
}

interface RelationRule {
  readonly type: string;
  readonly from: readonly string[];
  readonly to: readonly string[];
  readonly joints?: readonly string[];
  readonly cues?: readonly string[];
  readonly turned?: readonly string[];
}

const IDENTITY = "ident";
const RULES: readonly RelationRule[] = patterns.relations;
/** A cue counts between two entities with no more tokens than this between them. */
const LONGEST_GAP = 6;

const isSite = (place: Mention): boolean => hasLabel(place, Class.Building) || hasLabel(place, Class.Street);

/** "no Brasil, na Índia" is a list: a country lies only in a region, and a town lies in no building. */
function canLieIn(place: Mention, around: Mention): boolean {
  if (hasLabel(place, Class.Country)) return hasLabel(around, Class.Region);
  return isSite(place) || !isSite(around);
}

function fits({ from, to }: RelationRule, source: Mention, target: Mention): boolean {
  if (!from.some((label) => hasLabel(source, label)) || !to.some((label) => hasLabel(target, label))) return false;
  return !source.labels[0].startsWith(Class.Place) || canLieIn(source, target);
}

function byCue(a: Mention, between: readonly WordForm[], b: Mention, evidence: Link["evidence"]): Link | undefined {
  if (between.some((word) => word.parts & Part.doubts)) return undefined;
  const cued = (cues?: readonly string[]): boolean => between.some((word) => cues?.includes(word.lower));
  for (const rule of RULES) {
    if (fits(rule, a, b) && cued(rule.cues)) return { source: a, type: rule.type, target: b, evidence };
    if (fits(rule, b, a) && cued(rule.turned)) return { source: b, type: rule.type, target: a, evidence };
  }
  return undefined;
}

/** The relation that the words between two neighbours state. */
function byGap(words: readonly WordForm[], a: Mention, b: Mention): Link | undefined {
  if (b.start - a.end > LONGEST_GAP) return undefined;
  const between = words.slice(a.end, b.start).filter((word) => !/^["«»“”]$/.test(word.text));
  const joint = between.map((word) => word.lower).join(" ");
  // In "a Sonae, a Galp e a EDP" or "Rui, PS, Ana", a comma only lists.
  const lists =
    joint === "," && words[b.end] !== undefined && (words[b.end].text === "," || words[b.end].parts & Part.and);
  const rule = RULES.find((rule) => fits(rule, a, b) && rule.joints?.includes(joint));
  if (rule !== undefined && !lists) return { source: a, type: rule.type, target: b, evidence: "joint" };
  return between.some((word) => word.parts & Part.and) ? undefined : byCue(a, between, b, "cue");
}

function* neighbourLinks(passage: Passage, mentions: readonly Mention[]): Generator<Link | undefined> {
  const { words } = passage;
  for (const [i, mention] of mentions.entries()) {
    const next = mentions[i + 1];
    for (const reading of mention.readings ?? []) {
      // "presidente da [Câmara]" has no first part: the whole office stands for it.
      const parts = reading[0].start === mention.start ? reading : [mention, ...reading];
      for (let k = 1; k < parts.length; k++) {
        const rule = RULES.find((rule) => rule.joints !== undefined && fits(rule, parts[k - 1], parts[k]));
        yield rule && { source: parts[k - 1], type: rule.type, target: parts[k], evidence: "name" };
      }
    }
    if (next === undefined || sentenceIndexAt(passage, mention.start) !== sentenceIndexAt(passage, next.start))
      continue;
    yield byGap(words, mention, next);
    // "Ana nasceu [em 1950] em Faro": a time between them does not part two entities.
    const third = mentions[i + 2];
    if (
      third !== undefined &&
      hasLabel(next, Class.Time) &&
      third.start - next.end <= 2 &&
      next.start - mention.end <= LONGEST_GAP
    ) {
      const between = [...words.slice(mention.end, next.start), ...words.slice(next.end, third.start)];
      if (between.every((word) => word.shape !== Shape.Sign || word.text === ","))
        yield byCue(mention, between, third, "cue");
    }
  }
}

/** The entity that an argument is about: "a escritora Ana Lima", but not "o irmão de Ana Lima". */
function subjectEntity(words: readonly WordForm[], mentions: readonly Mention[], subject: Span): Mention | undefined {
  const mention = mentions[firstWhere(mentions.length, (i) => mentions[i].end > subject.start)];
  if (mention === undefined || mention.start >= subject.end) return undefined;
  const before = words.slice(subject.start, mention.start);
  return before.some((word) => word.parts & Part.prepositions && !(word.parts & Part.articles)) ? undefined : mention;
}

function clauseLink(words: readonly WordForm[], mentions: readonly Mention[], fact: Fact): Link | undefined {
  const source = subjectEntity(words, mentions, fact.subject);
  const target = mentions[firstWhere(mentions.length, (i) => mentions[i].end > fact.object.start)];
  if (source === undefined || target === undefined || target.start >= fact.object.end) return undefined;
  if (target.start - fact.object.start > LONGEST_GAP) return undefined;
  const between = [...fact.relation.map((token) => words[token]), ...words.slice(fact.object.start, target.start)];
  return byCue(source, between, target, "clause");
}

/** A mention and those of its other readings. */
const withParts = (mention: Mention): Mention[] => [mention, ...new Set(mention.readings?.flat())];

/** The relations within a passage. Each is given once: what follows by identity, inverse or transitivity is left out. */
export function findLinks(
  passage: Passage,
  mentions: readonly Mention[],
  facts: readonly Fact[],
  gazetteer: Gazetteer,
): Link[] {
  const { words } = passage;
  const all = mentions.flatMap(withParts);
  const identities = findIdentities(words, mentions, gazetteer);
  const links: Link[] = [];
  for (const source of all) {
    const target = identities.first(source);
    if (target !== source) links.push({ source, type: IDENTITY, target, evidence: "name" });
  }
  const numbers = new Map(all.map((mention, i) => [mention, i]));
  const linked = new Set<string>();
  const stated = [
    ...facts.map((fact) => clauseLink(words, mentions, fact)),
    ...neighbourLinks(passage, mentions),
  ].filter((link) => link !== undefined);
  for (const link of [...stated, ...geographyLinks(passage, all, stated, gazetteer)]) {
    const [a, b] = [link.source, link.target].map((mention) => numbers.get(identities.first(mention)));
    if (a === b || linked.has(`${a} ${link.type} ${b}`) || linked.has(`${b} ${link.type} ${a}`)) continue;
    linked.add(`${a} ${link.type} ${b}`);
    links.push(link);
  }
  return links;
}
