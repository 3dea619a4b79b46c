export const ENGINES = ["neural", "rules"] as const;
export const OUTPUT_FORMATS = ["jsonl", "conll", "harem"] as const;

export type OutputFormat = (typeof OUTPUT_FORMATS)[number];
