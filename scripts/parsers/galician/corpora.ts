// The Galician corpora that have tags or names but no trees.
import { tokenRules } from "../../../src/language/token-rules.js";
import { WordSplitter } from "../../../src/syntax/parser/multiword.js";
import { type Row, readColumns, type Sentence, wordsOfToken } from "../rows.js";

const PARTS: Record<string, string> = {
  NC: "NOUN",
  NP: "PROPN",
  A0: "ADJ",
  R0: "ADV",
  CC: "CCONJ",
  S: "ADP",
  GF: "DET",
  GM: "DET",
  P1: "PRON",
  P3: "PRON",
  MC: "NUM",
  Z: "NUM",
};
/** The corpus does not say whether these are auxiliaries. */
const MAY_BE_AUXILIARY = /^(ser|estar|ter|haber|poder|deber|ir|vir)$/;
const TENSES: Record<string, string> = {
  IP: "Ind Pres",
  IS: "Ind Past",
  II: "Ind Imp",
  IF: "Ind Fut",
  IA: "Ind Pqp",
  SP: "Sub Pres",
};
const VERB_FORMS: Record<string, string> = { N: "VerbForm=Inf", X: "VerbForm=Ger" };

function featuresOf(tag: string): string {
  const number = (letter: string) => `Number=${letter === "S" ? "Sing" : "Plur"}`;
  if (/^(NC|A0)[MF][SP]/.test(tag)) return `Gender=${tag[2] === "M" ? "Masc" : "Fem"}|${number(tag[3])}`;
  if (tag[0] !== "V") return "_";
  const [mood, tense] = TENSES[tag.slice(1, 3)]?.split(" ") ?? [];
  return mood
    ? `Mood=${mood}|${number(tag[4])}|Person=${tag[3]}|Tense=${tense}|VerbForm=Fin`
    : (VERB_FORMS[tag[1]] ?? "_");
}

/** The words of each line of a sentence. `#` joins the tokens of a fixed phrase. */
function wordsOfLines(lines: readonly string[][], splitter: WordSplitter): Row[][] {
  return lines.map(([text], i) =>
    text
      .split("#")
      .filter(Boolean)
      .flatMap((form) => wordsOfToken(form, splitter.split(form, lines[i - 1]?.[0] ?? "", lines[i + 1]?.[0] ?? ""))),
  );
}

export function readCorpora(): { tagged: Sentence[]; named: Sentence[] } {
  const technical = readColumns("documents/syntax/gl-ctg-tags/train.tsv.gz");
  const rules = tokenRules("gl");
  // A word is one that is never a verb, or a verb that does not look as if it had pronouns.
  const eager = new WordSplitter(rules, () => false);
  const mayHavePronoun = (form: string) =>
    eager.split(form, "", "") !== undefined ||
    /[áéíóú].*[^ií](me|nos|[oa]s?|se)$|[aei]l[oa]s?$|[ui]n[oa]s?$|(lles?|r[mnts](e|os)|^(dá|ve)se)$/.test(form);
  const known = new Set(
    technical.flat().flatMap(([form, tag, lemma]) => {
      const lower = form.toLowerCase();
      if (tag[0] !== "V") return [lower];
      return mayHavePronoun(lower) && !/l[aei]r$|uír$/.test(lemma) ? [lemma] : [lower, lemma];
    }),
  );
  const splitter = new WordSplitter(rules, (word) => known.has(word));

  const tagged = technical.map((lines) =>
    wordsOfLines(lines, splitter).flatMap((words, i) => {
      const [form, tag, lemma] = lines[i];
      const isVerb = tag[0] === "V";
      if (form.includes("#") || (words.length > 1 && !isVerb) || words.length === 0) return words;
      // UD calls many participles adjectives.
      const upos = isVerb
        ? MAY_BE_AUXILIARY.test(lemma) || tag[1] === "P"
          ? "_"
          : "VERB"
        : /^F[cpdxe]/.test(tag)
          ? "PUNCT"
          : (PARTS[tag.slice(0, 2)] ?? "_");
      const isLemmatised = /^(NOUN|VERB|ADJ)$/.test(upos);
      Object.assign(words[0], { upos, features: featuresOf(tag), lemma: isLemmatised ? lemma.toLowerCase() : "_" });
      return words;
    }),
  );
  const named = readColumns("documents/names/gl-sli/train.tsv.gz").map((lines) =>
    wordsOfLines(lines, splitter).flatMap((words, i) => {
      const tag = lines[i][1];
      // In "da Coruña", the name starts at the article.
      const first = tag[0] === "B" && words[0]?.token ? 1 : 0;
      for (const [place, word] of words.entries())
        word.name = place < first ? "O" : place === first ? tag : tag.replace("B-", "I-");
      return words;
    }),
  );
  const usable = (words: Sentence) => words.length > 0 && words.every(({ form }) => form.trim() !== "");
  return { tagged: tagged.filter(usable), named: named.filter(usable) };
}
