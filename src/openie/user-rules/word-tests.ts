import { CellCache } from "../../base/cell-cache.js";
import { NONE, type Word } from "../../input/conll/sentence.js";
import { bitsNamed, Feature, Pos, Role } from "../../language/categories.js";
import { normal } from "../../language/lexicon.js";
import { FORM_LISTS } from "../../language/word-lists.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { INTRODUCERS } from "../clause/grammar.js";
import { LIST_NAMES, type NodeData, type TestData } from "./schema.js";

/** Whether a word fits. `bearer` has its preposition: the word itself, or a relative pronoun that stands for it. */
export type WordTest = (tree: Tree, word: Word, bearer: Word) => boolean;

/** Numbers for the words that patterns name, so that matching makes no strings. Every other word is 0. */
export class Vocabulary {
  private readonly ids = new Map<string, number>();
  // spaCy gives a verb and its clitic one lemma: "mudar se".
  private readonly lemmas = new CellCache(16, (lemma) => this.find(lemma) || this.find(lemma.split(" ")[0]));
  private readonly forms = new CellCache(16, (form) => this.find(form));

  /** To be called for all words before any is looked up. */
  add(words: readonly string[]): Set<number> {
    for (const word of words) if (this.find(word) === 0) this.ids.set(normal(word), this.ids.size + 1);
    return new Set(words.map((word) => this.find(word)));
  }

  form({ sentence }: Tree, word: Word): number {
    return sentence.lookUp(word, sentence.layout.form, this.forms);
  }

  /** In a parse with no lemmas, the form. */
  lemma(tree: Tree, word: Word): number {
    const { sentence } = tree;
    const { lemma } = sentence.layout;
    return sentence.lacks(word, lemma) ? this.form(tree, word) : sentence.lookUp(word, lemma, this.lemmas);
  }

  private find(text: string): number {
    return this.ids.get(normal(text)) ?? 0;
  }
}

function allOf(tests: readonly WordTest[]): WordTest {
  return (tree, word, bearer) => {
    for (const test of tests) if (!test(tree, word, bearer)) return false;
    return true;
  };
}

function hasChild(tree: Tree, word: Word, test: WordTest): boolean {
  for (let child = tree.firstChild(word); child !== NONE; child = tree.nextSibling(child)) {
    if (test(tree, child, child)) return true;
  }
  return false;
}

function plainTests(
  vocabulary: Vocabulary,
  { tag, role, feature, lemma, form, list, preposition }: TestData,
): WordTest[] {
  const tests: WordTest[] = [];
  if (tag) {
    const tags = bitsNamed(tag.join(" "), Pos);
    tests.push((tree, word) => tree.isA(word, tags));
  }
  if (role) {
    const roles = bitsNamed(role.join(" "), Role);
    tests.push((tree, word) => tree.plays(word, roles));
  }
  if (feature) {
    const features = bitsNamed(feature.join(" "), Feature);
    tests.push((tree, word) => tree.shows(word, features));
  }
  if (lemma) {
    const ids = vocabulary.add(lemma);
    tests.push((tree, word) => ids.has(vocabulary.lemma(tree, word)));
  }
  if (form) {
    const ids = vocabulary.add(form);
    tests.push((tree, word) => ids.has(vocabulary.form(tree, word)));
  }
  if (list) {
    const lists = list.map((name) => LIST_NAMES.indexOf(name));
    tests.push(({ words }, word) =>
      lists.some((at) => (at < FORM_LISTS.length ? words.opens(word, at) : words.means(word, at))),
    );
  }
  if (preposition) {
    const ids = vocabulary.add(preposition);
    const introduces: WordTest = (tree, child) =>
      tree.plays(child, INTRODUCERS) &&
      (ids.has(vocabulary.form(tree, child)) || ids.has(vocabulary.lemma(tree, child)));
    tests.push((tree, _, bearer) => bearer !== NONE && hasChild(tree, bearer, introduces));
  }
  return tests;
}

/** All that a pattern asks of its anchor or of one capture. */
export function wordTest(vocabulary: Vocabulary, node: NodeData): WordTest {
  const tests = plainTests(vocabulary, node);
  if (node.not) {
    const unwanted = allOf(plainTests(vocabulary, node.not));
    tests.push((tree, word, bearer) => !unwanted(tree, word, bearer));
  }
  if (node.without) {
    const unwanted = allOf(plainTests(vocabulary, node.without));
    tests.push((tree, word) => !hasChild(tree, word, unwanted));
  }
  return allOf(tests);
}
