import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { ModelStore } from "../pipeline/models.js";
import { explained } from "./files/failure.js";

/** The path of a file of `models/`, by its name without the ending. */
export const shipped = (name: string): string => fileURLToPath(import.meta.resolve(`#models/${name}.safetensors`));

export function readBytes(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    throw explained(error, path, "read");
  }
}

export const shippedModels = (): ModelStore =>
  new ModelStore((name) => {
    const file = shipped(name);
    return { bytes: readBytes(file), file };
  });
