import { readConstituents } from "./ancora/constituents.js";
import { Converter, draft, spelling } from "./ancora/convert.js";
import { copyOf, type Row, readTrees, relation, type Sentence } from "./rows.js";
import { shortSentences } from "./shorten.js";

/** Of the sentences of AnCora's dev split, the last fifth of every 250 is kept for measuring. */
const isHeldOut = (index: number): boolean => index % 250 >= 200;

/**
 * This release of AnCora calls every argument with a preposition an object. In today's UD a verb has one object, and
 * only "a" may stand before it. Passives are marked too.
 */
function modernise(words: Sentence): Sentence {
  const prepositionOf = (noun: Row) => words.find((word) => word.head === noun && word.label === "case")?.lemma;
  for (const verb of words) {
    const objects = words.filter((word) => word.head === verb && word.label === "obj");
    const direct = objects.find((noun) => !prepositionOf(noun)) ?? objects.find((noun) => prepositionOf(noun) === "a");
    for (const other of objects.filter((noun) => noun !== direct)) {
      const preposition = prepositionOf(other);
      const isAgent = preposition === "por" && verb.features.includes("VerbForm=Part");
      other.label = isAgent ? "obl:agent" : preposition ? "obl:arg" : "iobj";
    }
    const dependents = words.filter((word) => word.head === verb);
    const auxiliary = dependents.find(({ label, lemma }) => label === "aux" && lemma === "ser");
    for (const word of auxiliary && verb.features.includes("VerbForm=Part") ? dependents : []) {
      if (word === auxiliary || word.label === "nsubj") word.label += ":pass";
    }
  }
  return words;
}

const arcsOf = (words: Sentence): string[] =>
  words.map((word) => `${words.indexOf(word.head as Row)} ${relation(word)}`);

export function spanish(): Record<string, Sentence[]> {
  const gold = readTrees("documents/syntax/es-ancora/dev.conllu.gz");
  const drafts = new Map(
    readConstituents("dev")
      .map(draft)
      .map((words) => [spelling(words), words]),
  );
  const converter = new Converter();
  for (const [index, words] of gold.entries()) {
    const twin = drafts.get(spelling(words));
    if (twin && !isHeldOut(index)) converter.learn(twin, words);
    for (const [i, { name }] of twin?.entries() ?? []) words[i].name = name;
  }
  const dev = gold.filter((_, index) => isHeldOut(index));
  const agreements = dev.flatMap((words) => {
    const twin = drafts.get(spelling(words));
    const wanted = arcsOf(words);
    return twin ? arcsOf(converter.convert(twin)).map((arc, i) => arc === wanted[i]) : [];
  });
  console.log(
    `The converter's LAS on the held-out sentences is ${((100 * agreements.filter(Boolean).length) / agreements.length).toFixed(1)}.`,
  );

  const main = gold
    .filter((_, index) => !isHeldOut(index))
    .map(copyOf)
    .map(modernise);
  const converted = readConstituents("train").map((sentence) => modernise(converter.convert(draft(sentence))));
  const others = ["treebanks/es_gsd/dev", "documents/syntax/es-pud/train", "documents/syntax/es-coser/train"];
  return {
    main: [
      ...main,
      ...shortSentences([...main, ...converted.filter((_, i) => i % 3 === 0)], { and: "y", dropsSubjects: true }),
    ],
    converted,
    others: others.flatMap((path) => readTrees(`${path}.conllu.gz`)),
    dev,
  };
}
