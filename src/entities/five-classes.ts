import { type Excerpt, keyOf, PORTUGUESE, type TokenDocument, tokensAt, within } from "./excerpt.js";
import type { Gazetteer } from "./gazetteer/gazetteer.js";
import { Class, categoryOf, isUnder, type Label, type Mention, type Span } from "./mention.js";
import { afterTitles } from "./name-words.js";
import type { Link } from "./relations/link.js";
import { LONGEST_MATCH, longestMatch, type Pattern } from "./rules/pattern.js";
import { NAMED_TIME } from "./rules/times.js";
import { UNIT } from "./rules/values.js";
import { pieceOf } from "./time-mentions.js";
import type { Time } from "./times/timeline.js";
import { Part, type WordForm } from "./word.js";

const FIVE_CLASSES = new Map<string, Label>([
  [Class.Person, "PER"],
  [Class.Place, "PLC"],
  [Class.Organisation, "ORG"],
  [Class.Time, "TME"],
  [Class.Value, "VAL"],
]);

/** The short name of a label's category, if it is one of the five. */
export const shortClass = (label: Label): Label | undefined => FIVE_CLASSES.get(categoryOf(label));

/** Where common practice parts from HAREM: a team or a newspaper is an organisation, and a web site is no place. */
const RECLASSED = new Map<Label, Label | null>([
  [Class.Group, Class.Organisation],
  [Class.Offices, Class.Organisation],
  [Class.Press, Class.Organisation],
  [Class.Medium, null],
  [Class.People, Class.Place],
  [Class.Member, null],
]);

function commonLabel(label: Label): Label | [] {
  for (const [harem, common] of RECLASSED) if (isUnder(label, harem)) return common ?? [];
  return shortClass(label) === undefined ? [] : label;
}

/** The longest matches of a pattern within a span, from left to right. */
function matchesIn(words: readonly WordForm[], { start, end }: Span, pattern: Pattern): Span[] {
  const found: Span[] = [];
  for (let at = start; at < end; at++) {
    const length = longestMatch(pattern, { words, start: at, limit: Math.min(end, at + LONGEST_MATCH) });
    if (length === 0) continue;
    found.push({ start: at, end: at + length });
    at += length - 1;
  }
  return found;
}

function keptSpans(words: readonly WordForm[], mention: Mention, label: Label): Span[] {
  if (isUnder(label, Class.Person))
    return [{ start: afterTitles(words, mention), end: mention.end }].filter(({ start, end }) => start < end);
  if (isUnder(label, Class.Time)) return isUnder(label, Class.Calendar) ? matchesIn(words, mention, NAMED_TIME) : [];
  const isCount = isUnder(label, Class.Value) && label !== Class.Money && matchesIn(words, mention, UNIT).length === 0;
  return isCount ? [] : [mention];
}

const isOffice = (words: readonly WordForm[], { start, labels: [label] }: Mention): boolean =>
  label === Class.Office || (label === Class.Offices && (words[start].parts & Part.officePlurals) !== 0);

/** A country is a place, even where it stands for its government. */
const isState = (words: readonly WordForm[], { start, end, labels }: Mention, gazetteer: Gazetteer): boolean =>
  labels[0] === Class.Government && gazetteer.labelsOf(keyOf(words, start, end)).includes(Class.Country);

/** In other languages than Portuguese, a time is kept whole, without its preposition, if it names a date or an hour. */
function namedTime(excerpt: Excerpt, mention: Mention, { start, core, meaning }: Time): Span[] {
  if (meaning.kind !== "point" && meaning.kind !== "range") return [];
  const { year, shortYear, month, day, clock } = meaning.point;
  if ((year ?? shortYear ?? month ?? day ?? clock) === undefined) return [];
  const from = excerpt.starts[mention.start] + core - start;
  return [{ start: Math.min(tokensAt(excerpt, from, from + 1).start, mention.end - 1), end: mention.end }];
}

/**
 * Gives entities as most data sets other than HAREM have them: five classes and one reading, a person without a title,
 * no office, only the dates and hours of a time, and only values that have a unit. It takes the parts of one document.
 */
export class FiveClasses {
  readonly #gazetteer: Gazetteer;
  /** What has become of each mention, for the links that lead to it. */
  readonly #became = new WeakMap<Mention, Mention>();

  constructor(gazetteer: Gazetteer) {
    this.#gazetteer = gazetteer;
  }

  mentions(excerpt: TokenDocument & Excerpt, all: readonly Mention[]): Mention[] {
    return excerpt.sentences.flatMap((sentence) =>
      within(all, sentence).flatMap((mention) => this.#converted(excerpt, mention, sentence.language === PORTUGUESE)),
    );
  }

  #converted(excerpt: Excerpt, mention: Mention, isPortuguese: boolean): Mention[] {
    const { words } = excerpt;
    if (isOffice(words, mention)) {
      // Of "presidente da Câmara de Faro", the organisation remains.
      const parts = mention.readings?.[0].filter(({ start }) => start > mention.start) ?? [];
      return parts.flatMap((part) => this.#converted(excerpt, part, isPortuguese));
    }
    const [label] = isState(words, mention, this.#gazetteer) ? [Class.Place] : mention.labels.flatMap(commonLabel);
    if (label === undefined) return [];
    const { time } = mention;
    const spans = isPortuguese
      ? keptSpans(words, mention, label)
      : time
        ? namedTime(excerpt, mention, time)
        : [mention];
    const labels = [shortClass(label) ?? label];
    const kept = spans.map(({ start, end }, i) => ({
      start,
      end,
      labels,
      time: time && pieceOf(time, i, spans.length),
    }));
    if (kept.length > 0) this.#became.set(mention, kept[0]);
    return kept;
  }

  /** A link is kept if both its ends are. */
  links(links: readonly Link[]): Link[] {
    return links.flatMap((link) => {
      const [source, target] = [this.#became.get(link.source), this.#became.get(link.target)];
      return source && target ? { ...link, source, target } : [];
    });
  }
}
