import { readdirSync, readFileSync } from "node:fs";
import { extract } from "../../src/index.js";
import { inProject } from "./command.js";
import { written as writtenBy } from "./tasks.js";

/** The files of corpora/dialects: three sentences in Portuguese and three in English, as each parser writes them. */
export const DIALECTS = readdirSync(inProject("corpora/dialects")).filter((name) => name.includes(".conll"));
export const dialect = (name: string) => readFileSync(inProject(`corpora/dialects/${name}`), "utf8");

/** CoNLL-U from words written `form/tag/head/label`, then `/lemma/feats` if needed. */
export function parse(words: string) {
  const lines = words.split(" ").map((word, index) => {
    const [form, tag, head, label, lemma = "_", feats = "_"] = word.split("/");
    return [index + 1, form, lemma, tag, tag, feats, head, label, "_", "_"].join("\t");
  });
  return `${lines.join("\n")}\n\n`;
}

export const factOf = ({ arg1, rel, arg2, status }) =>
  `${arg1} | ${rel} | ${arg2}${status === "asserted" ? "" : ` (${status})`}`;
export const factsOf = (text: string, options = {}) => extract(text, { strict: true, ...options }).map(factOf);

export function problemsOf(text: string, options = {}) {
  const problems = [];
  extract(text, { ...options, onProblem: ({ line, code }) => problems.push(`${line} ${code}`) });
  return problems;
}

/** What the command would write and remark for a file. */
export const written = (text: string, options = {}, file = "news.conllu") => writtenBy("extract", text, options, file);
