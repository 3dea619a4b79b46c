import type { Problem } from "../../base/problem.js";
import type { Task } from "../task.js";
import type { ParseTask, TextDialect } from "./task.js";
import { decode, looksParsed } from "./text-chunks.js";

interface Dialects<Inner> {
  /** Absent for a file that turns out to hold a parse already. */
  readonly text?: TextDialect;
  readonly inner: Inner;
}

/** All that the parser writes has one dialect, which a task can settle from this with no model loaded. */
const SAMPLE = new TextEncoder().encode(
  ["1 A a PRON _ _ 2 nsubj", "2 b b VERB _ _ 0 root", "3 c c ADP _ _ 4 case", "4 d d NOUN _ _ 2 obl"]
    .map((line) => `${line.replaceAll(" ", "\t")}\t_\t_\n`)
    .join(""),
);

/** Moves problems from the lines of a chunk's parse to those of its text. `base` is the offset of the chunk. */
function inText(problems: readonly Problem[], conllu: Uint8Array, text: Uint8Array, base: number): Problem[] {
  if (problems.length === 0) return [];
  const lines = decode(conllu).split("\n");
  const characters = [...decode(text)];
  return problems.map((problem) => {
    const comment = lines.slice(0, problem.line + 1).findLast((line) => line.startsWith("# offset = "));
    const before = characters.slice(0, Number(comment?.split("=")[1]) - base);
    return { ...problem, line: 1 + before.filter((character) => character === "\n").length };
  });
}

/** Turns a task that reads CoNLL-U into one that reads raw text. If its dialect has a `language`, that is the text's. */
export function overText<Inner extends object>(parser: ParseTask, inner: Task<Inner>): Task<Dialects<Inner>> {
  const readerOf = (bytes: Uint8Array) => (looksParsed(bytes) ? inner : parser);
  return {
    header: inner.header,
    extension: inner.extension,
    endings: parser.endings,
    pace: parser.pace,
    dependencies: [...parser.dependencies, ...(inner.dependencies ?? [])],
    footer: inner.footer?.bind(inner),
    cut: (bytes) => readerOf(bytes).cut(bytes),
    guessNext: (chunk) => readerOf(chunk.bytes).guessNext(chunk),
    settle(first) {
      if (looksParsed(first.bytes)) return { inner: inner.settle(first) };
      const text = parser.settle(first);
      return { text, inner: { ...inner.settle({ ...first, bytes: SAMPLE }), language: text.language } };
    },
    run(chunk, dialects) {
      if (dialects.text === undefined) return inner.run(chunk, dialects.inner);
      const parsed = parser.run(chunk, dialects.text);
      const { output, counts, problems } = inner.run({ ...chunk, bytes: parsed.output }, dialects.inner);
      const all = [...parsed.problems, ...inText(problems, parsed.output, chunk.bytes, chunk.position.characters)];
      return { ...parsed, output, counts, problems: all.sort((a, b) => a.line - b.line) };
    },
    remarks: (counts, dialects) => [
      ...(dialects.text ? parser.remarks(counts, dialects.text).filter(({ warning }) => warning) : []),
      ...inner.remarks(counts, dialects.inner),
    ],
  };
}
