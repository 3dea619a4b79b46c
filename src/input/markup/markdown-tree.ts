import { type InlineParser, parser, Strikethrough, Table, TaskList } from "@lezer/markdown";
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
const TOO_DEEP = new RegExp(
  `^ {${4 * MAX_DEPTH},}[-+*\\d]|^(?:[ \\t]*(?:>|[-+*][ \\t]|\\d{1,9}[.)][ \\t])){${MAX_DEPTH + 1}}`,
  "m",
);
/** What may begin or end anything within a block. */
const MARK = /[\\&`<*_[\]!~]| [ \n]/g;
const PAIRED_MARK = /[`<*_[\]~]/g;

export type Refuse = (offset: number, reason: string) => never;

/**
 * Takes the parser straight to the next mark, sparing it a call of every rule at every letter. It also refuses a
 * block with too many marks, since the time to pair them grows with the square of their number.
 */
const plainText = (refuse: Refuse): InlineParser => ({
  name: "PlainText",
  before: "Escape",
  parse({ text, offset }, _next, position) {
    if (position === offset && text.length > MAX_MARKS && (text.match(PAIRED_MARK)?.length ?? 0) > MAX_MARKS) {
      refuse(offset, `This block has more than the limit of ${MAX_MARKS} marks of Markdown.`);
    }
    MARK.lastIndex = position - offset;
    const next = offset + (MARK.exec(text)?.index ?? text.length);
    return next > position ? next : -1;
  },
});

/** Calls `visit` with each block from `start` on that holds no further blocks. */
export function forEachBlock(
  source: string,
  start: number,
  visit: (block: MarkdownNode) => void,
  refuse: Refuse,
): void {
  // The parser knows only line feeds, so its offsets lack the returns before them.
  const returns = new Milestones();
  let removed = 0;
  const body = source.slice(start).replace(/\r\n?/g, (ending, at: number) => {
    if (ending.length === 2) returns.add(at - removed++);
    return "\n";
  });
  const inSource = (offset: number): number => start + offset + returns.countBelow(offset);
  const deep = TOO_DEEP.exec(body);
  if (deep !== null) refuse(inSource(deep.index), `Quotations and lists nest deeper than the limit of ${MAX_DEPTH}.`);
  const parseInline = [plainText((offset, reason) => refuse(inSource(offset), reason))];
  const open: MarkdownNode[] = [];
  MARKDOWN.configure({ parseInline })
    .parse(body)
    .iterate({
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
