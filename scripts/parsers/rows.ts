// Sentences as plain rows that the scripts of this folder may edit.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { readTreebank } from "../../src/input/conll/treebank.js";

export interface Row {
  form: string;
  lemma: string;
  upos: string;
  features: string;
  /** Undefined for the root, and in a sentence with no tree. */
  head?: Row;
  label: string;
  spaceAfter: boolean;
  /** The token of several words that it is part of. Its words share this object. */
  token?: { form: string };
  /** `O`, `B-PER`, `I-LOC`...; undefined where it is not known. */
  name?: string;
  misc?: string;
}

export type Sentence = Row[];

export const row = (form: string, fields: Partial<Row> = {}): Row => ({
  form,
  lemma: "_",
  upos: "_",
  features: "_",
  label: "_",
  spaceAfter: true,
  ...fields,
});

/** The rows of a token, given its words if it has several. */
export function wordsOfToken(form: string, words: readonly string[] | undefined, fields: Partial<Row> = {}): Row[] {
  const token = words && { form };
  return (words ?? [form]).map((word) => row(word, { ...fields, token }));
}

export const relation = ({ label }: Row): string => label.split(":")[0];

export function readData(path: string): string {
  const bytes = readFileSync(join(import.meta.dirname, "../../../shared/data", path));
  return (path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
}

export const readRecords = <Record>(path: string): Record[] =>
  readData(path)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** The cells of each line of each sentence, in a file that has a token on each line. */
export const readColumns = (path: string): string[][][] =>
  readData(path)
    .trim()
    .split(/\n\s*\n/)
    .map((block) =>
      block
        .split("\n")
        .filter((line) => line.includes("\t"))
        .map((line) => line.split("\t")),
    );

export function readTrees(path: string): Sentence[] {
  return readTreebank(readData(path), path).map(({ tokens, words }) => {
    const rows = tokens.flatMap(({ form, spaceAfter, words }) => {
      const token = words.length > 1 ? { form } : undefined;
      return words.map((word) => row(word.form, { ...word, head: undefined, spaceAfter, token }));
    });
    for (const [i, { head }] of words.entries()) rows[i].head = rows[head - 1];
    return rows;
  });
}

export function copyOf(sentence: Sentence): Sentence {
  const copies = new Map(sentence.map((word) => [word, { ...word }]));
  for (const copy of copies.values()) copy.head &&= copies.get(copy.head);
  return [...copies.values()];
}

export function toConllu(sentences: readonly Sentence[]): string {
  const lines = sentences.flatMap((words) => [
    ...words.flatMap((word, i) => {
      const { form, lemma, upos, features, head, label, token, name } = word;
      const space = word.spaceAfter ? "" : "SpaceAfter=No";
      const misc = [name && `NER=${name}`, !token && space].filter(Boolean).join("|") || "_";
      const line = [
        i + 1,
        form,
        lemma,
        upos,
        "_",
        features,
        label === "_" ? "_" : words.indexOf(head as Row) + 1,
        label,
        "_",
        misc,
      ];
      if (!token || words[i - 1]?.token === token) return [line.join("\t")];
      const last = words.findLastIndex((other) => other.token === token);
      const spaceAfter = words[last].spaceAfter ? "_" : "SpaceAfter=No";
      return [`${i + 1}-${last + 1}\t${token.form}${"\t_".repeat(7)}\t${spaceAfter}`, line.join("\t")];
    }),
    "",
  ]);
  return `${lines.join("\n")}\n`;
}
