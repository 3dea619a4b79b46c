/** A stretch of a document's `text`, in UTF-16 units, end exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** One reading of an entity. A level that is not stated is absent. */
export interface Label {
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

export interface Entity extends Span {
  readonly id: string;
  /** Several for a vague entity, and none for one that is only identified. */
  readonly labels: readonly Label[];
  readonly relations: readonly Relation[];
  /** Its line in the file that it was read from. */
  readonly line?: number;
}

/** An `<ALT>`: one stretch of text, cut into entities in several ways. A reading may have no entity. */
export interface Alternatives extends Span {
  readonly readings: readonly (readonly Entity[])[];
}

/** A `<DOC>`, with its markup set apart from its text. Every list is in the order of the text. */
export interface HaremDocument {
  readonly id: string;
  /** All the character data, white space included, with the text of each `<ALT>` once. */
  readonly text: string;
  /** Those outside any `<ALT>`. */
  readonly entities: readonly Entity[];
  readonly alternatives: readonly Alternatives[];
  /** `<OMITIDO>`: text left out of scoring. */
  readonly omitted: readonly Span[];
  /** `<P>` */
  readonly paragraphs: readonly Span[];
  readonly line?: number;
}

/** The entities outside any `<ALT>`, then those of every reading. */
export function allEntities({ entities, alternatives }: HaremDocument): Entity[] {
  return [...entities, ...alternatives.flatMap(({ readings }) => readings.flat())];
}

/** `LOCAL/HUMANO/PAIS` */
export const labelName = ({ category, type, subtype }: Label): string =>
  [category, type, subtype].filter(Boolean).join("/");
