import type { Kind, Kinds } from "../base/kind.js";

/** One or several members of `Role`, of `Pos` and of `Feature`. The type checker keeps them apart, and from words. */
export type Roles = Kind<"Role">;
export type Tags = Kind<"Tag">;
export type Features = Kind<"Feature">;

const ofKind =
  <Of>() =>
  <Table>(table: Table) =>
    table as Kinds<Table, Of>;

/** What a word does for its head, whatever the file's labels call it. Each is one bit, so `|` makes a set. */
export const Role = ofKind<Roles>()({
  /** A root, a vocative, an interjection or a word that the parser could not place. */
  Loose: 1 << 0,
  Subject: 1 << 1,
  Object: 1 << 2,
  Indirect: 1 << 3,
  Oblique: 1 << 4,
  Agent: 1 << 5,
  /** A complement clause with a subject of its own: "said *that it rained*". */
  Clause: 1 << 6,
  /** A complement with no subject of its own: "decided *to sell*", "became *famous*". */
  Open: 1 << 7,
  /** An adverbial clause. */
  Adverbial: 1 << 8,
  Adverb: 1 << 9,
  Auxiliary: 1 << 10,
  PassiveAuxiliary: 1 << 11,
  Copula: 1 << 12,
  /** The word that introduces a clause. */
  Marker: 1 << 13,
  Preposition: 1 << 14,
  Determiner: 1 << 15,
  Adjective: 1 << 16,
  Number: 1 << 17,
  /** A noun that modifies a noun: "the owner *of the bakery*". */
  Nominal: 1 << 18,
  Possessor: 1 << 19,
  /** Part of a compound noun, or a verb's particle. */
  Compound: 1 << 20,
  Name: 1 << 21,
  Fixed: 1 << 22,
  Expletive: 1 << 23,
  Apposition: 1 << 24,
  /** Any clause that modifies a noun, unless it is known to be `Relative`. */
  Attributive: 1 << 25,
  Relative: 1 << 26,
  Conjunct: 1 << 27,
  Coordinator: 1 << 28,
  Parataxis: 1 << 29,
  Punctuation: 1 << 30,
  /** What is left of a clause whose verb is gapped. */
  Orphan: 1 << 31,
});

/** Parts of speech, a bit each. */
export const Pos = ofKind<Tags>()({
  Other: 1 << 0,
  Noun: 1 << 1,
  Name: 1 << 2,
  Pronoun: 1 << 3,
  Verb: 1 << 4,
  Auxiliary: 1 << 5,
  Adjective: 1 << 6,
  Adverb: 1 << 7,
  Preposition: 1 << 8,
  Determiner: 1 << 9,
  Number: 1 << 10,
  Subordinator: 1 << 11,
  Coordinator: 1 << 12,
  Particle: 1 << 13,
  Symbol: 1 << 14,
  Punctuation: 1 << 15,
});

/** The morphology that the rules use, a bit each. */
export const Feature = ofKind<Features>()({
  Finite: 1 << 0,
  Infinitive: 1 << 1,
  Gerund: 1 << 2,
  Participle: 1 << 3,
  Subjunctive: 1 << 4,
  Conditional: 1 << 5,
  Imperative: 1 << 6,
  Present: 1 << 7,
  Past: 1 << 8,
  Future: 1 << 9,
  First: 1 << 10,
  Second: 1 << 11,
  Third: 1 << 12,
  Singular: 1 << 13,
  Plural: 1 << 14,
  Masculine: 1 << 15,
  Feminine: 1 << 16,
  Superlative: 1 << 17,
  Relative: 1 << 18,
  Proper: 1 << 19,
  /** The second half of a contraction that the file has split. */
  Contracted: 1 << 20,
  Negative: 1 << 21,
});

export const AUXILIARIES: Roles = Role.Auxiliary | Role.PassiveAuxiliary | Role.Copula;
export const VERBAL: Tags = Pos.Verb | Pos.Auxiliary;
export const NOMINAL: Tags = Pos.Noun | Pos.Name;
export const PERSON: Features = Feature.First | Feature.Second | Feature.Third;
export const NUMBER: Features = Feature.Singular | Feature.Plural;
export const GENDER: Features = Feature.Masculine | Feature.Feminine;
export const NON_FINITE: Features = Feature.Infinitive | Feature.Gerund | Feature.Participle;

/** Whether two words could agree in a category. One that is not marked for it agrees with any. */
export function agree(a: Features, b: Features, category: Features): boolean {
  return (a & category) === 0 || (b & category) === 0 || (a & b & category) !== 0;
}

/** The bits of some members of `Role`, `Pos` or `Feature`, named in a pattern file and separated by spaces. */
export function bitsNamed(names: string, category: Readonly<Record<string, number>>): number {
  let bits = 0;
  for (const name of names.split(" ").filter(Boolean)) {
    if (!Object.hasOwn(category, name)) throw new Error(`"${name}" is not one of ${Object.keys(category).join(", ")}`);
    bits |= category[name];
  }
  return bits;
}
