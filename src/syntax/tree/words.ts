import { NONE, type Sentence, type Word } from "../../input/conll/sentence.js";
import type { Entry, Language, Lexicon } from "../../language/lexicon.js";

import type { FormList, LemmaList } from "../../language/word-lists.js";

const UNKNOWN = -1;

/** Which lists of its language a sentence's words are in. Each word is looked up when it is first asked about. */
export class Words {
  readonly lexicon: Lexicon;
  language: Language;

  private readonly sentence: Sentence;
  private readonly forms: Int32Array;
  private readonly lemmas: Int32Array;

  constructor(sentence: Sentence, lexicon: Lexicon) {
    this.sentence = sentence;
    this.lexicon = lexicon;
    this.language = lexicon.unknown;
    this.forms = sentence.column();
    this.lemmas = sentence.column();
  }

  /** Forgets the last sentence. */
  reset(): void {
    const { forms, lemmas } = this;
    const { length } = this.sentence;
    for (let word = 1; word <= length; word++) forms[word] = lemmas[word] = UNKNOWN;
    forms[length + 1] = 0;
  }

  /** Whether a word's form is in one of the `Form` lists. */
  is(word: Word, list: FormList): boolean {
    return this.language.has(this.form(word), list);
  }

  /** Whether a word's lemma is in one of the `Lemma` lists. */
  means(word: Word, list: LemmaList): boolean {
    return this.language.has(this.lemma(word), list);
  }

  /** The last word of the longest item of a `Form` list that starts at this word: *de* acordo *com*. Or `NONE`. */
  expression(first: Word, list: FormList): Word {
    const { lexicon, language } = this;
    let last = NONE;
    for (
      let word = first, entry = this.form(first);
      entry !== 0;
      entry = lexicon.followedBy(entry, this.form(++word))
    ) {
      if (language.has(entry, list)) last = word;
      if (!language.opens(entry, list)) break;
    }
    return last;
  }

  opens(first: Word, list: FormList): boolean {
    return this.expression(first, list) !== NONE;
  }

  /** Whether a `Lemma` list has an item made of one word's lemma and another's form: *fez parte*. */
  pair(first: Word, second: Word, list: LemmaList): boolean {
    const { lexicon, language } = this;
    const entry = this.lemma(first);
    return language.opens(entry, list) && language.has(lexicon.followedBy(entry, this.form(second)), list);
  }

  form(word: Word): Entry {
    const known = this.forms[word];
    if (known !== UNKNOWN) return known;
    const entry = this.sentence.lookUp(word, this.sentence.layout.form, this.lexicon.forms);
    this.forms[word] = entry;
    return entry;
  }

  private lemma(word: Word): Entry {
    const known = this.lemmas[word];
    if (known !== UNKNOWN) return known;
    const { sentence } = this;
    const entry = sentence.lacks(word, sentence.layout.lemma)
      ? sentence.lookUp(word, sentence.layout.form, this.language.guessedLemmas)
      : sentence.lookUp(word, sentence.layout.lemma, this.lexicon.lemmas);
    this.lemmas[word] = entry;
    return entry;
  }
}
