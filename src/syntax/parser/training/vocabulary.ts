import type { Treebank } from "../../../input/conll/treebank.js";
import { tokenRules } from "../../../language/token-rules.js";
import { Lexicon } from "../../../nn/lexicon.js";
import type { WordVectors } from "../../../nn/word-vectors.js";
import { featureHashes, plainSpelling, withoutAccents } from "../features.js";
import { respelling } from "../hosts.js";
import { type LemmaExample, learnLemmas } from "../lemmas.js";
import type { Sizes, Vocabulary } from "../model.js";
import { networkForms } from "./examples.js";
import { hasNames, isAttached } from "./labels.js";

/** With the vectors' limits, these keep a model under 10 MB. */
const MAX_FEATURES = 32_000;
export const VECTOR_LIMITS = { columns: 96, rows: 20_000, words: 300_000 };

/** As large as the speed target allows. */
const LAYERS: Omit<Sizes, "features" | "vectorRows" | "vectorColumns"> = {
  word: 128,
  lstm: 96,
  layers: 3,
  tag: 64,
  arc: 96,
  label: 64,
  dropout: 0.25,
};

const NAME_UNITS = 96;

function tally<Key>(keys: Iterable<Key>): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

const byFrequency = <Key>(counts: Map<Key, number>, least: number): Key[] =>
  [...counts]
    .filter(([, count]) => count >= least)
    .sort((a, b) => b[1] - a[1])
    .map(([key]) => key);

/** The row of each feature, by its hash. A checkpoint holds no lexicon, so the order of these rows must never change. */
export function learnFeatures(treebanks: readonly Treebank[]): Map<number, number> {
  const forms = tally(treebanks.flat().flatMap((sentence) => networkForms(sentence, (words) => words)));
  const counts = new Map<number, number>();
  for (const [form, count] of forms) {
    // A word earns a row by coming twice, and an affix or shape by coming in two words or in a frequent one.
    for (const [i, hash] of featureHashes(plainSpelling(form)).entries()) {
      counts.set(hash, (counts.get(hash) ?? 0) + (i === 0 ? count : Math.log2(count + 1) / 3));
    }
  }
  const kept = byFrequency(counts, 1.01).slice(0, MAX_FEATURES);
  const rows = new Map(kept.map((hash, i) => [hash, treebanks.length + i]));
  // What is typed without its accents is read as if it had them, unless it is known in its own right.
  for (const form of byFrequency(forms, 1).filter((form) => withoutAccents(form) !== form)) {
    const accented = featureHashes(form);
    for (const [i, hash] of featureHashes(withoutAccents(form)).entries()) {
      const row = rows.get(accented[i]);
      if (row !== undefined && !rows.has(hash)) rows.set(hash, row);
    }
  }
  return rows;
}

/** The tokens that the treebank splits more often than not. */
function learnContractions(treebank: Treebank): Record<string, string> {
  const tokens = treebank.flatMap((sentence) => sentence.tokens);
  const readings = tally(
    tokens.map(({ form, words }) => [form, ...words.map((word) => word.form)].join("\t").toLowerCase()),
  );
  const commonest = new Map<string, string[]>();
  for (const [form, ...words] of byFrequency(readings, 1).map((reading) => reading.split("\t"))) {
    if (!commonest.has(form)) commonest.set(form, words);
  }
  return Object.fromEntries(
    [...commonest].filter(([, words]) => words.length > 1).map(([form, words]) => [form, words.join(" ")]),
  );
}

function* lemmaExamples(
  treebanks: readonly Treebank[],
  language: string,
  parts: readonly string[],
): Iterable<LemmaExample> {
  const respell = respelling(tokenRules(language));
  for (const [index, treebank] of treebanks.entries()) {
    for (const sentence of treebank) {
      for (const [i, form] of networkForms(sentence, respell).map(plainSpelling).entries()) {
        const word = sentence.words[i];
        if (word.lemma === "_" || !parts.includes(word.upos)) continue;
        const lemma = plainSpelling(word.lemma);
        const example = { form, lemma, upos: parts.indexOf(word.upos), weight: index === 0 ? 1 : 0.001 };
        yield example;
        const bare = withoutAccents(form);
        if (bare !== form && withoutAccents(lemma) === lemma) yield { ...example, form: bare, weight: 1e-7 };
      }
    }
  }
}

/** Tags and labels come from the first treebank alone. `features` is the result of `learnFeatures`. */
export function learnVocabulary(
  { treebanks, language, vectors }: { treebanks: readonly Treebank[]; language: string; vectors?: WordVectors },
  features: ReadonlyMap<number, number>,
): Vocabulary {
  const words = treebanks[0].flatMap((sentence) => sentence.words).filter((word) => word.upos !== "_");
  const upos = byFrequency(tally(words.map((word) => word.upos)), 1);
  const tags = upos.flatMap((part, index) => {
    const counts = tally(words.filter((word) => word.upos === part).map((word) => word.features));
    const common = byFrequency(counts, words.length > 50_000 ? 2 : 1);
    return (common.length > 0 ? common : ["_"]).map((features) => [index, features] as const);
  });
  const used = byFrequency(
    tally(words.filter((word) => word.head !== 0 && isAttached(word)).map((word) => word.label)),
    1,
  );
  const labels = [...new Set(["root", ...used, "dep"])];
  const lemmatiser = learnLemmas(lemmaExamples(treebanks, language, upos));
  const sizes = {
    ...LAYERS,
    features: treebanks.length + new Set(features.values()).size,
    names: treebanks.some((treebank) => treebank.some(hasNames)) ? NAME_UNITS : undefined,
    vectorRows: vectors?.rows ?? 0,
    vectorColumns: vectors?.columns ?? 0,
  };
  const contractions = tokenRules(language).contractions ? {} : learnContractions(treebanks[0]);
  return {
    settings: { language, sizes, upos, tags, labels, lemmaRules: lemmatiser.rules, contractions },
    features: Lexicon.of(features),
    vectors: vectors?.lexicon ?? Lexicon.of(new Map()),
    lemmatiser,
  };
}
