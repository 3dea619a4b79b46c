// What the commands that train models share.

import { InputError } from "../../base/problem.js";
import type { VectorSource } from "../../nn/word-vectors.js";
import { claimOutputs, writeOutput } from "../../node/files/replacing.js";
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

export interface ModelOptions {
  readonly output: string;
  readonly force?: boolean;
}

/** A wrong path should come to light before the work, not after it. */
export async function claimModelPath(inputs: readonly string[], { output: path, force }: ModelOptions): Promise<void> {
  await claimOutputs(inputs, [{ path, kind: "model" }], force);
  (await openFile(path)).discard();
}

/** The same for weights, which are read in place. */
export function claimWeightsPath(inputs: readonly string[], options: ModelOptions): Promise<void> {
  if (!isGzip(options.output)) return claimModelPath(inputs, options);
  throw new InputError("A model is not compressed. Name it as in mine.safetensors.", { file: options.output });
}

export const writeModel = (path: string, model: string | Uint8Array): Promise<void> =>
  writeOutput({ path, kind: "model" }, [model]);

export const wroteModel = (path: string, { length }: Uint8Array): string =>
  `Wrote ${path} (${(length / 1e6).toFixed(1)} MB).`;
