export const ENGINES = ["neural", "rules"] as const;
export const OUTPUT_FORMATS = ["jsonl", "conll", "harem"] as const;
export const INPUT_FORMATS = ["text", "conllu", "bio", "harem"] as const;

export type OutputFormat = (typeof OUTPUT_FORMATS)[number];
export type InputFormat = (typeof INPUT_FORMATS)[number];

/** The library and the command share these, and their defaults. */
export interface EntityOptions {
  /** By default, found from the input. */
  readonly from?: InputFormat;
  /** Each line of the text is a document. */
  readonly lines?: boolean;
  /** Give each entity its relations to others of its document. */
  readonly relations?: boolean;
  /** Use the labels PER, PLC, ORG, TME and VAL, and leave out other entities. */
  readonly labels?: boolean;
}
