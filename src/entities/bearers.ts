import { detached } from "../base/text-cache.js";
import type { NameClass } from "../syntax/parsed.js";
import { type Excerpt, keyOf, textOf } from "./excerpt.js";
import type { Gazetteer } from "./gazetteer/gazetteer.js";
import { Identities, identify } from "./identity/identities.js";
import type { Identity, PlainName } from "./identity/identity.js";
import { forgetOldest, renew } from "./memory.js";
import { Class, categoryOf, hasLabel, isUnder, type Label, type Mention } from "./mention.js";
import { glosses, properName } from "./name-words.js";
import { Part, Shape, type WordForm } from "./word.js";

/** What some mentions of a document stand for. */
export interface Bearer {
  /** Its first mention, which may lie in an earlier part of the document. */
  readonly first: Mention;
  /** Its fullest name so far. */
  readonly name: string;
}

interface WrittenName extends PlainName {
  readonly text: string;
}

/** How a name may be shortened. A team, a building or an event goes by its first words, as an organisation does. */
const NAME_CLASSES: readonly (readonly [NameClass, readonly Label[]])[] = [
  ["other", [Class.Office]],
  ["organisation", [Class.Organisation, Class.Group, Class.Building, Class.Medium, Class.Event, Class.Thing]],
  ["person", [Class.Person]],
  ["place", [Class.Place]],
];

const isNamed = (mention: Mention): boolean => !hasLabel(mention, Class.Time) && !hasLabel(mention, Class.Value);

/** "a ministra da Saúde, Ana Lima, disse", "Ana Lima, ministra da Saúde.", but not "com Ana Lima, o Presidente vetou". */
function holderOf(
  words: readonly WordForm[],
  office: Mention,
  neighbours: readonly (Mention | undefined)[],
): Mention | undefined {
  return neighbours.find((person) => {
    if (person === undefined || !hasLabel(person, Class.Individual)) return false;
    const [a, b] = person.start < office.start ? [person, office] : [office, person];
    if (b.start - a.end > 2) return false;
    const gap = words.slice(a.end, b.start);
    const isClosed = b.end === words.length || words[b.end].shape === Shape.Sign || words[b.end].parts & Part.and;
    return gap.length === 0
      ? a === office
      : gap[0].text === "," && (!gap[1] || gap[1].parts & Part.articles) && isClosed;
  });
}

/** Tells which mentions of a document stand for one thing. It takes the parts of the document in order. */
export class Bearers {
  readonly #gazetteer: Gazetteer;
  readonly #identities = new Identities<WrittenName>();
  /** A country and its government share a name, but are two bearers. So each category has its own. */
  readonly #bearers = new WeakMap<Identity<WrittenName>, Map<string, Bearer>>();
  /** The first spelling of each place that the gazetteer knows: "EUA" is "Estados Unidos". */
  readonly #places = new Map<number, readonly string[]>();
  /** The last holder of each office that has a name of several words. */
  readonly #holders = new Map<number, Bearer>();

  constructor(gazetteer: Gazetteer) {
    this.#gazetteer = gazetteer;
  }

  /** The bearer of each name among the mentions and in their other readings. */
  of(excerpt: Excerpt, mentions: readonly Mention[]): Map<Mention, Bearer> {
    const { words } = excerpt;
    const named = mentions
      .flatMap((mention) => [
        mention,
        ...new Set(mention.readings?.flat().filter(({ start }) => start > mention.start)),
      ])
      .filter(isNamed);
    const names = named.map((mention, i) => this.#nameOf(excerpt, mention, named[i - 1]));
    const found = new Map<Mention, Bearer>();
    for (const [i, identity] of identify(names, this.#identities).entries())
      found.set(named[i], this.#bearerOf(identity, named[i]));
    for (const [i, mention] of mentions.entries()) {
      if (hasLabel(mention, Class.Office)) {
        const key = keyOf(words, mention.start, mention.end);
        const person = holderOf(words, mention, [mentions[i + 1], mentions[i - 1]]);
        const holder = person ? found.get(person) : this.#holders.get(key);
        if (holder !== undefined) found.set(mention, holder);
        if (holder !== undefined && mention.end - mention.start > 1) renew(this.#holders, key, holder);
      }
      // "Universidade" in [Universidade] de [Évora] is that university, and no other.
      const bearer = found.get(mention);
      for (const [head] of mention.readings ?? []) if (bearer && head.start === mention.start) found.set(head, bearer);
    }
    forgetOldest(this.#places);
    forgetOldest(this.#holders);
    return found;
  }

  #nameOf(excerpt: Excerpt, mention: Mention, previous?: Mention): WrittenName {
    const { words } = excerpt;
    const span = properName(words, mention);
    const written = words.slice(span.start, span.end).map((word) => word.text);
    const place = this.#gazetteer.canonical(keyOf(words, span.start, span.end));
    const isPlace = !hasLabel(mention, Class.Person) && this.#gazetteer.placesAround(place).length > 0;
    if (isPlace && !this.#places.has(place)) this.#places.set(place, written);
    return {
      words: (isPlace && this.#places.get(place)) || written,
      text: detached(textOf(excerpt, span)),
      class:
        NAME_CLASSES.find(([, labels]) => labels.some((label) => isUnder(mention.labels[0], label)))?.[0] ?? "other",
      glosses: previous !== undefined && glosses(words, previous, mention),
    };
  }

  #bearerOf(identity: Identity<WrittenName>, mention: Mention): Bearer {
    const byCategory = this.#bearers.get(identity) ?? new Map<string, Bearer>();
    this.#bearers.set(identity, byCategory);
    const category = categoryOf(mention.labels[0]);
    const bearer = byCategory.get(category) ?? {
      first: mention,
      get name(): string {
        return identity.fullest.text;
      },
    };
    byCategory.set(category, bearer);
    return bearer;
  }
}
