/** Something wrong with one place of the input. The run goes on. */
export interface Problem {
  /** A stable name for the kind of fault, such as `head-out-of-range`. Skips are counted under it. */
  readonly code: string;
  /** Counted from 1. In a `ChunkResult`, from the start of the chunk. */
  readonly line: number;
  /** The cause, as a sentence: "HEAD is 14, but the sentence has 9 words." */
  readonly message: string;
  /** Whether input was left unused. If not, this is a notice, and the exit status stays 0. */
  readonly skipped: boolean;
  /** What was left unused, if not a sentence. */
  readonly unit?: "Triples" | "Document" | "Line" | "Paragraph" | "Record";
}

export interface Place {
  readonly file?: string;
  readonly line?: number;
}

/** `file:line: cause`, with as much of the place as is known. */
export function located(cause: string, { file, line }: Place): string {
  if (file === undefined) return line === undefined ? cause : `line ${line}: ${cause}`;
  return line === undefined ? `${file}: ${cause}` : `${file}:${line}: ${cause}`;
}

/** Wrong usage, or input that cannot be used at all. The command prints its message and exits. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** The cause and the fix, without the place. */
  readonly reason: string;
  readonly place: Place;
  /** 1 where `--strict` stops at input that would otherwise be skipped. */
  readonly exitStatus: 1 | 2;

  constructor(reason: string, place: Place = {}, exitStatus: 1 | 2 = 2) {
    super(located(reason, place));
    this.reason = reason;
    this.place = place;
    this.exitStatus = exitStatus;
  }
}

export function noSuch(what: string, name: string, known: readonly string[]): InputError {
  return new InputError(`There is no ${what} "${name}". Choose from ${known.join(", ")}.`);
}

/** What the user is told about a file as a whole. */
export interface Remark {
  readonly message: string;
  /** A warning is always printed. Other remarks appear on a terminal only. */
  readonly warning: boolean;
  /** If it has one, the library tells of it too, as a notice with this code. */
  readonly code?: string;
}
