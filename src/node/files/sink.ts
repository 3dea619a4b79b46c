import {
  closeSync,
  fstatSync,
  fsync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import type { crc32, Gzip } from "node:zlib";
import { InputError } from "../../base/problem.js";
import { explained } from "./failure.js";
import { isStillAt } from "./identity.js";
import { statOf } from "./inputs.js";
import { isGzip } from "./source.js";

/** A file that is complete and on the disk, but still has its temporary name. */
export interface Written {
  readonly path: string;
  readonly stats: Stats;
  /** The CRC-32 of its bytes. */
  readonly checksum: number;
}

export type BeforeRename = (written: Written) => Promise<void>;

/** Where the bytes of one result go. */
export interface Sink {
  /** Settles when `bytes` may be written over, which is how a slow reader holds the run back. */
  write(bytes: Uint8Array): Promise<void> | void;
  /** Completes the result. `beforeRename` sees a finished file just before it appears under its name. */
  commit(beforeRename?: BeforeRename): Promise<void> | void;
  discard(): void;
}

export const standardOutput: Sink = {
  // The command's own listener deals with errors, such as a reader that has left.
  write: (bytes) => new Promise((resolve) => process.stdout.write(bytes, (error) => error || resolve())),
  commit() {},
  discard() {},
};

export const isStandardOutput = (path: string): boolean => path === "-" || path === "/dev/stdout";

let zlib: typeof import("node:zlib") | undefined;

/** A file that appears only when it is complete, compressed if its name ends in `.gz`. */
export async function openFile(path: string): Promise<Sink> {
  if (isStandardOutput(path)) return standardOutput;
  zlib ??= await import("node:zlib");
  const file = new FileSink(path, zlib.crc32);
  return isGzip(path) ? new GzipSink(file, zlib.createGzip({ chunkSize: 128 << 10 })) : file;
}

/** Names for what the shell has opened, which may be a log that must not be replaced, and Windows' null device. */
const OPEN_ALREADY = process.platform === "win32" ? /^nul$/i : /^\/dev\/(stderr|fd\/\d+)$/;

/** Whether output is added to what has this name, as for a device or a pipe, so that nothing is replaced. */
export const isWrittenInPlace = (path: string): boolean =>
  isStandardOutput(path) || OPEN_ALREADY.test(path) || statOf(path)?.isFile() === false;

/** Settles when a file's bytes are on the disk. Some mounted stores have no such step. */
export const sync = (descriptor: number): Promise<void> =>
  new Promise((resolve, reject) =>
    fsync(descriptor, (error) =>
      error && !/EINVAL|ENOTSUP|ENOSYS/.test(error.code ?? "") ? reject(error) : resolve(),
    ),
  );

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
  readonly #crc32: typeof crc32;
  #checksum = 0;

  constructor(path: string, checksum: typeof crc32) {
    this.#name = path;
    this.#crc32 = checksum;
    try {
      const existing = statOf(path);
      this.#target = existing?.isFile() ? realpathSync.native(path) : path;
      if (OPEN_ALREADY.test(path) || existing?.isFile() === false) this.#descriptor = openSync(path, "a");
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
      this.#checksum = this.#crc32(bytes, this.#checksum);
    } catch (error) {
      throw explained(error, this.#name, "written");
    }
  }

  async commit(beforeRename?: BeforeRename): Promise<void> {
    const path = this.#temporary;
    try {
      if (path === undefined) return;
      await sync(this.#descriptor);
      await beforeRename?.({ path, stats: fstatSync(this.#descriptor), checksum: this.#checksum });
      if (!this.#close()) throw new InputError("Another run is writing this file too.", { file: this.#name });
      try {
        renameSync(path, this.#target);
      } catch (error) {
        rmSync(path, { force: true });
        throw error;
      }
    } catch (error) {
      throw explained(error, this.#name, "written");
    } finally {
      this.discard();
    }
  }

  discard(): void {
    if (unfinished.has(this) && this.#close()) rmSync(this.#temporary as string);
  }

  /** Returns whether the temporary file is still this one's. Windows renames and removes only a closed file. */
  #close(): boolean {
    const isOwn = this.#temporary !== undefined && isStillAt(this.#temporary, this.#descriptor);
    unfinished.delete(this);
    closeSync(this.#descriptor);
    return isOwn;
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

  async commit(beforeRename?: BeforeRename): Promise<void> {
    await new Promise((resolve) => this.#gzip.once("end", resolve).end(this.#waiting));
    this.#store();
    await this.#file.commit(beforeRename);
  }

  discard(): void {
    this.#gzip.destroy();
    this.#file.discard();
  }

  #store(): void {
    for (const bytes of this.#packed.splice(0)) this.#file.write(bytes);
  }
}
