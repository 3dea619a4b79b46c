import type { Features } from "../../language/categories.js";
import type { NameClass } from "../../syntax/parsed.js";
import {
  type Core,
  coreOf,
  generationOf,
  givenGender,
  isCountry,
  isShortened,
  isTrade,
  keyOf,
  withoutLegalForm,
} from "./spelling.js";

/** A name where it stands in a text. */
export interface PlainName {
  /** As written, without article or title. */
  readonly words: readonly string[];
  readonly class: NameClass | null;
  /** `Feature.Masculine` or `Feature.Feminine`, if a title shows it: "Mrs Hale". */
  readonly gender?: Features;
  /**
   * Whether it does something that a place cannot, "*Viseu* esculpiu"; says where, "nasceu em *Viseu*"; or is called a
   * thing, "o navio *Viseu*".
   */
  readonly setting?: "agent" | "location" | "thing";
  /** Whether it follows the name before it in brackets or after a dash, as an acronym does. */
  readonly glosses?: boolean;
}

/** One bearer of names. */
export class Identity<Name extends PlainName = PlainName> {
  /** The first of its longest names. */
  fullest: Name;
  core: Core;
  gender: Features = 0;
  /** How often it is mentioned. */
  count = 0;
  /** The keys of the names that it goes by. */
  readonly keys = new Set<string>();
  /** The class that most of its mentions have or, if none has any, the one that its name suggests. */
  class: NameClass | null;

  private readonly votes = { person: 0, place: 0, organisation: 0, other: 0 };

  constructor(name: Name, core: Core) {
    this.fullest = name;
    this.core = core;
    this.class = suggestedClass(name, core);
  }

  /** Counts a sign of its class. */
  vote(named: NameClass): void {
    const { votes } = this;
    votes[named]++;
    if (this.class === null || votes[named] > votes[this.class]) this.class = named;
  }

  add(name: Name): void {
    const core = coreOf(name.words);
    this.count++;
    this.keys.add(keyOf(core));
    if (name.class !== null) this.vote(name.class);
    // A headline or a byline may have the name in capitals.
    const isShouted = core.length > 1 && !/\p{Ll}/u.test(this.fullest.words.join(""));
    if (core.length > this.core.length || (core.length === this.core.length && isShouted)) {
      this.fullest = name;
      this.core = core;
    }
    // One word may be a surname, which says nothing of its bearer.
    const given = this.class === "person" && core.length > 1 ? givenGender(core) : 0;
    this.gender = name.gender || this.gender || given || 0;
  }
}

export function suggestedClass({ class: named, setting }: PlainName, core: Core): NameClass | null {
  if (named !== null) return named;
  if (isCountry(core)) return "place";
  if (core.length > 1 && withoutLegalForm(core).length < core.length) return "organisation";
  return core.length > 1 && setting !== "location" && givenGender(core) !== undefined ? "person" : null;
}

/** "Saramago" or "J. Saramago" for "José de Sousa Saramago", but not "Rui Lopes" for "Rui Lopes Filho". */
export function isShortForPerson(short: Core, long: Core): boolean {
  if (short.length >= long.length || !isShortened(short, long)) return false;
  if (short.length === 1) return short[0].length > 1;
  return generationOf(short) === generationOf(long);
}

/** "Brantel" for "Brantel Inc." and "Delta" for "Delta Airlines", but not "China" for "China Airlines". */
export function isShortForOrganisation(name: PlainName, short: Core, long: Identity): boolean {
  if (short.length >= long.core.length || isCountry(short) || name.class === "place" || name.class === "person")
    return false;
  if (name.setting === "location" && name.class === null) return false;
  if (keyOf(withoutLegalForm(long.core)) === keyOf(short)) return true;
  if (name.class !== long.class || name.class === null) return false;
  // "Apollo 11" is one of a series.
  if (long.core.some((word) => /^\d/.test(word) && !short.includes(word))) return false;
  // What follows "de" or "of" is a seat or a subject: "Coimbra" is not "Universidade de Coimbra".
  const opens = short.every((word, at) => word === long.core[at]);
  if (opens) return name.class === "organisation" ? short.length > 1 || isTrade(long.core[1]) : short.length > 2;
  return (
    name.class === "organisation" && short.length > 1 && short[0] === long.core[0] && isShortened(short, long.core)
  );
}
