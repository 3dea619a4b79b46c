import { appendFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { settings } from "./settings.js";

export const DATA = fileURLToPath(new URL("../../shared/data", import.meta.url));

export interface Corpus {
  readonly path: string;
  /** Before any compression. */
  readonly bytes: number;
  readonly sentences: number;
}

let folder: string | undefined;

/** A path in a folder that is removed when the benchmarks end. */
export function scratch(name: string): string {
  if (folder === undefined) {
    const made = mkdtempSync(join(tmpdir(), "tripla-bench-"));
    process.on("exit", () => rmSync(made, { recursive: true, force: true }));
    process.on("SIGINT", () => process.exit(130));
    folder = made;
  }
  return join(folder, name);
}

let portuguese: Buffer[] | undefined;

/** The sentences of the Portuguese treebanks, in a fixed shuffle, so that inputs of any size have the same mix. */
function sentences(): Buffer[] {
  const root = join(DATA, "treebanks");
  portuguese ??= readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((name) => /^pt_.*\.conllu\.gz$/.test(name))
    .sort()
    .flatMap((name) =>
      gunzipSync(readFileSync(join(root, name)))
        .toString()
        .split(/(?<=\n\n)/),
    )
    .map((text, i) => ({ text, rank: Math.imul(i >> 5, 0x9e3779b1) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ text }) => Buffer.from(text));
  return portuguese;
}

/** Whole sentences, without end, in blocks of at least `size` bytes. */
function* blocks(size: number): Generator<Buffer[], never> {
  let block: Buffer[] = [];
  let bytes = 0;
  for (;;) {
    for (const sentence of sentences()) {
      block.push(sentence);
      bytes += sentence.length;
      if (bytes < size) continue;
      yield block;
      block = [];
      bytes = 0;
    }
  }
}

const made = new Map<string, Corpus>();

/** A CoNLL-U file of this size, made by repeating the treebanks. */
export function corpus(megabytes: number, ending: "conllu" | "conllu.gz" = "conllu"): Corpus {
  const path = scratch(`${megabytes}.${ending}`);
  const file = made.get(path) ?? { path, bytes: 0, sentences: 0 };
  let { bytes, sentences } = file;
  for (const source = blocks(1e6); bytes < megabytes * 1e6 * settings.scale; ) {
    const block = source.next().value;
    const plain = Buffer.concat(block);
    appendFileSync(path, ending === "conllu" ? plain : gzipSync(plain));
    bytes += plain.length;
    sentences += block.length;
  }
  made.set(path, { path, bytes, sentences });
  return { path, bytes, sentences };
}

/** A folder of small files, a hundred to a subfolder, and one file that holds them all. */
export function smallFiles(count: number, bytesEach: number): { folder: string; joined: string } {
  const folder = scratch(`${count}x${bytesEach}`);
  const joined = `${folder}.conllu`;
  const source = blocks(bytesEach);
  for (let i = 0; i < count * settings.scale; i++) {
    const bytes = Buffer.concat(source.next().value);
    const parent = join(folder, String(Math.floor(i / 100)));
    mkdirSync(parent, { recursive: true });
    writeFileSync(join(parent, `${i}.conllu`), bytes);
    appendFileSync(joined, bytes);
  }
  return { folder, joined };
}
