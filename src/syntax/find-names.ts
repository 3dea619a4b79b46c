import type { Analysis, TreeSentence } from "./parsed.js";
import type { TextParser } from "./parser/text-parser.js";

function formsOf({ tree: { sentence } }: TreeSentence): string[] {
  return Array.from({ length: sentence.length }, (_, index) => sentence.field(index + 1, sentence.layout.form));
}

/** Gives the sentences of a parse the names that the built-in parser finds in their words, where it has their language. */
export function withNames(
  document: Analysis<TreeSentence>,
  parserFor: (language: string) => TextParser | undefined,
): Analysis<TreeSentence> {
  const sentences = [...document.sentences];
  const languageOf = (index: number): string => sentences[index].tree.words.language.code;
  for (const language of new Set(sentences.map((_, index) => languageOf(index)))) {
    const indices = [...sentences.keys()].filter((index) => languageOf(index) === language);
    const found = parserFor(language)?.names(indices.map((index) => formsOf(sentences[index]))) ?? [];
    for (const [at, names] of found.entries()) sentences[indices[at]] = { ...sentences[indices[at]], names };
  }
  return { ...document, sentences };
}
