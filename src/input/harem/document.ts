import type { Range } from "../../base/range.js";

/** One reading of an entity. A level that is not stated is absent. */
export interface HaremLabel {
  readonly category: string;
  readonly type?: string;
  readonly subtype?: string;
}

/** "This entity `type` the entity whose id is `target`." The categories pick a facet of a vague entity. */
export interface Relation {
  readonly type: string;
  readonly target: string;
  readonly sourceCategory?: string;
  readonly targetCategory?: string;
}

export interface HaremEntity extends Range {
  readonly id: string;
  /** Several for a vague entity, and none for one that is only identified. */
  readonly labels: readonly HaremLabel[];
  readonly relations: readonly Relation[];
  /** Its line in the file that it was read from. */
  readonly line?: number;
}

/** An `<ALT>`: one stretch of text, cut into entities in several ways. A reading may have no entity. */
export interface Alternatives extends Range {
  readonly readings: readonly (readonly HaremEntity[])[];
}

/** A `<DOC>`, with its markup set apart from its text. Ranges count UTF-16 units of `text`. Every list is in the order of the text. */
export interface HaremDocument {
  readonly id: string;
  /** All the character data, white space included, with the text of each `<ALT>` once. */
  readonly text: string;
  /** Those outside any `<ALT>`. */
  readonly entities: readonly HaremEntity[];
  readonly alternatives: readonly Alternatives[];
  /** `<OMITIDO>`: text left out of scoring. */
  readonly omitted: readonly Range[];
  /** `<P>` */
  readonly paragraphs: readonly Range[];
  readonly line?: number;
}

/** The entities outside any `<ALT>`, then those of every reading. */
export function allEntities({ entities, alternatives }: HaremDocument): HaremEntity[] {
  return [...entities, ...alternatives.flatMap(({ readings }) => readings.flat())];
}

/** `LOCAL/HUMANO/PAIS` */
export const labelName = ({ category, type, subtype }: HaremLabel): string =>
  [category, type, subtype].filter(Boolean).join("/");
