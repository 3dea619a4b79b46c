import type { Problem } from "../base/problem.js";

/** A file to score, as text that comes in pieces, so that a large one is never held whole. It can be read once. */
export interface Source {
  readonly name: string;
  readonly pieces: Iterable<string>;
}

export interface FileProblem extends Problem {
  readonly file: string;
}

/** Called for each row that cannot be used. Throwing stops the scoring. */
export type OnProblem = (problem: FileProblem) => void;

export interface Line {
  /** Counted from 1. */
  readonly number: number;
  readonly text: string;
}

export const textSource = (name: string, text: string): Source => ({ name, pieces: [text] });

export const wholeText = (source: Source): string => [...source.pieces].join("").replace(/^\uFEFF/, "");

/** Every line, without its ending (LF, CRLF or CR) or a byte order mark. */
export function* linesOf(source: Source): Generator<Line, void> {
  let number = 0;
  let open = "";
  let afterReturn = false;
  const line = (text: string): Line => ({ number: ++number, text: text[0] === "\uFEFF" ? text.slice(1) : text });
  for (const piece of source.pieces) {
    if (piece === "") continue;
    const texts = piece.split(piece.includes("\r") ? /\r*\n|\r/ : "\n");
    if (afterReturn && piece[0] === "\n") texts.shift();
    afterReturn = piece.endsWith("\r");
    texts[0] = open + texts[0];
    open = texts.pop() as string;
    for (const text of texts) yield line(text);
  }
  if (open !== "") yield line(open);
}

export const isBlank = (text: string): boolean => text.trim() === "";

/** The first `count` lines that are not blank, and all the lines, those included. */
export function peek(lines: Generator<Line, void>, count: number): { head: Line[]; all: Generator<Line, void> } {
  const seen: Line[] = [];
  const head: Line[] = [];
  while (head.length < count) {
    const { value } = lines.next();
    if (!value) break;
    seen.push(value);
    if (!isBlank(value.text)) head.push(value);
  }
  function* all(): Generator<Line, void> {
    yield* seen;
    yield* lines;
  }
  return { head, all: all() };
}

/** A piece of the user's text, short enough for a message. */
export const quoted = (text: string): string => JSON.stringify(text.length > 60 ? `${text.slice(0, 57)}...` : text);

export const swapped = (gold: string, sign: string): string =>
  `This file and ${gold} look swapped, since ${sign}. If they are, so are precision and recall.`;
