import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SentenceSplitter } from "../../src/input/text/sentences.js";
import { tokenRules } from "../../src/language/token-rules.js";
import { WordSplitter } from "../../src/syntax/parser/multiword.js";
import { addUniversalNames, markName } from "./names.js";
import { type Row, readColumns, readRecords, readTrees, relation, row, type Sentence, wordsOfToken } from "./rows.js";
import { shortSentences } from "./shorten.js";

const CLASSES: Record<string, string> = {
  ...{
    PERSON: "PER",
    ORG: "ORG",
    GPE: "LOC",
    LOC: "LOC",
    FAC: "LOC",
    PRODUCT: "MISC",
    EVENT: "MISC",
    WORK_OF_ART: "MISC",
    LAW: "MISC",
  },
  ...{ person: "PER", organization: "ORG", place: "LOC", PER: "PER", MISC: "MISC" },
};
const DATE =
  /^((mon|tues|wednes|thurs|fri|satur|sun)days?|january|february|march|april|may|june|july|august|september|october|november|december|jan|feb|aug|sept?|oct|nov|dec)\.?$/i;
const TITLE =
  /^(mr|mrs|ms|miss|dr|prof|professor|sir|lord|lady|president|king|queen|prince|princess|pope|senator|sen|governor|gov|general|gen|minister|prime|secretary|judge|justice|captain|rev|chief|mayor|vice|emperor)\.?$/i;

const isProper = ({ upos, form }: Row): boolean => upos === "PROPN" && !DATE.test(form);
const isCapitalised = ({ form }: Row): boolean => /^\p{Lu}/u.test(form);

/** Marks a name without its article, title or possessive. */
function markBare(words: readonly Row[], nameClass: string): void {
  const isOutside = ({ form }: Row) => /^(the|a|an|['’]s?|[^\p{L}\d]+)$/iu.test(form);
  const first = words.findIndex((word) => !isOutside(word) && !(nameClass === "PER" && TITLE.test(word.form)));
  if (first >= 0) markName(words.slice(first, words.findLastIndex((word) => !isOutside(word)) + 1), nameClass);
}

/** Proper nouns may be names that nobody marked. */
function leaveDoubtsOpen(words: Sentence): void {
  for (const word of words) word.name ??= isProper(word) && !TITLE.test(word.form) ? undefined : "O";
}

/** spaCy's names, where EWT's own tags and tree agree that they are names. */
function ewt(folder: string): Sentence[] {
  const sentences = readTrees("treebanks/en_ewt/train.conllu.gz");
  const lines = readFileSync(join(folder, "ewt-classes.txt"), "utf8").split("\n");
  for (const [index, words] of sentences.entries()) {
    const tags = lines[index].split(" ");
    for (const [first, tag] of tags.entries()) {
      const nameClass = tag[0] === "B" && CLASSES[tag.slice(2)];
      if (!nameClass) continue;
      let end = first + 1;
      while (tags[end]?.[0] === "I") end++;
      const name = words.slice(first, end);
      const isCut = words.some(
        (word) =>
          relation(word) === "flat" &&
          name.includes(word) !== name.includes(word.head as Row) &&
          !TITLE.test(word.head?.form ?? ""),
      );
      if (name.some(isProper) && !isCut) markBare(name, nameClass);
    }
    leaveDoubtsOpen(words);
  }
  return sentences;
}

/** GUM marks whole noun phrases. A name is the capitalised part around the head of one. */
function gum(split: string): Sentence[] {
  const sentences = readTrees(`documents/coreference/en-gum/${split}.conllu.gz`);
  for (const words of sentences) {
    const open: { first: number; type: string }[] = [];
    const mentions: { span: Row[]; type: string }[] = [];
    for (const [i, { misc = "" }] of words.entries()) {
      for (const [, type, closes] of (/Entity=([^|]*)/.exec(misc)?.[1] ?? "").matchAll(/\(\d+-(\w+)[^()]*|\d*(\))/g)) {
        if (type) open.push({ first: i, type });
        const mention = closes && open.pop();
        if (mention) mentions.push({ span: words.slice(mention.first, i + 1), type: mention.type });
      }
    }
    for (const { span, type } of mentions.sort((a, b) => b.span.length - a.span.length)) {
      const top = span.findIndex(({ head }) => !head || !span.includes(head));
      if (top < 0 || !isProper(span[top]) || span[top].name || type === "time") continue;
      const belongs = (word?: Row) =>
        word &&
        isCapitalised(word) &&
        /^(PROPN|ADJ|VERB|NUM)$/.test(word.upos) &&
        (type !== "person" || word.label === "flat");
      const isLink = (word?: Row) =>
        word && (/^(-|&)$/.test(word.form) || (type !== "person" && /^(of|for)$/.test(word.form)));
      let [first, last] = [top, top];
      while (belongs(span[first - 1]) && span[first - 1].label !== "nmod:desc") first--;
      while (
        belongs(span[last + 1]) ||
        span[last + 1]?.label === "flat" ||
        (isLink(span[last + 1]) && belongs(span[last + 2]))
      )
        last++;
      markBare(span.slice(first, last + 1), CLASSES[type] ?? "MISC");
    }
    leaveDoubtsOpen(words);
  }
  return sentences;
}

interface Article {
  readonly text: string;
  readonly mentions: readonly { start: number; end: number; type: string }[];
}

/** Re-DocRED's names, with no trees. It counts "German" as a place, so only what is a proper noun in the treebanks is trusted. */
function wikipedia(adjectives: ReadonlySet<string>): Sentence[] {
  const splitter = new SentenceSplitter(tokenRules("en"));
  const wordSplitter = new WordSplitter(tokenRules("en"));
  return readRecords<Article>("documents/facts/en-redocred/dev.jsonl.gz").flatMap(({ text, mentions }, index) => {
    // The other half is left for measuring facts. Offsets count code points.
    if (index % 2 === 0 || [...text].length !== text.length) return [];
    return splitter.split(text).map(({ tokens }) => {
      const starts = new Map<Row, number>();
      for (const [i, { form, start, end }] of tokens.entries()) {
        const fields = { name: "O", spaceAfter: tokens[i + 1]?.start !== end };
        for (const word of wordsOfToken(form, wordSplitter.split(form, "", ""), fields)) starts.set(word, start);
      }
      const words = [...starts.keys()];
      for (const { start, end, type } of mentions) {
        const name = [...starts].filter(([, at]) => at >= start && at < end).map(([word]) => word);
        const isAdjective = name.length === 1 && adjectives.has(name[0].form.replace(/s$/, ""));
        if (CLASSES[type] && name.some(isCapitalised) && !isAdjective && name.every((word) => word.name === "O"))
          markBare(name, CLASSES[type]);
      }
      return words;
    });
  });
}

export function english(folder: string): Record<string, Sentence[]> {
  const trees = [...ewt(folder), ...gum("train")];
  const adjectives = new Set(
    trees
      .flat()
      .filter((word) => word.upos === "ADJ" && isCapitalised(word))
      .map(({ form }) => form),
  );
  const dev = readTrees("treebanks/en_ewt/dev.conllu.gz");
  addUniversalNames(dev, readColumns("documents/names/en-uner/dev.iob2.gz"));
  // Universal NER has only this split. Three quarters of it teach names, without their trees; the rest measure them.
  const isHeldOut = (index: number) => index % 400 >= 300;
  const named = dev
    .filter((_, index) => !isHeldOut(index))
    .map((words) => words.map(({ form, name, token, spaceAfter }) => row(form, { name, token, spaceAfter })));
  for (const word of dev.filter((_, index) => !isHeldOut(index)).flat()) word.name = undefined;
  return {
    main: [...trees, ...shortSentences(trees, { and: "and", no: "no" })],
    wikipedia: wikipedia(adjectives),
    names: named.filter((words) => words.some(({ name }) => name !== "O")),
    dev,
    "dev-gum": gum("dev"),
  };
}
