import { parser, Strikethrough, Table, TaskList } from "@lezer/markdown";
import { Milestones } from "../source-index.js";

/** A piece of Markdown, by its name in `@lezer/markdown` and its offsets in the source. */
export interface MarkdownNode {
  readonly name: string;
  readonly from: number;
  to: number;
  readonly children: MarkdownNode[];
}

/** How deep quotations and lists may nest, and how many marks of emphasis, links and code one block may have. */
export const MAX_DEPTH = 100;
export const MAX_MARKS = 5000;

const MARKDOWN = parser.configure([Table, Strikethrough, TaskList]);
const CONTAINERS = new Set("Document Blockquote BulletList OrderedList ListItem Table TableHeader TableRow".split(" "));
const TOO_DEEP = new RegExp(`^(?:[ \\t]*(?:>|[-+*][ \\t]|\\d{1,9}[.)][ \\t])){${MAX_DEPTH + 1}}`, "m");
/** A mark within a line, or what ends a block: a blank line, an item of a list, or a row of a table. */
const MARK = /\*+|_+|`+|[[\]<~]|\n[ \t>]*(?=\r?\n|[-+*] |\d{1,9}[.)] |\|)/g;

/** The offset and the cause of a breach of a limit. The parser's time grows with the square of these counts. */
export function findExcess(source: string): { offset: number; reason: string } | undefined {
  const deep = TOO_DEEP.exec(source);
  if (deep !== null) {
    return { offset: deep.index, reason: `Quotations and lists nest deeper than the limit of ${MAX_DEPTH}.` };
  }
  let marks = 0;
  for (const { index, 0: mark } of source.matchAll(MARK)) {
    marks = mark[0] === "\n" ? 0 : marks + mark.length;
    if (marks > MAX_MARKS) {
      return { offset: index, reason: `This block has more than the limit of ${MAX_MARKS} marks of Markdown.` };
    }
  }
  return undefined;
}

/** Calls `visit` with each block from `start` on that holds no further blocks. */
export function forEachBlock(source: string, start: number, visit: (block: MarkdownNode) => void): void {
  // The parser knows only line feeds, so its offsets lack the returns before them.
  const returns = new Milestones();
  let removed = 0;
  const body = source.slice(start).replace(/\r\n?/g, (ending, at: number) => {
    if (ending.length === 2) returns.add(at - removed++);
    return "\n";
  });
  const inSource = (offset: number): number => start + offset + returns.countBelow(offset);
  const open: MarkdownNode[] = [];
  MARKDOWN.parse(body).iterate({
    enter({ name, from }) {
      if (CONTAINERS.has(name)) return;
      const node = { name, from: inSource(from), to: 0, children: [] };
      open.at(-1)?.children.push(node);
      open.push(node);
    },
    leave({ to }) {
      const node = open.pop();
      if (node === undefined) return;
      node.to = inSource(to);
      if (open.length === 0) visit(node);
    },
  });
}
