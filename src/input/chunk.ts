/** Where a chunk stands in its file. */
export interface Position {
  /** How many sentences, skipped ones included, come before the chunk. */
  readonly sentences: number;
  /** The last `# newdoc id` before it. */
  readonly docId: string | null;
}

export const START: Position = { sentences: 0, docId: null };

/** Whole sentences of one file, in valid UTF-8 with no byte order mark. */
export interface Chunk {
  readonly bytes: Uint8Array;
  /** `-` for standard input. */
  readonly file: string;
  readonly position: Position;
}

export const CONLL_ENDINGS: readonly string[] = ["conll", "conllu", "conllx", "conllup"];
