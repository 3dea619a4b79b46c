import { InputError } from "../../base/problem.js";
import { guessFormat } from "../sniff.js";
import { PREAMBLE_BYTES } from "./boundaries.js";
import { CORENLP, EIGHT_COLUMNS, type Layout, LINGUAKIT, layoutOf, TEN_COLUMNS } from "./layout.js";
import { looksParsed } from "./sniff.js";

const COLUMNS_COMMENT = /^#\s*global\.columns\s*=(.*)/is;
const NOT_A_WORD = /^(?:\s*$|#|<[^\t]*>\s*$)/;
const OTHER_SEPARATOR = /^1(?:-\d+)?([ ,;|])(?:[^ ,;|]*[ ,;|]+){5}.*(?:\b\d+|_)\1+\S/;
const SEPARATOR_NAMES: Readonly<Record<string, string>> = {
  " ": "spaces",
  ",": "commas",
  ";": "semicolons",
  "|": "bars",
};

const isHead = (cell = ""): boolean => /^(?:\d+|_)\s*$/.test(cell);

function cellsOf(line: string): string[] {
  const cells = line.split("\t");
  while (cells.length !== TEN_COLUMNS.columns && cells.at(-1)?.trim() === "") cells.pop();
  return cells;
}

function layoutOfLine(cells: readonly string[]): Layout | undefined {
  if (cells.length === TEN_COLUMNS.columns) return TEN_COLUMNS;
  if (
    isHead(cells[LINGUAKIT.head]) &&
    cells[LINGUAKIT.feats]?.startsWith("<") &&
    !/^\d/.test(cells[LINGUAKIT.deprel])
  ) {
    return { ...LINGUAKIT, columns: cells.length };
  }
  return [CORENLP, EIGHT_COLUMNS].find(({ columns, head }) => cells.length === columns && isHead(cells[head]));
}

function notConll(line: string): string {
  const separator = SEPARATOR_NAMES[OTHER_SEPARATOR.exec(line.slice(0, 2000))?.[1] ?? ""];
  if (separator) return `The columns are separated by ${separator}, but CoNLL needs tabs. Save the file with tabs.`;
  return "This is not CoNLL: no line has a word in tab-separated columns. If it is raw text, pass --text.";
}

function unknownColumns(rows: readonly string[][]): string {
  if (rows.every((cells) => !cells.slice(1).some((cell) => /^\d+\s*$/.test(cell)))) {
    return "No column holds a dependency parse. Parse the text first, as with `tripla parse`, or pass raw text with --text.";
  }
  return (
    `These ${rows[0].length} columns are in no known layout: CoNLL-U and CoNLL-X have 10, FreeLing and LinguaKit 8, ` +
    'CoreNLP 7. Name them in a first line such as "# global.columns = ID FORM UPOS HEAD DEPREL", or in a --scheme file.'
  );
}

/** A file's layout, from its `global.columns` or else from its first sentence. Throws if it is not CoNLL. */
export function findLayout(bytes: Uint8Array): Layout {
  const start = new TextDecoder().decode(bytes.subarray(0, PREAMBLE_BYTES));
  const format = guessFormat(start);
  if (format !== undefined && !looksParsed(start)) {
    throw new InputError(`This is not CoNLL. It looks like ${format.toUpperCase()}, which --from ${format} reads.`, {
      line: 1,
    });
  }
  const lines = start.split("\n");
  if (/\r[12]\t/.test(lines[0]))
    throw new InputError("The lines end in CR alone. Save the file with LF or CRLF.", { line: 1 });
  const rows: string[][] = [];
  let first = -1;
  for (const [index, line] of lines.entries()) {
    if (rows.length > 0 && (NOT_A_WORD.test(line) || line.startsWith("1\t"))) break;
    const named = COLUMNS_COMMENT.exec(line)?.[1];
    if (named !== undefined) return layoutOf(named.trim().split(/\s+/), undefined, index + 1);
    if (NOT_A_WORD.test(line) || !line.trim().includes("\t")) continue;
    if (rows.push(cellsOf(line)) === 1) first = index;
  }

  if (rows.length === 0) {
    const stray = lines.findIndex((line) => !NOT_A_WORD.test(line));
    if (stray < 0 && (bytes.length === 0 || bytes.length > PREAMBLE_BYTES)) return TEN_COLUMNS;
    if (stray < 0)
      throw new InputError("There are only comments or tags, and no sentence. Check the step that wrote them.");
    const line = lines.findIndex((text) => OTHER_SEPARATOR.test(text.slice(0, 2000)));
    const at = line < 0 ? stray : line;
    throw new InputError(notConll(lines[at]), { line: at + 1 });
  }
  // One damaged line must not decide for the whole file.
  const layouts = rows.map(layoutOfLine);
  const layout = layouts.includes(TEN_COLUMNS) ? TEN_COLUMNS : layouts.find(Boolean);
  if (layout !== undefined) return layout;
  // Further columns, as in PARSEME's files, or the last one cut off.
  const { head, deprel } = TEN_COLUMNS;
  if (rows.every((cells) => isHead(cells[head]) && /^\D/.test(cells[deprel] ?? "")) && rows[0].length < 14) {
    const columns = rows[0].length;
    return columns < TEN_COLUMNS.columns ? TEN_COLUMNS : { ...TEN_COLUMNS, title: `${columns} columns`, columns };
  }
  throw new InputError(unknownColumns(rows), { line: first + 1 });
}
