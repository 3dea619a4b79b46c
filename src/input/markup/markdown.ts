import { decodeHTMLStrict } from "entities/decode";
import { InputError } from "../../base/problem.js";
import type { OpenReader } from "../formats.js";
import { HtmlWalker } from "./html.js";
import { forEachBlock, type MarkdownNode, type Refuse } from "./markdown-tree.js";
import { isNameInCode, OMISSION, VisibleText } from "./visible-text.js";

/** The most characters in a file. It is read whole, since a link may be defined after its use. */
export const MAX_LENGTH = 64 << 20;

const FRONT_MATTER =
  /^\s*(---|\+\+\+)[ \t]*\r?\n(?=\s*(?:#.*\r?\n\s*){0,20}[\w"-]+ ?[:=])([\s\S]{0,65536}?)\n(?:\1|\.\.\.)[ \t]*(?=\r?\n|$)/;
const DATE = /^date[ \t]*[:=][ \t]*["']?([^"'\r\n#]*)/im;
const PROSE = /^(?:Paragraph|Task|TableCell|(?:ATX|Setext)Heading\d)$/;
const HTML_BLOCKS = /^(?:HTMLBlock|CommentBlock)$/;
/** "[^1]: " opens the text of a footnote, and "[!NOTE]" that of an alert. */
const LABEL = /^\[(?:\^[^\]\s]{1,30}\]:|![A-Z]{1,12}\])\s*/;

const labelOf = (text: string): string => text.trim().replace(/\s+/g, " ").toLowerCase();

/** Passes on the prose of a Markdown text. HTML within it decides what is hidden, so all goes through one walker. */
class MarkdownWalker {
  private readonly source: string;
  private readonly visible: VisibleText;
  private readonly html: HtmlWalker;
  private readonly defined: Set<string>;
  private hasTags = false;

  constructor(source: string, visible: VisibleText, html: HtmlWalker) {
    this.source = source;
    this.visible = visible;
    this.html = html;
    this.defined = new Set(
      Array.from(source.matchAll(/^ {0,3}\[([^\]^\n]{1,200})\]:/gm), (match) => labelOf(match[1])),
    );
  }

  block(node: MarkdownNode): void {
    if (HTML_BLOCKS.test(node.name)) this.html.write(this.textOf(node), node.from);
    else if (PROSE.test(node.name)) {
      this.visible.separate("\n\n");
      this.inline(node, node.from + (LABEL.exec(this.textOf(node))?.[0].length ?? 0), node.to);
      // A tag that is left open, as in "List<String>", ends with its block.
      if (this.hasTags) this.html.write("</markdown>", node.to);
      this.hasTags = false;
      this.visible.separate("\n\n");
    }
  }

  /** The text of a node from `from` to `to`, with what its children there show. */
  private inline(node: MarkdownNode, from: number, to: number): void {
    let at = from;
    for (const child of node.children) {
      if (child.from < from || child.from >= to) continue;
      this.copy(at, child.from);
      this.span(child);
      at = child.to;
    }
    this.copy(at, to);
  }

  private span(node: MarkdownNode): void {
    const { name, from, to, children } = node;
    if (name === "Emphasis" || name === "StrongEmphasis") this.inline(node, from, to);
    else if (name === "Link") this.link(node);
    else if (name === "Escape") this.html.text(this.source[to - 1], { start: from, end: to }, false);
    else if (name === "Entity") this.html.text(decodeHTMLStrict(this.textOf(node)), { start: from, end: to }, false);
    else if (name === "HardBreak") this.visible.separate("\n");
    else if (name === "Autolink") this.copy(from + 1, to - 1);
    else if (name === "InlineCode") {
      const [start, end] = [children[0].to, children[children.length - 1].from];
      if (isNameInCode(this.source.slice(start, end))) this.copy(start, end);
      else this.html.text(OMISSION, { start: from, end: to }, false);
    } else if (name === "HTMLTag") {
      if (!this.hasTags) this.html.write("<markdown>", from);
      this.hasTags = true;
      this.html.write(this.textOf(node), from);
    }
  }

  /** Brackets that lead nowhere are text, and so are those of a footnote's number, which goes with them later. */
  private link(node: MarkdownNode): void {
    const [open, close, target] = node.children.filter(({ name }) => name === "LinkMark");
    const text = this.source.slice(open.to, close.from);
    const label = node.children.find(({ name }) => name === "LinkLabel");
    const name = label === undefined || label.to - label.from === 2 ? text : this.textOf(label).slice(1, -1);
    const isLink =
      target !== undefined || (this.defined.has(labelOf(name)) && (label !== undefined || !/^\d+$/.test(text)));
    if (!isLink) this.copy(open.from, open.to);
    this.inline(node, open.to, close.from);
    if (!isLink) this.copy(close.from, node.to);
  }

  private copy(start: number, end: number): void {
    if (end > start) this.html.text(this.source.slice(start, end), { start, end }, true);
  }

  private textOf({ from, to }: MarkdownNode): string {
    return this.source.slice(from, to);
  }
}

export const readMarkdown: OpenReader = (options, sink) => {
  const { file } = options;
  const visible = new VisibleText(options, sink);
  let source = "";
  return {
    push(text) {
      source += text;
      visible.source.add(text);
      if (source.length <= MAX_LENGTH) return;
      throw new InputError(`This Markdown is longer than the limit of ${MAX_LENGTH >> 20} million characters.`, {
        file,
      });
    },
    pause() {},
    end() {
      const [matter = "", , fields = ""] = FRONT_MATTER.exec(source) ?? [];
      const date = DATE.exec(fields);
      if (date !== null) visible.setDate(date[1].trim(), matter.indexOf(fields) + date.index);
      const html = new HtmlWalker(file, visible);
      const walker = new MarkdownWalker(source, visible, html);
      const refuse: Refuse = (offset, reason) => {
        throw new InputError(reason, { file, line: visible.lineAt(offset) });
      };
      forEachBlock(source, matter.length, (block) => walker.block(block), refuse);
      html.end();
      visible.end();
    },
  };
};
