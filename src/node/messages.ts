import { InputError, located, type Place, type Problem } from "../base/problem.js";
import { figure } from "../base/wording.js";

/** How many messages of one kind are printed before the rest are only counted. */
const MAX_REPEATS = 20;

export interface MessageOptions {
  readonly strict?: boolean;
  readonly quiet?: boolean;
  readonly verbose?: boolean;
}

/** A file's name or text may hold characters that a terminal would take for commands, or that reorder a line. */
export const escapeControls = (text: string): string =>
  text.replace(
    /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

export const say = (line: string): void => void process.stderr.write(`${escapeControls(line)}\n`);

/** How a command tells of its progress. */
export const unlessQuiet = ({ quiet }: MessageOptions): typeof say => (quiet ? () => {} : say);

/** What became of the input that a problem is about. */
export const outcomeOf = ({ strict }: MessageOptions, unit?: string): string =>
  strict ? "Stopped by --strict." : unit ? `${unit} skipped.` : "Skipped.";

/** Messages on standard error, of which those that repeat are held back. */
export class Messages {
  /** Replaced while a progress bar is drawn. */
  print = say;
  readonly #verbose: boolean;
  readonly #kinds = new Map<string, { shown: number; hidden: number; example: string }>();

  constructor({ verbose = false }: MessageOptions) {
    this.#verbose = verbose;
  }

  add(key: string, message: string, place: Place, limit: number = MAX_REPEATS): void {
    const kind = this.#kinds.get(key) ?? { shown: 0, hidden: 0, example: "" };
    this.#kinds.set(key, kind);
    if (kind.shown++ < limit || this.#verbose) this.print(located(message, place));
    else if (kind.hidden++ === 0) kind.example = located(message, place);
  }

  close(): void {
    for (const { hidden, example } of this.#kinds.values()) {
      if (hidden > 0) this.print(`And ${figure(hidden)} more like this (--verbose lists them): ${example}`);
    }
  }
}

/** The problems of a command that reads whole files, told as a streaming command tells them. */
export class Problems {
  skipped = 0;
  readonly #options: MessageOptions;
  readonly #messages: Messages;

  constructor(options: MessageOptions) {
    this.#options = options;
    this.#messages = new Messages(options);
  }

  add({ file, line, code, message, skipped }: Problem & Place, unit?: string): void {
    const text = skipped ? `${message} ${outcomeOf(this.#options, unit)}` : message;
    if (skipped && this.#options.strict) throw new InputError(text, { file, line }, 1);
    if (skipped) this.skipped++;
    if (skipped || !this.#options.quiet) this.#messages.add(`${code} ${file}`, text, { file, line });
  }

  close(): void {
    this.#messages.close();
  }
}
