import { SPACE } from "../input/text/tokeniser.js";
import type { Analysis } from "../syntax/parser/parser.js";
import type { ParsedSentence } from "../syntax/parser/text-parser.js";

const ESCAPES: Record<string, string> = { " ": "\\s", "\t": "\\t", "\r": "\\r", "\n": "\\n" };
const ODD_SPACE = new RegExp(`(?![ \\u00a0])[${SPACE}]`, "g");

const escaped = (spaces: string): string =>
  spaces.replace(
    /./gs,
    (space) => ESCAPES[space] ?? `\\u${space.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`,
  );

function spacesAfter(text: string, from: number, to: number): string {
  if (to === from) return "SpaceAfter=No";
  return to === from + 1 && text[from] === " " ? "_" : `SpacesAfter=${escaped(text.slice(from, to))}`;
}

/** A wrapped line is joined with one space. All else keeps its length, so that a place in it is a place in the document. */
function onOneLine(text: string): string {
  if (text.search(ODD_SPACE) < 0) return text;
  const lines = text.split(/[\r\n]+/).map((line) => line.replace(ODD_SPACE, " ").trim());
  return lines.join(" ");
}

function wordLine(id: number, form: string, { lemma, upos, features, head, label }: Analysis, misc: string): string {
  // The network sees one spelling of each mark, which is no lemma for the others.
  return `${id}\t${form}\t${upos === "PUNCT" ? form : lemma}\t${upos}\t_\t${features}\t${head}\t${label}\t_\t${misc}\n`;
}

export interface Setting {
  readonly id: string;
  /** Of its first character in the document, in code points. */
  readonly offset: number;
  /** The stretch of `text` that it accounts for, with the white space before and after it. */
  readonly from: number;
  readonly to: number;
}

/** One sentence in CoNLL-U. MISC records all white space, so the text can be rebuilt exactly. */
export function writeSentence(
  text: string,
  { tokens, splits, words }: ParsedSentence,
  { id, offset, from, to }: Setting,
): string {
  const { start } = tokens[0];
  let out = `# sent_id = ${id}\n# offset = ${offset}\n# text = ${onOneLine(text.slice(start, tokens[tokens.length - 1].end))}\n`;
  let word = 0;
  for (let i = 0; i < tokens.length; i++) {
    const { form, end } = tokens[i];
    let misc = spacesAfter(text, end, i + 1 < tokens.length ? tokens[i + 1].start : to);
    if (i === 0 && from < start)
      misc = `${misc === "_" ? "" : `${misc}|`}SpacesBefore=${escaped(text.slice(from, start))}`;
    const parts = splits[i];
    if (parts === undefined) {
      out += wordLine(word + 1, form, words[word++], misc);
      continue;
    }
    out += `${word + 1}-${word + parts.length}\t${form}\t_\t_\t_\t_\t_\t_\t_\t${misc}\n`;
    for (const part of parts) out += wordLine(word + 1, part, words[word++], "_");
  }
  return `${out}\n`;
}
