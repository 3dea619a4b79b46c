import { Class, categoryOf, type Label, type Mention, type Span } from "./mention.js";
import { sentenceIndexAt, type Tokenised, textOf } from "./passage.js";
import type { Link } from "./relations/relations.js";

export interface EntityRelation {
  /** Reads "this entity `type` the target", in ReRelEM's terms. */
  readonly type: string;
  /** The `id` of the other entity. */
  readonly target: string;
  readonly target_text: string;
  readonly evidence: Link["evidence"];
}

export interface Entity {
  readonly id: string;
  readonly text: string;
  /** In Unicode code points, end exclusive. */
  readonly start: number;
  readonly end: number;
  /** The three levels of the best label. */
  readonly category: string;
  readonly type: string | null;
  readonly subtype: string | null;
  /** Whole labels such as `LOCAL/HUMANO/PAIS`, the best first; several if the entity is vague. */
  readonly labels: readonly Label[];
  /** Other ways to read the same words as entities. */
  readonly alternatives?: readonly (readonly Entity[])[];
  readonly relations?: readonly EntityRelation[];
}

/** A text that is analysed as a whole. */
export interface Document extends Tokenised {
  readonly id: string | null;
  /** How many code points of its file come before it. */
  readonly offset: number;
  /** Set where the input was a list of sentences. Offsets then count from the start of each. */
  readonly sentenceIds?: readonly string[];
  /** The `<P>` elements of a HAREM document, as offsets in its text. */
  readonly paragraphs?: readonly Span[];
}

const FIVE_CLASSES = new Map<string, Label>([
  [Class.Person, "PER"],
  [Class.Place, "PLC"],
  [Class.Organisation, "ORG"],
  [Class.Time, "TME"],
  [Class.Value, "VAL"],
]);

/** The class of IberLEF 2019 that a label falls under, if any. */
export const shortClass = (label: Label): Label | undefined => FIVE_CLASSES.get(categoryOf(label));

/** Keeps one reading and one of the five classes for each entity, and drops those that have none, with their links. */
export function inFiveClasses(
  all: readonly Mention[],
  links?: readonly Link[],
): { mentions: Mention[]; links?: Link[] } {
  const kept = new Map<Mention, Mention>();
  for (const mention of all) {
    const short = mention.labels.map(shortClass).find((label) => label !== undefined);
    if (short !== undefined) kept.set(mention, { start: mention.start, end: mention.end, labels: [short] });
  }
  return {
    mentions: [...kept.values()],
    links: links?.flatMap((link) => {
      const [source, target] = [kept.get(link.source), kept.get(link.target)];
      return source && target ? { ...link, source, target } : [];
    }),
  };
}

/** Turns UTF-16 offsets into counts of code points. */
function codePointCounter(text: string): (offset: number) => number {
  if (!/[\ud800-\udbff]/.test(text)) return (offset) => offset;
  const counts = new Uint32Array(text.length + 1);
  for (let i = 0; i < text.length; i++) counts[i + 1] = counts[i] + ((text.charCodeAt(i) & 0xfc00) === 0xdc00 ? 0 : 1);
  return (offset) => counts[offset];
}

export function linksBySource(links: readonly Link[]): Map<Mention, Link[]> {
  const bySource = new Map<Mention, Link[]>();
  for (const link of links) bySource.set(link.source, [...(bySource.get(link.source) ?? []), link]);
  return bySource;
}

/** Mentions as plain objects. With `links`, each has its `relations`. */
export function entitiesOf(document: Document, mentions: readonly Mention[], links?: readonly Link[]): Entity[] {
  const { starts, ends, sentences, sentenceIds } = document;
  const codePoints = codePointCounter(document.text);
  const bySource = links && linksBySource(links);

  function place(mention: Mention): Pick<Entity, "id" | "text" | "start" | "end"> {
    const sentence = sentenceIds && sentenceIndexAt(document, mention.start);
    const base = sentence === undefined ? document.offset : -codePoints(starts[sentences[sentence].start]);
    const [start, end] = [base + codePoints(starts[mention.start]), base + codePoints(ends[mention.end - 1])];
    const prefix = sentence === undefined ? "" : `${sentenceIds?.[sentence]}:`;
    return { id: `${prefix}${start}-${end}`, text: textOf(document, mention), start, end };
  }

  function relation({ type, target, evidence }: Link): EntityRelation {
    const { id, text } = place(target);
    return { type, target: id, target_text: text, evidence };
  }

  function entity(mention: Mention): Entity {
    const { id, text, start, end } = place(mention);
    const [category, type = null, subtype = null] = mention.labels[0].split("/");
    return {
      ...{ id, text, start, end, category, type, subtype, labels: [...mention.labels] },
      ...(mention.readings && { alternatives: mention.readings.map((reading) => reading.map(entity)) }),
      ...(bySource && { relations: bySource.get(mention)?.map(relation) ?? [] }),
    };
  }
  return mentions.map(entity);
}
