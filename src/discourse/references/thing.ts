import type { Range } from "../../base/range.js";
import type { Identity, PlainName } from "../../entities/identity/identity.js";
import { isCountry } from "../../entities/identity/spelling.js";
import type { NameClass } from "../../syntax/parsed.js";
import { type Entity, type Naming, namingOf } from "./mention.js";
import { CLASSES, GENDERS, Trait, type Traits, traitsShown } from "./traits.js";

/** The most names, and the most nouns, that are kept for one thing. */
const KEPT = 16;

/** The words that can stand for a thing, and their position in the source. */
export interface Label extends Range {
  /** As a slot by itself: "Petrolume", "uma empresa de Braga". */
  readonly text: string;
  /** The article that a name takes inside a phrase: "da Petrolume". Or empty. */
  readonly article: string;
  /** Whether these words too need their context: "a empresa". */
  readonly isVague: boolean;
}

export interface LabelledName extends PlainName {
  readonly label: Label;
}

const CLASS_TRAITS: Readonly<Record<NameClass, Traits>> = {
  person: Trait.Person,
  organisation: Trait.Organisation,
  place: Trait.Place,
  other: Trait.Thing,
};

export function classOf(traits: Traits): NameClass | null {
  return (Object.keys(CLASS_TRAITS) as NameClass[]).find((name) => traits & CLASS_TRAITS[name]) ?? null;
}

/** An entity with what the choice among candidates needs to know of it. */
export class Thing implements Entity {
  readonly id: number;
  /** Null for a thing with no name. */
  readonly identity: Identity<LabelledName> | null;
  /** The names that it has been given. */
  readonly forms: string[] = [];
  /** The lemmas of the nouns that it has been called, and of the words that modified them. */
  readonly nouns: string[] = [];
  readonly epithets: string[] = [];
  /** The article that its name has been seen with. */
  article = "";
  /** The traits of all its mentions together. */
  traits: Traits = 0;
  /** The determiner of its first mention. */
  determiner = 0;
  mentions = 0;
  /** How often it has been a subject. */
  subjects = 0;
  /** The sentence in which it last spoke. */
  spoke = Number.NEGATIVE_INFINITY;
  /** Whether one of the first sentences says what it is, as an encyclopaedia does of its subject. */
  isDefined = false;
  /** Whether it is several things joined by "and". */
  isGroup = false;
  /** Whether it is a kind or a substance. */
  isConcept = false;
  /** The noun phrase that introduced it, and that without its article. Null for a name, or if only pronouns speak of it. */
  phrase: { readonly label: Label; readonly name: string } | null = null;

  constructor(id: number, identity: Identity<LabelledName> | null) {
    this.id = id;
    this.identity = identity;
  }

  get label(): Label | null {
    const { identity, article } = this;
    if (identity === null) return this.phrase?.label ?? null;
    return article === "" || identity.class === "person"
      ? identity.fullest.label
      : { ...identity.fullest.label, article };
  }

  get name(): string {
    return this.identity?.fullest.label.text ?? this.phrase?.name ?? "";
  }

  get aliases(): string[] {
    return this.forms.filter((form) => form !== this.name);
  }

  get start(): number {
    return this.label?.start ?? 0;
  }

  get end(): number {
    return this.label?.end ?? 0;
  }

  get class(): NameClass | null {
    return this.identity === null ? classOf(this.traits & ~Trait.Thing) : this.identity.class;
  }

  get naming(): Naming {
    const { identity } = this;
    if (identity === null) return this.isConcept ? "concept" : "particular";
    return namingOf(identity.fullest.words, identity.class);
  }

  /** The one of `CLASSES` that it belongs to, or 0 if that is not known. */
  get classTrait(): Traits {
    if (this.identity === null) return this.traits & CLASSES;
    return this.identity.class === null ? 0 : CLASS_TRAITS[this.identity.class];
  }

  /** Whether more than a guess at one or two of its names shows its class. */
  get isClassSure(): boolean {
    const { identity, classTrait } = this;
    if (identity === null || this.traits & classTrait || identity.count > 3) return true;
    return classTrait === Trait.Person ? identity.gender !== 0 : isCountry(identity.core);
  }

  /** The gender that every pronoun for it must have, or 0. A named thing may have several: "o Benfica", "a equipa". */
  get gender(): Traits {
    if (this.identity !== null) return this.class === "person" ? traitsShown(this.identity.gender) : 0;
    const shown = this.traits & GENDERS;
    return shown === GENDERS || this.isGroup ? 0 : shown;
  }
}

/** Adds an item to a short list, unless it is there or the list is full. */
export function keep(list: string[], item: string): void {
  if (list.length < KEPT && !list.includes(item)) list.push(item);
}
