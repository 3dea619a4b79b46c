import type { Gazetteer } from "../gazetteer/gazetteer.js";
import { nameKey } from "../gazetteer/keys.js";
import { Class, categoryOf, hasLabel, type Mention } from "../mention.js";
import { coreWords, definesAcronym, initials, isAcronym, isShortened, spelling } from "../short-names.js";
import { Part, type WordForm } from "../word.js";

/** The mentions that are written alike and have one category. */
interface Name {
  readonly category: string;
  readonly core: readonly WordForm[];
  readonly mentions: Mention[];
}

/** Sets of mentions that stand for one thing. Each is known by its first mention. */
class Identities {
  readonly #parents = new Map<Mention, Mention>();

  first(mention: Mention): Mention {
    let root = mention;
    for (let up = this.#parents.get(root); up !== undefined; up = this.#parents.get(root)) root = up;
    if (root !== mention) this.#parents.set(mention, root);
    return root;
  }

  join(a: Mention, b: Mention): void {
    const [x, y] = [this.first(a), this.first(b)];
    if (x === y) return;
    if (x.start < y.start || (x.start === y.start && x.end >= y.end)) this.#parents.set(y, x);
    else this.#parents.set(x, y);
  }
}

function groupBy<T>(items: readonly T[], keysOf: (item: T) => Iterable<string>): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const group = groups.get(key);
      if (group === undefined) groups.set(key, [item]);
      else group.push(item);
    }
  }
  return groups;
}

/** Equal values, and times such as "ontem", are not one thing named twice. A dated time is. */
function isNamed(words: readonly WordForm[], mention: Mention): boolean {
  if (hasLabel(mention, Class.Value)) return false;
  return !hasLabel(mention, Class.Time) || /^\d{4}$/.test(words[mention.end - 1].text);
}

function namesOf(words: readonly WordForm[], mentions: readonly Mention[], gazetteer: Gazetteer): Name[] {
  const keyed = groupBy(mentions, (mention) => {
    const key = gazetteer.canonical(nameKey(spelling(coreWords(words, mention))));
    const whole = gazetteer.canonical(nameKey(spelling(words.slice(mention.start, mention.end))));
    return [`${categoryOf(mention.labels[0])} ${gazetteer.placesAround(whole).length > 0 ? whole : key}`];
  });
  return [...keyed.values()].map((group) => ({
    category: categoryOf(group[0].labels[0]),
    core: coreWords(words, group[0]),
    mentions: group,
  }));
}

/** "Saramago" for "José Saramago"; "a Fundação" for "Fundação Oriente". A place's name is not shortened. */
function isShortFor(short: Name, long: Name): boolean {
  if (short.category !== long.category || short.core.length >= long.core.length) return false;
  const [few, many] = [short, long].map(({ core }) => core.map((word) => word.folded));
  if (!isShortened(few, many)) return false;
  if (short.category === Class.Person)
    return hasLabel(short.mentions[0], Class.Office) === hasLabel(long.mentions[0], Class.Office);
  if (short.category === Class.Time) return false;
  if (short.category === Class.Place) return hasLabel(long.mentions[0], Class.Building) && few[0] === many[0];
  return few[0] === many[0] || short.core[0].head === undefined;
}

/** The name that was mentioned last before `mention`, or else the first one after it. */
function nearest(candidates: readonly Name[], mention: Mention): Name | undefined {
  const distance = ({ mentions }: Name): number => {
    const before = mentions.findLast(({ start }) => start <= mention.start);
    return before === undefined ? mention.start + mentions[0].start : mention.start - before.start;
  };
  return candidates.reduce<Name | undefined>(
    (best, name) => (best && distance(best) <= distance(name) ? best : name),
    undefined,
  );
}

/** "a ministra da Saúde, Ana Lima", "Ana Lima, ministra da Saúde" */
function holdsOffice(words: readonly WordForm[], a: Mention, b: Mention): boolean {
  const gap = words.slice(a.end, b.start);
  if (gap.length > 2 || !gap.every((word) => word.text === "," || word.parts & Part.articles)) return false;
  const [office, person] = hasLabel(a, Class.Office) ? [a, b] : [b, a];
  return hasLabel(office, Class.Office) && hasLabel(person, Class.Individual);
}

/** Joins equal names, short names, acronyms, and offices with their holders. */
export function findIdentities(
  words: readonly WordForm[],
  mentions: readonly Mention[],
  gazetteer: Gazetteer,
): Identities {
  const identities = new Identities();
  const standing: Mention[] = [];
  for (const mention of mentions) {
    standing.push(mention);
    for (const part of new Set(mention.readings?.flat())) {
      // "Universidade" in [Universidade] de [Évora] is that university, and no other.
      if (part.start === mention.start) identities.join(mention, part);
      else standing.push(part);
    }
  }
  const names = namesOf(
    words,
    standing.filter((mention) => isNamed(words, mention)),
    gazetteer,
  );
  const long = names.filter(({ core }) => core.length > 1);
  const byWord = groupBy(long, ({ core }) => new Set(core.map((word) => word.folded)));
  const byInitials = groupBy(long, ({ core }) => [initials(core)]);
  for (const name of names) {
    const [first] = name.mentions;
    for (const mention of name.mentions) identities.join(first, mention);
    const spelledOut = isAcronym(name.core) ? byInitials.get(name.core[0].folded) : undefined;
    const sharing = name.core
      .map((word) => byWord.get(word.folded) ?? [])
      .reduce((a, b) => (b.length < a.length ? b : a));
    const longer = spelledOut ?? sharing.filter((other) => isShortFor(name, other));
    const full = nearest(longer, first);
    if (full !== undefined) identities.join(first, full.mentions[0]);
  }
  for (let i = 1; i < mentions.length; i++) {
    const [a, b] = [mentions[i - 1], mentions[i]];
    if (definesAcronym(words, a, b) || holdsOffice(words, a, b)) identities.join(a, b);
  }
  return identities;
}
