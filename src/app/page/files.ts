import { located } from "../../base/problem.js";
import { declaredEncoding } from "../../input/harem/declaration.js";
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

/** A file, plain or gzipped, in UTF-8 or the encoding that its XML declares. */
export async function readFile(file: File): Promise<TextFile> {
  const bytes = await bytesOf(file);
  const encoding = declaredEncoding(bytes) ?? "UTF-8";
  try {
    return { name: file.name, text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch {
    throw new Error(located(`It is not text in ${encoding}. Save it as UTF-8.`, { file: file.name }));
  }
}

export function save(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
