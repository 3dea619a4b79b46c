import { readFileSync } from "node:fs";
import { inProject } from "./command.js";

/** The sentences of a CoNLL-U text, each with the blank line that ends it. */
export const sentencesOf = (conllu: string) =>
  conllu
    .trim()
    .split("\n\n")
    .map((block) => `${block}\n\n`);

export const commentOf = (sentence: string, name: string) => sentence.match(new RegExp(`^# ${name} = (.*)$`, "m"))?.[1];

/** The expectations of `PATH.jsonl`, each with its `conllu`, `text` and `lang`. */
export function readCases(path: string) {
  const sentences = sentencesOf(readFileSync(`${path}.conllu`, "utf8"));
  const trees = new Map(sentences.map((sentence) => [commentOf(sentence, "sent_id"), sentence]));
  return readFileSync(`${path}.jsonl`, "utf8")
    .trim()
    .split("\n")
    .map((line) => {
      const expected = JSON.parse(line);
      const conllu = trees.get(expected.sent_id) ?? "";
      return { status: [], ...expected, conllu, text: commentOf(conllu, "text"), lang: expected.sent_id.slice(0, 2) };
    });
}

export const CHALLENGE = readCases(inProject("corpora/challenge"));
export const PHENOMENA = readCases(inProject("corpora/phenomena"));
export const CASES = [...CHALLENGE, ...PHENOMENA];

/** The parse of the sentence of our corpora that has this text. */
export function parseOf(text: string): string {
  const found = CASES.find((item) => item.text === text);
  if (!found) throw new Error(`No sentence of corpora/ reads: ${text}`);
  return found.conllu;
}

/** Expectations are compared without regard to case. */
export const keyOf = (fields) => fields.join(" | ").toLowerCase();

export const tripleKey = ({ arg1, rel, arg2 }) => keyOf([arg1, rel, arg2]);

export const assertedKeys = (triples) => triples.filter(({ status }) => status === "asserted").map(tripleKey);
