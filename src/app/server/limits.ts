const MIB = 1 << 20;

/** What the server takes on. docs/serve.md states these. */
export const LIMITS = {
  /** About 18,000 parsed sentences of news. */
  bodyBytes: 32 * MIB,
  /** Raw text costs the parser a hundred times what its parse costs the extractor. */
  textCharacters: 4 * MIB,
  resultBytes: 256 * MIB,
  /** A request up to this size is small, and never waits for a larger one. */
  smallBytes: 32 << 10,
  /** How many small requests may be under way, and how many large ones. */
  queue: 128,
  /** What the bodies of the large requests under way may add up to. */
  queueBytes: 128 * MIB,
  /** For a request to arrive, and then for it to be answered. */
  uploadSeconds: 60,
  workSeconds: 300,
  /** How many problems an answer lists. It counts them all. */
  problems: 1000,
  runs: 12,
  resamples: 10_000,
};

export type Limits = typeof LIMITS;

export const mebibytes = (bytes: number): string => `${bytes / MIB} MiB`;
