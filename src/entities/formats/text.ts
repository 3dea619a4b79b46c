import type { Range } from "../../base/range.js";
import { SentenceSplitter } from "../../input/text/sentences.js";
import { tokenRules } from "../../language/token-rules.js";
import { PORTUGUESE, type Tokenised } from "../excerpt.js";
import type { Span } from "../mention.js";

/** Lines of these lengths were wrapped, if this share of a text's breaks lie within a sentence, or it is too short to tell. */
const WRAPPED = { from: 55, to: 100, share: 0.25, sample: 400 };
/** A break after a word that may end a heading, and before a word that may start a sentence. */
const HEADING_END = /(?<![,;\s]|[^\p{L}](?:d[aeo]s?|e|em|[ao]s?))[ \t\r]{0,80}\n(?=[ \t]{0,80}[^\p{Ll}\s])/gu;

/** The stretches between the line breaks that no sentence crosses, so that a heading's last word joins no name. */
function blocksOf(text: string): Range[] {
  const blocks: Range[] = [];
  const count = (form: RegExp): number => text.match(form)?.length ?? 0;
  const wraps =
    count(/\p{L},?[ \r]?\n\p{Ll}/gu) >= WRAPPED.share * count(/\S[ \r]?\n\S/g) || text.length < WRAPPED.sample;
  let start = 0;
  for (const { index, 0: lineBreak } of text.matchAll(HEADING_END)) {
    const length = index - text.lastIndexOf("\n", index - 1) - 1;
    if (wraps && length >= WRAPPED.from && length <= WRAPPED.to) continue;
    blocks.push({ start, end: index });
    start = index + lineBreak.length;
  }
  return [...blocks, { start, end: text.length }];
}

/** Takes a text and, if it has them, its `<P>` elements, within which line breaks are only the layout of the XML. */
export type Tokenise = (text: string, paragraphs?: readonly Range[]) => Tokenised;

/** Cuts the text of HAREM documents and of training sets into tokens and sentences. */
export function haremTokeniser(language: string = PORTUGUESE): Tokenise {
  const splitter = new SentenceSplitter(tokenRules(language));
  return (text, paragraphs = []) => {
    const edges = [0, ...paragraphs.flatMap(({ start, end }) => [start, end]), text.length];
    const marked = paragraphs.length > 0;
    const blocks = marked ? edges.slice(1).map((end, i) => ({ start: edges[i], end })) : blocksOf(text);
    const flowing = marked ? text.replace(/[\r\n]/g, " ") : text;
    const starts: number[] = [];
    const ends: number[] = [];
    const sentences: Span[] = [];
    for (const block of blocks) {
      for (const { tokens } of splitter.split(flowing.slice(block.start, block.end))) {
        sentences.push({ start: starts.length, end: starts.length + tokens.length });
        for (const { start, end } of tokens) {
          starts.push(block.start + start);
          ends.push(block.start + end);
        }
      }
    }
    return { text, starts, ends, sentences };
  };
}

/** A sentence that came already cut into tokens. */
export interface TokenList {
  readonly forms: readonly string[];
  /** The sentence as written, if it is known. Otherwise spaces part the tokens. */
  readonly written?: { readonly text: string; readonly starts: readonly number[] };
  readonly tags?: readonly string[];
}

/** Sets sentences one to a line. */
export function joinSentences(lists: readonly TokenList[]): Tokenised {
  const starts: number[] = [];
  const ends: number[] = [];
  const sentences: Span[] = [];
  let text = "";
  for (const { forms, written } of lists) {
    sentences.push({ start: starts.length, end: starts.length + forms.length });
    for (const [i, form] of forms.entries()) {
      const start = written ? text.length + written.starts[i] : i === 0 ? text.length : ends[ends.length - 1] + 1;
      starts.push(start);
      ends.push(start + form.length);
    }
    text += `${written?.text ?? forms.join(" ")}\n`;
  }
  const tagged = lists.length > 0 && lists.every(({ tags }) => tags !== undefined);
  return { text, starts, ends, sentences, tags: tagged ? lists.flatMap(({ tags = [] }) => tags) : undefined };
}
