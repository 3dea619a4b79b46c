// The files of ../shared/data that confidence is trained on. Each name starts with its language.
import { readData, readRecords } from "../parsers/rows.js";

/** The text behind each file of `corpora/judged`. */
export const SOURCES: Readonly<Record<string, string>> = {
  "pt-br-news": "documents/text/ntrex/pt-br.jsonl.gz",
  "pt-pt-news": "documents/text/ntrex/pt-pt.jsonl.gz",
  "pt-wikipedia": "entities/unlabelled/wikipedia.txt.gz",
  "pt-technical": "treebanks/pt_petrogold/dev.conllu.gz",
  "pt-legal": "entities/lener-br/train.conll",
  "en-news": "documents/text/ntrex/en.jsonl.gz",
  "en-wikipedia": "documents/text/wikipedia/en.jsonl.gz",
  "es-news": "documents/text/ntrex/es.jsonl.gz",
  "es-wikipedia": "documents/text/squad-es/es.jsonl.gz",
  "gl-news": "documents/text/ntrex/gl.jsonl.gz",
  "gl-technical": "documents/syntax/gl-ctg-tags/dev.tsv.gz",
};

/** Trees that no shipped parser was trained on. */
export const TREEBANKS: Readonly<Record<string, string>> = {
  "pt-bosque": "treebanks/pt_bosque/dev.conllu.gz",
  "pt-porttinari": "treebanks/pt_porttinari/dev.conllu.gz",
  "en-ewt": "treebanks/en_ewt/dev.conllu.gz",
};

/** A sentence that has a token on each line. The Galician corpus joins the words of an expression with `#`. */
function joined(sentence: string): string {
  const tokens = sentence.split("\n").map((line) => line.split(/[ \t]/)[0]);
  return tokens
    .join(" ")
    .replaceAll("#", " ")
    .replace(/ (?=[,.;:)\]])|(?<=[([]) /g, "");
}

/** The text of each record, line or sentence of a file. */
export function documentsOf(file: string): string[] {
  if (file.includes(".jsonl")) return readRecords<{ text: string }>(file).map(({ text }) => text);
  const content = readData(file);
  if (file.includes(".txt")) return content.split("\n");
  if (file.includes(".conllu")) return content.match(/(?<=^# text = ).*/gm) ?? [];
  return content.replaceAll("\r", "").trim().split(/\n\n+/).map(joined);
}
