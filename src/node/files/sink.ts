import {
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Gzip } from "node:zlib";
import { InputError } from "../../base/problem.js";
import { explained } from "./failure.js";
import { identityOf, statOf } from "./inputs.js";
import { isGzip } from "./source.js";

/** Where the bytes of one result go. */
export interface Sink {
  /** Settles when `bytes` may be written over, which is how a slow reader holds the run back. */
  write(bytes: Uint8Array): Promise<void> | void;
  /** Completes the result. `beforeRename` sees a finished file just before it appears under its name. */
  commit(beforeRename?: (stats: Stats) => void): Promise<void> | void;
  discard(): void;
}

export const standardOutput: Sink = {
  // The command's own listener deals with errors, such as a reader that has left.
  write: (bytes) => new Promise((resolve) => process.stdout.write(bytes, (error) => error || resolve())),
  commit() {},
  discard() {},
};

export const isStandardOutput = (path: string): boolean => path === "-" || path === "/dev/stdout";

/** A file that appears only when it is complete, compressed if its name ends in `.gz`. */
export async function openFile(path: string): Promise<Sink> {
  if (isStandardOutput(path)) return standardOutput;
  if (!isGzip(path)) return new FileSink(path);
  const { createGzip } = await import("node:zlib");
  return new GzipSink(new FileSink(path), createGzip({ chunkSize: 128 << 10 }));
}

/** Writes a whole result as `openFile` does, for commands that do not stream. */
export async function writeWhole(path: string, content: string | Uint8Array): Promise<void> {
  const sink = await openFile(path);
  await sink.write(Buffer.from(content));
  await sink.commit();
}

/** Names for what the shell has opened, which may be a log that must not be replaced. */
const OPEN_ALREADY = /^\/dev\/(stderr|fd\/\d+)$/;

const unfinished = new Set<Sink>();
process.on("exit", () => {
  for (const sink of unfinished) sink.discard();
});

class FileSink implements Sink {
  readonly #name: string;
  readonly #target: string;
  /** None for a device or a pipe, which is written directly. */
  readonly #temporary?: string;
  readonly #descriptor: number;

  constructor(path: string) {
    this.#name = path;
    try {
      const existing = statOf(path);
      this.#target = existing?.isFile() ? realpathSync.native(path) : path;
      if (existing && (!existing.isFile() || OPEN_ALREADY.test(path))) this.#descriptor = openSync(path, "a");
      else {
        // The name is fixed, so that a later run clears away what a killed one left.
        this.#temporary = join(dirname(this.#target), `.${basename(this.#target)}.tmp`);
        if (statOf(this.#temporary)) rmSync(this.#temporary);
        else if (!existing) mkdirSync(dirname(path), { recursive: true });
        this.#descriptor = openSync(this.#temporary, "wx", existing?.mode);
      }
    } catch (error) {
      throw explained(error, path, "written");
    }
    unfinished.add(this);
  }

  write(bytes: Uint8Array): void {
    try {
      writeFileSync(this.#descriptor, bytes);
    } catch (error) {
      throw explained(error, this.#name, "written");
    }
  }

  commit(beforeRename?: (stats: Stats) => void): void {
    try {
      const stats = fstatSync(this.#descriptor);
      unfinished.delete(this);
      closeSync(this.#descriptor);
      if (this.#temporary === undefined) return;
      if (!this.#owns(this.#temporary, stats)) {
        throw new InputError("Another run is writing this file too.", { file: this.#name });
      }
      try {
        beforeRename?.(stats);
        renameSync(this.#temporary, this.#target);
      } catch (error) {
        rmSync(this.#temporary, { force: true });
        throw error;
      }
    } catch (error) {
      throw explained(error, this.#name, "written");
    }
  }

  discard(): void {
    if (!unfinished.delete(this)) return;
    const stats = fstatSync(this.#descriptor);
    closeSync(this.#descriptor);
    if (this.#temporary !== undefined && this.#owns(this.#temporary, stats)) rmSync(this.#temporary);
  }

  #owns(path: string, written: Stats): boolean {
    const found = statOf(path);
    return found !== undefined && identityOf(found) === identityOf(written);
  }
}

/** Compresses in blocks of one size, so that the bytes do not depend on how the output was split. */
class GzipSink implements Sink {
  readonly #file: FileSink;
  readonly #gzip: Gzip;
  readonly #packed: Buffer[] = [];
  #waiting = Buffer.alloc(0);
  /** zlib works on one block, on a thread of its own, while the next is gathered. */
  #busy?: Promise<unknown>;

  constructor(file: FileSink, gzip: Gzip) {
    this.#file = file;
    this.#gzip = gzip.on("data", (bytes) => this.#packed.push(bytes));
  }

  async write(bytes: Uint8Array): Promise<void> {
    const blockBytes = 256 << 10;
    this.#waiting = Buffer.concat([this.#waiting, bytes]);
    for (; this.#waiting.length >= blockBytes; this.#waiting = this.#waiting.subarray(blockBytes)) {
      await this.#busy;
      this.#store();
      this.#busy = new Promise((resolve) => this.#gzip.write(this.#waiting.subarray(0, blockBytes), resolve));
    }
  }

  async commit(beforeRename?: (stats: Stats) => void): Promise<void> {
    await new Promise((resolve) => this.#gzip.once("end", resolve).end(this.#waiting));
    this.#store();
    this.#file.commit(beforeRename);
  }

  discard(): void {
    this.#gzip.destroy();
    this.#file.discard();
  }

  #store(): void {
    for (const bytes of this.#packed.splice(0)) this.#file.write(bytes);
  }
}
