// What the commands that train neural models share.

import { InputError } from "../../base/problem.js";
import type { VectorSource } from "../../nn/word-vectors.js";
import { openFile } from "../../node/files/sink.js";
import { isGzip, readText } from "../../node/files/source.js";

export interface VectorOptions {
  readonly vectors?: string;
  readonly nearest?: string;
}

export async function vectorSource({ vectors, nearest }: VectorOptions): Promise<VectorSource | undefined> {
  if (vectors === undefined) return undefined;
  return { text: await readText(vectors), file: vectors, nearest: nearest && (await readText(nearest)) };
}

/** A wrong path should come to light before the work, not after it. */
export async function checkModelPath(path: string): Promise<void> {
  if (isGzip(path)) throw new InputError("A model is not compressed. Name it as in mine.safetensors.", { file: path });
  (await openFile(path)).discard();
}

export const wroteModel = (path: string, { length }: Uint8Array): string =>
  `Wrote ${path} (${(length / 1e6).toFixed(1)} MB).`;
