import { InputError, type Problem } from "../../base/problem.js";
import type { Document } from "../../entities/entities.js";
import { isXmlAt } from "../../entities/formats/boundaries.js";
import { documentOfHarem } from "../../entities/formats/harem.js";
import { writtenSentence } from "../../entities/formats/parses.js";
import { joinSentences, type TokenList, tokenise } from "../../entities/formats/text.js";
import type { InputFormat } from "../../entities/options.js";
import type { Chunk } from "../../input/chunk.js";
import { readBio } from "../../input/harem/bio.js";
import { readHarem } from "../../input/harem/reader.js";
import { builtInLexicon } from "../../language/registry.js";
import { type Dialect, TreeReader } from "../../syntax/tree/tree-reader.js";

/** A passage as it was read. Lines of problems count from its start. */
export interface Reading {
  readonly documents: readonly Document[];
  readonly problems: readonly Problem[];
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const SAMPLE_BYTES = 16 << 10;
const SAMPLE_LINES = 20;
const PARSE_LINE = /^\d+(-\d+)?(\t[^\t]*){6,}$|^\d+( +\S+){5} +\d+ +\S+( +\S+){2}\s*$/;
const BIO_LINE = /^(\S+[ \t]+){1,3}(O|[BIESLU]-\S+)(\t\S+){0,3}\s*$/;

/** Tells the format from the first lines. */
export function formatOf(bytes: Uint8Array): InputFormat {
  if (isXmlAt(bytes, 0)) return "harem";
  const sample = decoder.decode(bytes.subarray(0, SAMPLE_BYTES));
  if (/^# global\.columns/m.test(sample)) return "conllu";
  const lines = sample
    .split(/[\r\n]+/)
    .filter((line) => line.trim() !== "" && line[0] !== "#")
    .slice(0, SAMPLE_LINES);
  const mostly = (form: RegExp): boolean => lines.filter((line) => form.test(line)).length > lines.length / 2;
  if (mostly(PARSE_LINE)) return "conllu";
  return mostly(BIO_LINE) && (lines.length > 1 || lines[0].includes("\t")) ? "bio" : "text";
}

const countLines = (text: string): number => text.split("\n").length - 1;

/** Runs a reader of whole files on one part of a file, whose fault then costs only that part. */
function orProblem<T>(
  read: () => T[],
  kind: Pick<Problem, "code" | "unit">,
  linesBefore: number,
  problems: Problem[],
): T[] {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push({ ...kind, line: linesBefore + (error.place.line ?? 1), message: error.reason, skipped: true });
    return [];
  }
}

export function readTextPassage({ bytes, position }: Chunk): Reading {
  return { documents: [{ ...tokenise(decoder.decode(bytes)), id: null, offset: position.characters }], problems: [] };
}

/** What stands around the documents is not read, so a DTD has no effect. */
export function readHaremPassage({ bytes }: Chunk): Reading {
  const xml = decoder.decode(bytes);
  const outside = /^(?:\s+|<!--[\s\S]*?(?:-->|$)|<(?!DOC[\s>])[^<>]*>|<!DOCTYPE[^[<>]*\[|\]\s*>)*/.exec(xml)?.[0] ?? "";
  const problems: Problem[] = [];
  const read = (): Document[] => {
    if (outside.length === xml.length) return [];
    if (!xml.startsWith("<DOC", outside.length)) throw new InputError("There is text outside any <DOC>.");
    return readHarem(xml.slice(outside.length), { onProblem: () => {} }).map(documentOfHarem);
  };
  return {
    documents: orProblem(read, { code: "bad-document", unit: "Document" }, countLines(outside), problems),
    problems,
  };
}

export function readBioPassage({ bytes, position }: Chunk, id: string | null): Reading {
  const problems: Problem[] = [];
  const lists: TokenList[] = [];
  const sentenceIds: string[] = [];
  let lines = 0;
  let number = position.sentences;
  for (const block of decoder.decode(bytes).split(/(?<=\n[ \t\r]*\n)/)) {
    const before = problems.length;
    const sentences = orProblem(() => readBio(block), { code: "bad-tag" }, lines, problems);
    number += problems.length - before;
    for (const { words } of sentences) {
      lists.push({ forms: words });
      number++;
      sentenceIds.push(/^#\s*sent_id\s*=\s*(.*\S)/m.exec(block)?.[1] ?? String(number));
    }
    lines += countLines(block);
  }
  return { documents: [{ ...joinSentences(lists), id, offset: position.characters, sentenceIds }], problems };
}

/** Reads parses in any dialect that extraction reads. */
export class ParseReader {
  readonly #trees = new TreeReader(builtInLexicon(), builtInLexicon().languages[0], { splitsTokens: true });

  settle(first: Chunk): Dialect {
    return this.#trees.settle(first);
  }

  /** The reading has one document, and `lines` has the first line of each of its sentences. */
  read(chunk: Chunk, dialect: Dialect, id: string | null, withTags: boolean): Reading & { lines: number[] } {
    const trees = this.#trees;
    const { surface } = trees;
    const { sentence } = trees.reader;
    const lists: TokenList[] = [];
    const sentenceIds: string[] = [];
    const lines: number[] = [];
    trees.open(chunk, dialect);
    while (trees.next()) {
      lists.push(writtenSentence(sentence, surface, withTags));
      sentenceIds.push(sentence.id());
      lines.push(sentence.line);
    }
    const document = { ...joinSentences(lists), id, offset: chunk.position.characters, sentenceIds };
    return { documents: [document], problems: trees.reader.problems, lines };
  }
}
