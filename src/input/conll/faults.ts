import type { Problem } from "../../base/problem.js";
import { MAX_WORDS } from "./sentence.js";

/** What can be wrong with a sentence. */
export type Fault =
  | { code: "column-count"; found: number; expected: number }
  | { code: "bad-id"; id: string; expected: number }
  | { code: "bad-range"; id: string; next: number }
  | { code: "unfinished-range"; last: number; words: number }
  | { code: "empty-form" }
  | { code: "bad-head"; head: string }
  | { code: "head-out-of-range"; head: number; words: number }
  | { code: "cycle"; word: number; isOwnHead: boolean }
  | { code: "early-restart" }
  | { code: "cut-off" }
  | { code: "too-many-words" }
  | { code: "stray-line" }
  | { code: "unparsed" }
  | { code: "unknown-labels"; labels: readonly string[] };

const quoted = (text: string): string => JSON.stringify(text.length > 30 ? `${text.slice(0, 30)}…` : text);

function cause(fault: Fault): string {
  switch (fault.code) {
    case "column-count":
      return `Expected ${fault.expected} tab-separated columns, but the line has ${fault.found}.`;
    case "bad-id":
      return `ID is ${quoted(fault.id)}, but word ${fault.expected} should come next.`;
    case "bad-range":
      return `The range ${quoted(fault.id)} must start at the next word, ${fault.next}, end after it, and overlap no other.`;
    case "unfinished-range":
      return `A multiword token runs to word ${fault.last}, but the sentence has ${fault.words} words.`;
    case "empty-form":
      return "FORM is empty.";
    case "bad-head":
      return `HEAD is ${quoted(fault.head)}, which is not a word's number.`;
    case "head-out-of-range":
      return `HEAD is ${fault.head}, but the sentence has ${fault.words} words.`;
    case "cycle":
      return `The heads form a cycle through word ${fault.word}.${fault.isOwnHead ? " It is its own head; a root has HEAD 0." : ""}`;
    case "early-restart":
      return "ID is 1 again, but the sentence's text has not ended.";
    case "cut-off":
      return "The words stop before the sentence's # text does. The file may have been cut off.";
    case "too-many-words":
      return `The sentence has more than ${MAX_WORDS} words, which is the limit.`;
    case "stray-line":
      return "This line is no comment, and has no tab-separated columns.";
    case "unparsed":
      return "The words have no dependency parse: every HEAD is _ or 0. Run a parser on them, or pass the raw text with --text.";
    case "unknown-labels":
      return `Most labels are unknown (${fault.labels.slice(0, 6).map(quoted).join(", ")}). Name the right scheme with --scheme, or give it a file that maps them (see docs/formats.md).`;
  }
}

export function problemOf(fault: Fault, line: number): Problem {
  const problem = { code: fault.code, line, message: cause(fault), skipped: true };
  return fault.code === "stray-line" ? { ...problem, unit: "Line" } : problem;
}
