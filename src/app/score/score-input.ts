import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { InputError } from "../../base/problem.js";
import { countLines, NOT_UTF8 } from "../../input/chunker.js";
import { declaredEncoding } from "../../input/harem/declaration.js";
import { statOf } from "../../node/files/inputs.js";
import { fileBlocks, isGzip, Source, STANDARD_INPUT } from "../../node/files/source.js";
import type { Source as TextSource } from "../../score/source.js";
import type { TextLookup } from "../../score/triples/pair.js";
import type { Texts } from "../../score/triples/texts.js";

/** A plain file past this size is read as it is scored. Anything else is first read whole, as bytes. */
const LARGE_BYTES = 16 << 20;

/** Lets go of each block once it is read. */
function* drained(blocks: Uint8Array[]): Generator<Uint8Array> {
  blocks.reverse();
  for (let block = blocks.pop(); block; block = blocks.pop()) yield block;
}

function* decoded(blocks: Iterable<Uint8Array>, file: string, flag: string): Generator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let line = 1;
  const decode = (block?: Uint8Array): string => {
    try {
      return decoder.decode(block, { stream: block !== undefined });
    } catch {
      // The first few bytes may end a character of the block before.
      const [before] = new TextDecoder()
        .decode(block)
        .replace(/^\ufffd+/, "")
        .split("\ufffd");
      throw new InputError(NOT_UTF8.replace("--encoding", flag), { file, line: line + before.split("\n").length - 1 });
    }
  };
  for (const block of blocks) {
    yield decode(block);
    line += countLines(block);
  }
  yield decode();
}

/** A file, a `.gz` file or standard input, for a scorer to read. `flag` is the option that names its encoding. */
export async function openForScoring(
  path: string,
  encoding: string | undefined,
  flag = "--encoding",
): Promise<TextSource> {
  const source = new Source(path, encoding ?? declaredEncoding);
  const blocks: Uint8Array[] = [];
  try {
    const isPlain = path !== STANDARD_INPUT && !isGzip(path) && encoding === undefined && !/\.xml$/i.test(path);
    if (isPlain && source.stats.size > LARGE_BYTES)
      return { name: path, pieces: decoded(fileBlocks(path), path, flag) };
    for await (const block of source.blocks()) blocks.push(block);
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(error.reason.replace("--encoding", flag), { file: path })
      : error;
  } finally {
    source.close();
  }
  return { name: path, pieces: decoded(drained(blocks), path, flag) };
}

/**
 * Finds a sentence's text by its id: in the file of `--sentences`, or else in the parses that a row's `file` column
 * names, looked for from the working folder and then beside the files scored.
 */
export async function textLookup(
  scored: readonly string[],
  sentences: TextSource | undefined,
  onRead: (path: string) => void,
): Promise<TextLookup> {
  const { givenTexts, parsedTexts, textsById } = await import("../../score/triples/texts.js");
  if (sentences) return givenTexts(sentences.name, textsById(sentences));
  const folders = [".", ...scored.map((path) => dirname(path))];
  const textsIn = (file: string): Texts | undefined => {
    const path = folders.map((folder) => resolve(folder, file)).find((path) => statOf(path)?.isFile());
    if (file === STANDARD_INPUT || path === undefined) return;
    onRead(path);
    try {
      return parsedTexts(isGzip(path) ? [gunzipSync(readFileSync(path))] : fileBlocks(path), file);
    } catch {
      // The ids may pair by themselves. If they do not, the message names the fix.
      return;
    }
  };
  const read = new Map<string, Texts | undefined>();
  return (id, file) => {
    if (file === undefined) return;
    if (!read.has(file)) read.set(file, textsIn(file));
    return read.get(file)?.(id);
  };
}
