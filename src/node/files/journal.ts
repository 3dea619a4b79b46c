import { appendFileSync, closeSync, mkdirSync, openSync, readFileSync, type Stats } from "node:fs";
import { join } from "node:path";
import type { Tally } from "./destination.js";
import { explained } from "./failure.js";
import { statOf } from "./inputs.js";

const FORMAT_VERSION = 1;

/** How one result was made. */
export interface Entry extends Tally {
  /** Its path within the output folder. */
  readonly name: string;
  /** The size and time of the result, which show whether the file of that name is still this one. */
  readonly written: string;
  /** A digest of all that it depends on: the input, the options and the program's version. */
  readonly recipe: string;
}

export const stampOf = ({ size, mtimeMs }: Stats): string => `${size}@${mtimeMs}`;

/**
 * The record of an output folder, a JSON line for each result. A line is added just before its result is renamed
 * into place, and counts only while that very file is there, so a run may be killed between any two steps.
 */
export class Journal {
  readonly #folder: string;
  readonly #path: string;
  readonly #entries = new Map<string, Entry>();
  #descriptor?: number;

  constructor(folder: string) {
    this.#folder = folder;
    this.#path = join(folder, ".tripla-state.jsonl");
    try {
      if (statOf(this.#path)) for (const line of readFileSync(this.#path, "utf8").split("\n")) this.#load(line);
    } catch (error) {
      throw explained(error, this.#path, "read");
    }
  }

  /** The entry of a result that is in place, as it was written. */
  find(name: string): Entry | undefined {
    const entry = this.#entries.get(name);
    const stats = entry && statOf(join(this.#folder, name));
    return stats && stampOf(stats) === entry.written ? entry : undefined;
  }

  /** Whether a run ever wrote a result of this name. */
  knows(name: string): boolean {
    return this.#entries.has(name);
  }

  open(): void {
    try {
      mkdirSync(this.#folder, { recursive: true });
      this.#descriptor = openSync(this.#path, "a");
      // A killed run may have left half a line.
      if (statOf(this.#path)?.size) appendFileSync(this.#descriptor, "\n");
    } catch (error) {
      throw explained(error, this.#folder, "written");
    }
  }

  add(entry: Entry): void {
    appendFileSync(this.#descriptor ?? this.#path, `${JSON.stringify({ version: FORMAT_VERSION, ...entry })}\n`);
  }

  close(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }

  #load(line: string): void {
    try {
      const entry = JSON.parse(line);
      if (entry.version === FORMAT_VERSION) this.#entries.set(entry.name, entry);
    } catch {
      // A line that cannot be read only has its file done again.
    }
  }
}
