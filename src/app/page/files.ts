import { located } from "../../base/problem.js";
import { declaredEncoding } from "../../input/harem/declaration.js";
import { describeBinary } from "../../input/sniff.js";
import { LIMITS, mebibytes } from "../server/limits.js";

export interface TextFile {
  readonly name: string;
  readonly text: string;
}

/** Stops at the limit, however far a compressed file would unpack. */
async function bytesOf(file: File): Promise<Uint8Array> {
  let size = 0;
  let failure = "It cannot be read, or is damaged.";
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(part, next) {
      size += part.length;
      if (size <= LIMITS.bodyBytes) return next.enqueue(part);
      failure = `The page takes up to ${mebibytes(LIMITS.bodyBytes)}. The tripla command has no such limit.`;
      next.error();
    },
  });
  const plain = /\.gz$/i.test(file.name) ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream();
  try {
    return new Uint8Array(await new Response(plain.pipeThrough(limited)).arrayBuffer());
  } catch {
    throw new Error(located(failure, { file: file.name }));
  }
}

/** As its byte order mark or its XML says. */
function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "UTF-16LE";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "UTF-16BE";
  return declaredEncoding(bytes) ?? "UTF-8";
}

function decoded(bytes: Uint8Array, file: string): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(located(`It is not text in ${encoding}. Save it as UTF-8.`, { file }));
  }
}

/** The text of a file, plain or gzipped. Throws if it has none. */
export async function readFile(file: File): Promise<TextFile> {
  const { name } = file;
  const bytes = await bytesOf(file);
  const binary = describeBinary(bytes);
  if (binary !== undefined) throw new Error(located(binary, { file: name }));
  return { name, text: decoded(bytes, name) };
}

export function save(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
