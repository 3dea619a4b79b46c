import { ABSENT } from "../../input/conll/layout.js";
import type { Analysis, TreeSentence } from "../../syntax/parsed.js";
import { PORTUGUESE, type TokenDocument } from "../excerpt.js";
import type { Span } from "../mention.js";
import type { TokenTree } from "../token-tree.js";
import { listedDocument } from "./documents.js";
import type { TokenList } from "./text.js";

interface WrittenSentence extends TokenList {
  /** For each word of the parse, counted from 1, its tokens. "de" and "o" share "do"; "Rui_Costa" has two. */
  readonly tokensOf: readonly Span[];
}

function writtenSentence({ tree: { sentence }, surface }: TreeSentence, withTags: boolean): WrittenSentence {
  const text = surface.text();
  const { bytes } = surface;
  const forms: string[] = [];
  const starts: number[] = [];
  const tags: string[] = [];
  const tokensOf: Span[] = [{ start: 0, end: 0 }];
  let at = surface.start;
  let units = 0;
  const unitsTo = (end: number): number => {
    // A character of four bytes takes two UTF-16 units.
    for (; at < end; at++) if ((bytes[at] & 0xc0) !== 0x80) units += bytes[at] >= 0xf0 ? 2 : 1;
    return units;
  };
  const tagged = withTags && sentence.layout.upos !== ABSENT;
  for (let word = 1; word <= sentence.length; word++) {
    const first = surface.startOf(word) < at ? tokensOf[word - 1].end - 1 : forms.length;
    let start = unitsTo(surface.startOf(word));
    for (const form of text.slice(start, unitsTo(surface.endOf(word))).split(" ")) {
      if (form !== "") {
        forms.push(form);
        starts.push(start);
        if (tagged) tags.push(sentence.field(word, sentence.layout.upos));
      }
      start += form.length + 1;
    }
    tokensOf.push({ start: first, end: forms.length });
  }
  return { forms, written: { text, starts }, tags: tagged ? tags : undefined, tokensOf };
}

/** Sentences with trees as tokens, and the tree of each. Their surfaces must be up to date. */
export function documentOfTrees<Sentence extends TreeSentence>(
  parsed: Analysis<Sentence>,
  withTags: boolean,
): { part: TokenDocument; trees: TokenTree<Sentence>[] } {
  const written = parsed.sentences.map((sentence) => {
    const { tree } = sentence;
    return {
      ...writtenSentence(sentence, withTags),
      id: tree.sentence.id(),
      language: tree.words.language.code === "und" ? PORTUGUESE : tree.words.language.code,
    };
  });
  const part = listedDocument(parsed, written);
  const trees = parsed.sentences.map((sentence, i) => {
    const base = part.sentences[i].start;
    return {
      sentence,
      tokensOf: written[i].tokensOf.map(({ start, end }) => ({ start: base + start, end: base + end })),
    };
  });
  return { part, trees };
}
