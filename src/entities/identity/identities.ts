import { agree, GENDER } from "../../language/categories.js";
import { Identity, isShortForOrganisation, isShortForPerson, type PlainName, suggestedClass } from "./identity.js";
import { abbreviates, type Core, coreOf, initialsOf, isAcronym, isCountry, keyOf } from "./spelling.js";

/** A bearer is forgotten once this many others have been named since its last mention. */
export const NAME_WINDOW = 2000;
/** Of the bearers that share a word, the latest so many are compared. */
const SHARERS = 24;
/** A short name among the first few of a document may be in its headline, and the full name may follow. */
const HEADLINE_NAMES = 4;

/** The bearers of the names of one document, which come in reading order. In doubt, two names stay two. */
export class Identities<Name extends PlainName = PlainName> {
  /** Each bearer with the entries that lead to it, the latest mentioned last. */
  private readonly recent = new Map<Identity<Name>, Set<string>>();
  /** From a name's key, from each of its words and from its initials. */
  private readonly index = new Map<string, Identity<Name>[]>();
  private readonly opening: Identity<Name>[] = [];
  private last: { readonly name: Name; readonly bearer: Identity<Name> } | null = null;

  /** The bearer of the next name: one that was named before, or a new one. */
  link(name: Name): Identity<Name> {
    const core = coreOf(name.words);
    const bearer =
      this.glossed(name) ?? this.known(name, core) ?? this.lengthened(name, core) ?? new Identity(name, core);
    bearer.add(name);
    this.enter(bearer, core);
    if (this.opening.length < HEADLINE_NAMES) this.opening.push(bearer);
    this.last = { name, bearer };
    return bearer;
  }

  /** Whether a word by itself is a name that was met, or the surname of a person who was. */
  knows(word: string): boolean {
    const key = keyOf(coreOf([word]));
    return this.under(key).some(
      ({ keys, core, class: named }) => keys.has(key) || (named === "person" && core.at(-1) === key),
    );
  }

  /** The one bearer of a longer name that a name may be short for. */
  fuller(name: Name, core: Core): Identity<Name> | undefined {
    const isPerson = suggestedClass(name, core) === "person";
    const spelledOut = isAcronym(name.words)
      ? this.under(core[0]).filter(
          (bearer) => initialsOf(bearer.core) === core[0] && (bearer.class === "person") === isPerson,
        )
      : [];
    if (isPerson) return likeliest([...this.people(name, core), ...spelledOut], keyOf(core));
    const longer = this.under(core[0]).filter((bearer) => isShortForOrganisation(name, core, bearer));
    const found = spelledOut.length > 0 ? spelledOut : longer;
    return found.length === 1 ? found[0] : undefined;
  }

  private under(entry: string): readonly Identity<Name>[] {
    return this.index.get(entry) ?? [];
  }

  /** "Norland Water Board (NWB)", "NWB (Norland Water Board)". */
  private glossed({ glosses, words, class: named }: Name): Identity<Name> | undefined {
    if (!glosses || this.last === null) return undefined;
    const { name, bearer } = this.last;
    // In "Paulo Soares (PS)" the letters are a party's.
    if (bearer.class === "person" && named !== "person") return undefined;
    return abbreviates(words, name.words) || abbreviates(name.words, words) ? bearer : undefined;
  }

  private people(name: Name, core: Core): Identity<Name>[] {
    const mayBePerson = (bearer: Identity<Name>): boolean =>
      bearer.class === "person" ||
      (bearer.class === null &&
        bearer.core.at(-1) === core.at(-1) &&
        (name.class === "person" || name.setting === "agent"));
    return this.under(core[core.length - 1]).filter(
      (bearer) =>
        mayBePerson(bearer) && agree(bearer.gender, name.gender ?? 0, GENDER) && isShortForPerson(core, bearer.core),
    );
  }

  /** Whether a surname more likely means what is named after its bearer: "Harvard" in a text on Harvard University. */
  private isEponym(name: Name, core: Core, people: readonly Identity<Name>[]): boolean {
    if (core.length > 1) return false;
    const most = Math.max(...people.map(({ count }) => count)) + Number(name.class === "person");
    const isRival = (bearer: Identity<Name>): boolean => bearer.class === "organisation" && bearer.core.length > 1;
    return this.under(core[0]).some((bearer) => isRival(bearer) && bearer.count >= most);
  }

  private known(name: Name, core: Core): Identity<Name> | undefined {
    const key = keyOf(core);
    const alike = this.under(key).filter(
      (bearer) => bearer.keys.has(key) && agree(bearer.gender, name.gender ?? 0, GENDER),
    );
    const thing = alike.findLast((bearer) => bearer.class !== "person");
    const namesake = alike.findLast((bearer) => bearer.class === "person" && keyOf(bearer.core) === key);
    const people = this.people(name, core);
    const isPerson = people.length > 0 && standsForPerson(name, core, people, thing !== undefined);
    if (isPerson && !this.isEponym(name, core, people))
      return (core.length > 1 ? namesake : undefined) ?? likeliest(people, key) ?? namesake;
    if (name.class === "person" && name.setting !== "location")
      return (
        namesake ??
        (thing?.class === "place" && core.length === 1 ? undefined : thing) ??
        (isAcronym(name.words) ? this.fuller(name, core) : undefined)
      );
    const isNoPerson = name.setting === "thing" || (name.class === "place" && name.setting === "location");
    return thing ?? (isNoPerson ? undefined : namesake) ?? this.fuller(name, core);
  }

  /** The bearer of a shorter name that came first: "Marta Quelhas" for "Marta Isabel Quelhas", or one in a headline. */
  private lengthened(name: Name, core: Core): Identity<Name> | undefined {
    if (core.length === 1) return undefined;
    const longer = new Identity(name, core);
    longer.add(name);
    const isInHeadline = (bearer: Identity<Name>): boolean => bearer.count === 1 && this.opening.includes(bearer);
    const fits = (bearer: Identity<Name>): boolean => {
      if (longer.class !== "person") {
        if (isAcronym(bearer.fullest.words) && bearer.core[0] === initialsOf(core)) return core.length > 2;
        return isInHeadline(bearer) && isShortForOrganisation(bearer.fullest, bearer.core, longer);
      }
      if (bearer.class !== "person" || !agree(bearer.gender, longer.gender, GENDER)) return false;
      const hasSameEnds = bearer.core[0] === core[0] && bearer.core.at(-1) === core.at(-1);
      return (hasSameEnds || isInHeadline(bearer)) && isShortForPerson(bearer.core, core);
    };
    const found = [...new Set([...core, initialsOf(core)].flatMap((entry) => this.under(entry)))].filter(fits);
    return found.length === 1 ? found[0] : undefined;
  }

  private enter(bearer: Identity<Name>, core: Core): void {
    const { index, recent } = this;
    const entries = recent.get(bearer) ?? new Set();
    recent.delete(bearer);
    recent.set(bearer, entries);
    for (const entry of core.length > 1 ? [keyOf(core), initialsOf(core), ...core] : core) {
      entries.add(entry);
      if (!this.under(entry).includes(bearer)) index.set(entry, [...this.under(entry).slice(1 - SHARERS), bearer]);
    }
    if (recent.size <= NAME_WINDOW) return;
    const [[oldest, stale]] = recent;
    recent.delete(oldest);
    for (const entry of stale) {
      const rest = this.under(entry).filter((other) => other !== oldest);
      if (rest.length > 0) index.set(entry, rest);
      else index.delete(entry);
    }
  }
}

/** Whether a name that could be a person's short name is one here. `isTaken` if a place or a thing has it too. */
function standsForPerson(name: PlainName, core: Core, people: readonly Identity[], isTaken: boolean): boolean {
  if (name.class === "person") return !isTaken || name.setting !== "location";
  if (name.setting === "location" || name.setting === "thing" || isCountry(core)) return false;
  if (name.setting === "agent") return !isTaken || name.class === null || name.class === "place";
  return !isTaken && (name.class === null || people.some(({ keys }) => keys.has(keyOf(core))));
}

/** Of the people who share a name, the only one who has gone by it, or the one whom the text is mostly about. */
function likeliest<Name extends PlainName>(people: readonly Identity<Name>[], key: string): Identity<Name> | undefined {
  const called = people.filter(({ keys }) => keys.has(key));
  const [first, second] = (called.length > 0 ? called : people).toSorted((a, b) => b.count - a.count);
  return second === undefined || first.count >= 2 * second.count + 1 ? first : undefined;
}

/** The bearer of each name of a whole text. Here a short name also finds a full name that comes later. */
export function identify<Name extends PlainName>(
  names: readonly Name[],
  identities: Identities<Name> = new Identities(),
): Identity<Name>[] {
  const bearers = names.map((name) => identities.link(name));
  const fuller = new Map<Identity<Name>, Identity<Name>>();
  for (const bearer of new Set(bearers)) {
    const { fullest, core, gender } = bearer;
    fuller.set(bearer, identities.fuller({ ...fullest, class: bearer.class, gender }, core) ?? bearer);
  }
  return bearers.map((bearer) => fuller.get(bearer) ?? bearer);
}
