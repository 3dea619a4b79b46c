import { addUniversalNames, markName, properPhrases } from "./names.js";
import { type Row, readColumns, readTrees, type Sentence } from "./rows.js";
import { shortSentences } from "./shorten.js";

/** Universal NER marks people, places and organisations. Bosque's other proper nouns are the other names. */
export function bosque(split: "train" | "dev"): Sentence[] {
  const sentences = readTrees(`treebanks/pt_bosque/${split}.conllu.gz`);
  addUniversalNames(sentences, readColumns(`entities/uner/pt_bosque-ud-${split}.iob2`));
  const isOther = ({ name, upos }: Row) => name === "O" && upos === "PROPN";
  for (const words of sentences) {
    for (const phrase of properPhrases(words, isOther, /^(de|em|[oa]s?)$/)) {
      // A proper noun that touches a name is a title, or the kind of thing that is named.
      const next = words[words.indexOf(phrase[phrase.length - 1]) + 1];
      if (next?.name !== "B-PER" && phrase.every(({ name }) => name === "O")) markName(phrase, "MISC");
    }
  }
  return sentences;
}

export function portuguese(): Record<string, Sentence[]> {
  const main = bosque("train");
  return {
    main: [
      ...main,
      ...readTrees("treebanks/pt_petrogold/dev.conllu.gz"),
      ...shortSentences(main, { and: "e", dropsSubjects: true }),
    ],
    dev: bosque("dev"),
  };
}
