import { appendFileSync, closeSync, mkdirSync, openSync, readFileSync, type Stats } from "node:fs";
import { join, sep } from "node:path";
import { crc32 } from "node:zlib";
import type { Tally } from "./destination.js";
import { explained } from "./failure.js";
import { statOf } from "./inputs.js";
import type { ResultKind } from "./kinds.js";
import { sync, type Written } from "./sink.js";
import { fileBlocks } from "./source.js";

/** Version 1 had no `kind`, `checksum` or `source`. */
const FORMAT_VERSION = 2;

/** How one result was made. One that `--output` named has no recipe, source or tally. */
export interface Entry extends Partial<Tally> {
  /** Its path within the folder. */
  readonly name: string;
  readonly kind?: ResultKind;
  /** Its size and time, which show at a glance that the file of that name is still this one. */
  readonly written: string;
  /** The CRC-32 of its bytes, which shows the same of a copy. */
  readonly checksum?: number;
  /** The path of its input, from the folder. */
  readonly source?: string;
  /** A digest of all that it depends on: the input, the options and the program's version. */
  readonly recipe?: string;
}

export const stampOf = ({ size, mtimeMs }: Stats): string => `${size}@${mtimeMs}`;

/** A folder may move between systems. */
export const portable = (path: string): string => path.replaceAll(sep, "/");

function checksumOf(path: string): number {
  let checksum = 0;
  for (const block of fileBlocks(path)) checksum = crc32(block, checksum);
  return checksum;
}

/**
 * The record of the results in a folder, a JSON line for each. A line is on the disk before its result is renamed
 * into place, and counts only while that very file is there, so a run may be killed between any two steps.
 */
export class Journal {
  readonly #folder: string;
  readonly #path: string;
  /** By name, the latest first. A run that was killed leaves an earlier result in place. */
  readonly #entries = new Map<string, Entry[]>();
  #descriptor?: number;
  #nextSync?: Promise<void>;

  constructor(folder: string) {
    this.#folder = folder;
    this.#path = join(folder, ".tripla-state.jsonl");
    try {
      if (statOf(this.#path)) for (const line of readFileSync(this.#path, "utf8").split("\n")) this.#load(line);
    } catch (error) {
      throw explained(error, this.#path, "read");
    }
  }

  get names(): Iterable<string> {
    return this.#entries.keys();
  }

  /** The last entry of this name, whatever has become of its file. */
  latest(name: string): Entry | undefined {
    return this.#entries.get(portable(name))?.[0];
  }

  /** The entry of a result whose size and time are as they were. */
  untouched(name: string): Entry | undefined {
    const entries = this.#entries.get(portable(name));
    const stats = entries && statOf(join(this.#folder, name));
    return stats && entries.find(({ written }) => written === stampOf(stats));
  }

  /** The entry of a result whose bytes are as they were. It reads the file, so it also sees through a restored time. */
  unchanged(name: string): Entry | undefined {
    const path = join(this.#folder, name);
    const size = `${statOf(path)?.size}@`;
    const alike = this.#entries.get(portable(name))?.filter(({ written }) => written.startsWith(size)) ?? [];
    if (alike.length === 0) return;
    const checksum = checksumOf(path);
    const untouched = this.untouched(name);
    return alike.find((entry) => (entry.checksum === undefined ? entry === untouched : entry.checksum === checksum));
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

  /** Settles when the line is on the disk. Lines that are added together share one sync. */
  add(facts: Omit<Entry, "written" | "checksum">, { stats, checksum }: Written): Promise<void> {
    const descriptor = this.#descriptor as number;
    const entry = { version: FORMAT_VERSION, ...facts, name: portable(facts.name), written: stampOf(stats), checksum };
    appendFileSync(descriptor, `${JSON.stringify(entry)}\n`);
    this.#nextSync ??= new Promise(setImmediate).then(() => {
      this.#nextSync = undefined;
      return sync(descriptor);
    });
    return this.#nextSync;
  }

  close(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }

  #load(line: string): void {
    try {
      const entry = JSON.parse(line);
      if (!(entry.version <= FORMAT_VERSION) || typeof entry.written !== "string") return;
      const name = portable(entry.name);
      this.#entries.set(name, [entry, ...(this.#entries.get(name) ?? [])]);
    } catch {
      // Half a line is of a result that never got its name.
    }
  }
}
