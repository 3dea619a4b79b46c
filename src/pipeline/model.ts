import { InputError } from "../base/problem.js";

/** `names` is a list of the user's own names. The others are what `tripla train` writes. */
export const MODEL_KINDS = ["parser", "entities", "gazetteer", "names", "chunks", "confidence"] as const;
export type ModelKind = (typeof MODEL_KINDS)[number];

/** A model of any kind, as `loadModel` gives it. */
export interface Model {
  readonly kind: ModelKind;
  /** What messages call it. */
  readonly file: string | undefined;
  readonly contents: unknown;
}

export const isModel = (value: unknown): value is Model =>
  MODEL_KINDS.includes((value as Model | undefined)?.kind as ModelKind) && "contents" in (value as object);

/** The kind of a file of weights, as its header names it. */
export function kindOfWeights(bytes: Uint8Array): string | undefined {
  return /^\{"__metadata__":\{"format":"tripla-([\w-]+)"/.exec(new TextDecoder().decode(bytes.subarray(8, 80)))?.[1];
}

function kindOf(source: Uint8Array | string): string | undefined {
  if (typeof source !== "string") return kindOfWeights(source);
  if (source.includes('"tripla-confidence"')) return "confidence";
  if (/(?:^|[{,])\s*"?engine"?\s*:/m.test(source)) return "chunks";
  return /^[^#\n].*[\t;,]\s*\p{Lu}{3}[\p{Lu}/|_]*\s*$/mu.test(source) ? "names" : undefined;
}

function confidenceIn(text: string, file?: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError("It is not JSON. Give a file that tripla train confidence wrote.", { file });
  }
}

const READERS: Record<ModelKind, (bytes: Uint8Array, text: string, file?: string) => Promise<unknown>> = {
  parser: async (bytes, _, file) => (await import("../syntax/parser/model.js")).readParserModel(bytes, file),
  entities: async (bytes, _, file) => new (await import("../entities/neural/tagger.js")).Tagger(bytes, file),
  gazetteer: async (bytes, _, file) => (await import("../entities/gazetteer/file.js")).readGazetteer(bytes, file),
  names: async (_, text, file) => (await import("../entities/gazetteer/list.js")).readNameList(text, file),
  chunks: async (_, text, file) => (await import("../phrases/read-model.js")).readChunkModel(text, file),
  confidence: async (_, text, file) => confidenceIn(text, file),
};

/**
 * Reads a model of one of these kinds, from its bytes or its text. The file itself says which it is. Where only some
 * kinds are wanted and it is none of them, the reader of the first says what is wrong with it.
 */
export async function readModel(
  source: Uint8Array | string,
  file?: string,
  kinds: readonly ModelKind[] = MODEL_KINDS,
): Promise<Model> {
  const content = typeof source === "string" || kindOfWeights(source) ? source : new TextDecoder().decode(source);
  const kind = kinds.find((wanted) => wanted === kindOf(content)) ?? (kinds === MODEL_KINDS ? undefined : kinds[0]);
  if (kind === undefined) {
    const cause =
      kindOf(content) === "parser-checkpoint" ? "This is a checkpoint of training" : "This is not a tripla model";
    throw new InputError(`${cause}. Give a file that tripla train wrote as its output.`, { file });
  }
  const [bytes, text] = typeof content === "string" ? [new Uint8Array(), content] : [content, ""];
  return { kind, file, contents: await READERS[kind](bytes, text, file) };
}
