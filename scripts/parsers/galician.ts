import { readCorpora } from "./galician/corpora.js";
import { respell, skeleton } from "./galician/spelling.js";
import { bosque } from "./portuguese.js";
import { readData, readTrees, type Sentence } from "./rows.js";
import { shortSentences } from "./shorten.js";

/** How many Portuguese words lend a vector to their respelled form, and how many capitalised ones keep theirs. */
const RESPELLED = 150_000;

const isLowerCase = (form: string): boolean => /^\p{Ll}+$/u.test(form);

/** The commonest Galician word of each skeleton, and how often each word comes. */
function indexWords(sentences: readonly Sentence[]): { counts: Map<string, number>; bySkeleton: Map<string, string> } {
  const found = new Map<string, number>();
  for (const { form } of sentences.flat()) if (isLowerCase(form)) found.set(form, (found.get(form) ?? 0) + 1);
  const counts = new Map([...found].sort((a, b) => b[1] - a[1]));
  return { counts, bySkeleton: new Map([...counts.keys()].reverse().map((word) => [skeleton(word), word])) };
}

/** Lines for `--nearest`, by which Galician words borrow the vectors of Portuguese ones. */
function borrowedVectors(galician: Iterable<string>, translate: (word: string) => string): string {
  const lines = (path: string) => readData(path).trim().split("\n");
  const own = lines("vectors/pt.vec.gz")
    .slice(1)
    .map((line) => line.slice(0, line.indexOf(" ")));
  const lenders = [
    ...own.map((word) => [word, word]),
    ...lines("vectors/pt.nearest.tsv.gz").map((line) => line.split("\t")),
  ];
  const bySkeleton = new Map(
    lenders
      .filter(([word]) => isLowerCase(word))
      .reverse()
      .map(([word, lender]) => [skeleton(respell(word)), lender]),
  );
  const pairs = [
    ...lenders.slice(0, own.length).map(([word, lender]) => [translate(word), lender]),
    ...[...galician].map((word) => [word, bySkeleton.get(skeleton(word))]),
    ...lenders
      .slice(own.length, RESPELLED)
      .map(([word, lender]) => [isLowerCase(word) ? translate(word) : word, lender]),
  ];
  return pairs.flatMap(([word, lender]) => (lender ? [`${word}\t${lender}\n`] : [])).join("");
}

/** PUD leaves the VerbForm of finite verbs out, writes the lemmas of names in lower case, and has `case` before infinitives. */
function pud(): Sentence[] {
  const sentences = readTrees("documents/syntax/gl-pud/train.conllu.gz");
  for (const word of sentences.flat()) {
    if (word.features.includes("Mood=") && !word.features.includes("VerbForm")) word.features += "|VerbForm=Fin";
    if (word.label === "case" && word.head?.features === "VerbForm=Inf") word.label = "mark";
    if (word.upos === "PROPN") word.lemma = word.form;
    if (/^pol[oa]s?$/i.test(word.token?.form ?? "") && /^[oa]s?$/.test(word.form)) word.form = `l${word.form}`;
  }
  return sentences;
}

export function galician(): Record<string, Sentence[] | string> {
  const trees = pud();
  const { tagged, named } = readCorpora();
  const { counts, bySkeleton } = indexWords([...trees, ...tagged, ...named]);
  const translate = (word: string): string => {
    const guess = respell(word);
    return (counts.get(guess) ?? 0) > 1 || guess.length < 4 ? guess : (bySkeleton.get(skeleton(guess)) ?? guess);
  };
  const inGalician = (form: string): string => {
    const word = translate(form.toLowerCase());
    return isLowerCase(form) ? word : /^\p{Lu}\p{Ll}*$/u.test(form) ? word[0].toUpperCase() + word.slice(1) : form;
  };
  const translated = (sentences: Sentence[]): Sentence[] => {
    for (const words of sentences) {
      for (const [i, word] of words.entries()) {
        if (word.upos === "PROPN") continue;
        const isHost =
          word.upos === "VERB" &&
          word.token &&
          /^l[oa]s?$/.test(words[i + 1]?.form ?? "") &&
          word.features === "VerbForm=Inf";
        word.form = inGalician(isHost ? word.lemma : word.form);
        word.lemma = inGalician(word.lemma);
        if (words[i - 1]?.form.toLowerCase() === "por" && word.token) word.form = `l${word.form}`;
      }
    }
    return sentences;
  };
  const portuguese = translated(bosque("train"));
  const isHeldOut = (index: number) => index % 500 >= 450;
  return {
    main: [
      ...trees,
      ...shortSentences([...trees, ...portuguese.filter((_, i) => i % 3 === 0)], { and: "e", dropsSubjects: true }),
    ],
    bosque: portuguese,
    porttinari: translated(readTrees("treebanks/pt_porttinari/train.conllu.gz")),
    names: named.filter((_, index) => !isHeldOut(index)),
    tags: tagged,
    "dev-names": named.filter((_, index) => isHeldOut(index)),
    "gl.nearest.tsv": borrowedVectors(counts.keys(), translate),
  };
}
