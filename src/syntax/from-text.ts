import { Table } from "../base/table.js";
import { layoutOf } from "../input/conll/layout.js";
import { Sentence } from "../input/conll/sentence.js";
import { locate } from "../input/source-map.js";
import { type DocumentParse, type SentenceParse, writtenText } from "./parse-documents.js";
import type { Analysis, Name, TreeSentence } from "./parsed.js";
import type { TreeReader } from "./tree/tree-reader.js";

/** The cells that a word has in the table. Its head goes straight into the sentence. */
const LAYOUT = layoutOf(["ID", "FORM", "LEMMA", "UPOS", "FEATS", "HEAD", "DEPREL", "MISC"], "the built-in parser's");

const encoder = new TextEncoder();

/** A line with the sentence's id and text, then one for each word, and one above the words of each contraction. */
function cellsOf(text: string, { parse, id }: SentenceParse): string {
  const { tokens, splits, words } = parse;
  let cells = `${id}\t${writtenText(text, parse)}\n`;
  for (let token = 0, word = 0; token < tokens.length; token++) {
    const { form, end } = tokens[token];
    const misc = tokens[token + 1]?.start === end ? "SpaceAfter=No" : "_";
    const parts = splits[token];
    if (parts !== undefined) cells += `_\t${form}\t_\t_\t_\t_\t_\t${misc}\n`;
    for (const part of parts ?? [form]) {
      const { lemma, upos, features, label } = words[word++];
      cells += `${word}\t${part}\t${upos === "PUNCT" ? part : lemma}\t${upos}\t${features}\t_\t${label}\t${misc}\n`;
    }
  }
  return cells;
}

/** A name's range counts the parser's words, of which the tree may have split a few. */
function inWordsOf(sentence: Sentence, name: Name): Name {
  let { first, last } = name;
  while (sentence.idOf(first) < name.first) first++;
  while (last < sentence.length && sentence.idOf(last + 1) <= name.last) last++;
  return first === name.first && last === name.last ? name : { ...name, first, last };
}

/** Makes sentences with trees from what the parser found. */
export class TextInput {
  private readonly trees: TreeReader;
  private readonly table = new Table();
  /** The next line of the table. */
  private line = 0;

  constructor(trees: TreeReader) {
    this.trees = trees;
  }

  /** The result holds until the next call. */
  read(parsed: DocumentParse): Analysis<TreeSentence> {
    const { file, id, date, opens, closes } = parsed.document;
    this.table.load(encoder.encode(parsed.sentences.map((sentence) => cellsOf(parsed.text, sentence)).join("")));
    this.line = 0;
    const sentences = parsed.sentences.flatMap((sentence) => this.treeSentence(parsed, sentence) ?? []);
    return { file, id, date, opens, closes, sentences };
  }

  private treeSentence({ document, base }: DocumentParse, found: SentenceParse): TreeSentence | undefined {
    const { table } = this;
    const { tokens, splits, words } = found.parse;
    const sentence = new Sentence(table, words.length);
    const heading = table.firstCell(this.line++);
    Object.assign(sentence.idComment, { start: table.start(heading), end: table.end(heading) });
    Object.assign(sentence.textComment, { start: table.start(heading + 1), end: table.end(heading + 1) });
    sentence.layout = LAYOUT;
    sentence.number = found.number;
    sentence.line = found.line;
    sentence.docId = document.id;
    sentence.opensParagraph = found.opensParagraph;
    sentence.offset = locate(document.map, tokens[0].start - base, tokens[0].end - base).start;

    /** For each of the parser's words, counted from 1, its token. */
    const tokenOf = sentence.column();
    for (let token = 0; token < tokens.length; token++) {
      const size = splits[token]?.length ?? 1;
      if (splits[token] !== undefined) sentence.addToken(table.firstCell(this.line++), sentence.length + size);
      for (let part = 0; part < size; part++) {
        sentence.addWord(table.firstCell(this.line++), words[sentence.length].head);
        tokenOf[sentence.length] = token;
      }
    }

    this.trees.expect(found.language);
    const grown = this.trees.grow(sentence);
    if (grown === undefined) return undefined;
    const tokenAt = (word: number): (typeof tokens)[number] => tokens[tokenOf[sentence.idOf(word)]];
    return {
      tree: grown.tree,
      surface: grown.surface,
      file: document.file,
      isFromText: true,
      opensParagraph: found.opensParagraph,
      unfinished: found.unfinished,
      names: found.parse.names.map((name) => inWordsOf(sentence, name)),
      doubts: found.parse.doubts,
      locate: (first, last) => locate(document.map, tokenAt(first).start - base, tokenAt(last).end - base),
    };
  }
}
