import type { Output } from "../../../base/output.js";
import { NONE, type Sentence, type Word } from "../../../input/conll/sentence.js";
import { Joining, type Spelling, TokenSpelling } from "../../../input/conll/spelling.js";
import { Feature, Pos, Role, VERBAL } from "../../../language/categories.js";
import { Form } from "../../../language/word-lists.js";
import { Mark } from "../punctuation.js";
import type { Tree } from "../tree.js";
import { joinClitics } from "./enclisis.js";
import { type Contraction, closer, type Orthography, opener, orthographyOf, Trait } from "./orthography.js";

const SPACE = 0x20;
const HYPHEN = 0x2d;
const MAX_CLITICS = 3;

/** Writes a sentence as a writer would: with contractions and clitics joined, names apart, and punctuation in place. */
export class Speller implements Spelling {
  private readonly tree: Tree;
  private readonly sentence: Sentence;
  private readonly given: TokenSpelling;
  private readonly traits: Int32Array;
  private orthography: Orthography | undefined;
  /** Whether the file says where the spaces are. */
  private isSpaced = false;
  private isDecomposed = false;

  constructor(tree: Tree) {
    this.tree = tree;
    this.sentence = tree.sentence;
    this.given = new TokenSpelling(tree.sentence);
    this.traits = this.sentence.column();
  }

  begin(): void {
    const { sentence, traits, given } = this;
    const cache = this.current().traits;
    let all = 0;
    this.isSpaced = false;
    for (let word = 1; word <= sentence.length; word++) {
      traits[word] = sentence.lookUp(word, sentence.layout.form, cache);
      all |= traits[word];
      this.isSpaced ||= word < sentence.length && !given.hasSpaceAfter(word);
    }
    traits[sentence.length + 1] = 0;
    this.isDecomposed = (all & Trait.Decomposed) !== 0;
  }

  writeToken(out: Output, first: Word, joining: number): Word {
    const { sentence, traits } = this;
    if (joining === Joining.Verbatim || sentence.lastOfToken(first) > first) return this.given.writeToken(out, first);
    if (joining !== Joining.Never && !sentence.hasMultiwordTokens && sentence.lastOfToken(first + 1) <= first + 1) {
      const start = out.length;
      const last = this.writeJoined(out, first, joining);
      if (last > first && this.isDecomposed) out.text(out.takeText(start).normalize("NFD"));
      if (last > first) return last;
    }
    // A file that records its spacing has its forms as they were written, unless its text shows otherwise.
    if (this.isSpaced && joining === Joining.Usually) this.given.writeWord(out, first);
    else this.writeForm(out, first, traits[first]);
    return first;
  }

  writeWord(out: Output, word: Word): void {
    const { sentence } = this;
    if (sentence.hasMultiwordTokens) this.given.writeWord(out, word);
    else this.writeForm(out, word, sentence.lookUp(word, sentence.layout.form, this.current().traits));
    // The "fala-" of "fala-se".
    if (sentence.formSize(word) > 1 && out.bytes[out.length - 1] === HYPHEN) out.length--;
  }

  hasSpaceAfter(word: Word): boolean {
    if (this.isSpaced) return this.given.hasSpaceAfter(word);
    const { tree, traits } = this;
    const next = word + 1;
    // The sign of "-250".
    const isSign = (at: Word): boolean =>
      tree.head(at) === at + 1 && tree.plays(at, Role.Fixed) && tree.isA(at, Pos.Symbol);
    if (isSign(word) || isSign(next)) return !isSign(word);
    if (traits[word] & Trait.NoSpaceAfter || traits[next] & Trait.NoSpaceBefore) return false;
    if (this.isHyphen(word) || this.isHyphen(next)) return false;
    if (tree.marks.kind(word) === Mark.Quote && this.opensQuotation(word)) return false;
    if (tree.marks.kind(next) === Mark.Quote) return this.opensQuotation(next);
    // The apostrophe of "the parents' car".
    return !(this.sentence.initial(next) === 0x27 && tree.plays(next, Role.Preposition));
  }

  /** Writes the contraction, or the verb with clitics, that starts at a word. Where none does, returns that word. */
  private writeJoined(out: Output, first: Word, joining: number): Word {
    const { traits } = this;
    const contraction = opener(traits[first]) && closer(traits[first + 1]) && this.contractionAt(first, joining);
    if (contraction) return this.writeContraction(out, first, contraction);
    const last = this.tree.isA(first, VERBAL) ? this.lastClitic(first, joining) : first;
    return last > first ? this.writeEnclisis(out, first, last) : first;
  }

  private current(): Orthography {
    const { words, scheme } = this.tree;
    const { code } = words.language;
    if (this.orthography?.language !== code || this.orthography.joiner !== scheme.joiner) {
      this.orthography = orthographyOf(code, scheme.joiner);
    }
    return this.orthography;
  }

  /** Some tokenisers split "norte-americano". Before a capital or beside another mark, the same sign is a dash. */
  private isHyphen(word: Word): boolean {
    const { marks } = this.tree;
    if ((this.traits[word] & Trait.Hyphen) === 0 || this.traits[word + 1] & Trait.Capital) return false;
    return word > 1 && marks.kind(word - 1) === 0 && marks.kind(word + 1) === 0;
  }

  private opensQuotation(mark: Word): boolean {
    const { marks } = this.tree;
    return marks.partner(mark) === NONE ? marks.quotation(mark + 1) === mark : marks.partner(mark) > mark;
  }

  private writeForm(out: Output, word: Word, traits: number): void {
    const { sentence } = this;
    const start = out.length;
    if (traits & Trait.Irregular) out.text(this.current().spell(sentence.field(word, sentence.layout.form)));
    else this.given.writeWord(out, word);
    if ((traits & Trait.Joined) === 0) return;
    const joiner = this.current().joiner.charCodeAt(0);
    for (let at = start; at < out.length; at++) if (out.bytes[at] === joiner) out.bytes[at] = SPACE;
  }

  private contractionAt(first: Word, joining: number): Contraction | undefined {
    const { tree, traits } = this;
    const second = first + 1;
    const contraction = this.current().contraction(traits[first], traits[second]);
    if (contraction === undefined || joining === Joining.Always) return contraction;
    const { marksContractions } = tree.scheme.tagset;
    if (marksContractions && tree.shows(second, Feature.Contracted)) return contraction;
    if (contraction.isRare || (contraction.isOptional && marksContractions && tree.features(second) !== 0)) return;
    if (!tree.isA(first, Pos.Preposition) && !tree.plays(first, Role.Preposition | Role.Marker | Role.Fixed)) return;
    // "de O Globo" keeps its title, "de o ver" its pronoun, and "de o presidente falar" its subject.
    if (tree.isA(second, Pos.Noun) || (traits[second] & Trait.Capital && !this.isShouted(first))) return;
    const opensClause = tree.plays(first, Role.Marker) && !tree.shows(tree.head(first), Feature.Finite);
    const phrase = tree.plays(second, Role.Determiner) ? tree.head(second) : second;
    return opensClause && tree.plays(phrase, Role.Subject | Role.Object) ? undefined : contraction;
  }

  private isShouted(word: Word): boolean {
    if ((this.traits[word] & Trait.Capital) === 0) return false;
    const form = this.sentence.field(word, this.sentence.layout.form);
    return form === form.toUpperCase();
  }

  /** Either word may be one of several in its FORM: "perto_de" and "o_qual" make "perto do qual". */
  private writeContraction(out: Output, first: Word, { lower, capital, upper }: Contraction): Word {
    const { traits } = this;
    const second = first + 1;
    const isJoined = traits[first] & Trait.Joined;
    if (isJoined) {
      this.writeForm(out, first, traits[first]);
      out.length = out.bytes.lastIndexOf(SPACE, out.length - 1) + 1;
    }
    if (traits[second] & Trait.Capital && this.isShouted(first)) out.put(upper);
    else out.put(traits[first] & Trait.Capital && !isJoined ? capital : lower);
    if (traits[second] & Trait.Joined) {
      const start = out.length;
      this.writeForm(out, second, traits[second]);
      out.text(out.takeText(start).replace(/^\S+/, ""));
    }
    return second;
  }

  /** The last of the pronouns that lean on a verb from behind, or the verb itself. */
  private lastClitic(verb: Word, joining: number): Word {
    const { tree, sentence, traits } = this;
    let last = verb;
    for (let next = verb + 1; next <= sentence.length && next <= verb + MAX_CLITICS; last = next++) {
      if (
        sentence.lastOfToken(next) > next ||
        !tree.isA(next, Pos.Pronoun) ||
        !tree.words.is(next, Form.clitic) ||
        tree.firstChild(next) !== NONE
      )
        break;
      const isMarked = traits[last] & Trait.NoSpaceAfter || traits[next] & Trait.NoSpaceBefore;
      if (joining !== Joining.Always && !isMarked && !this.leansOn(next, verb)) break;
    }
    return last > verb && this.current().rules.enclisis === undefined ? verb : last;
  }

  /** Not the "se" of "conseguiu se salvar", which leans on the next verb, nor the "o" of "fez o que pôde". */
  private leansOn(pronoun: Word, verb: Word): boolean {
    const { tree } = this;
    if (tree.words.is(pronoun, Form.neuter) && tree.words.is(pronoun + 1, Form.relative)) return false;
    return tree.head(pronoun) === (tree.plays(verb, Role.Copula) ? tree.head(verb) : verb);
  }

  private writeEnclisis(out: Output, verb: Word, last: Word): Word {
    const { sentence, tree } = this;
    const forms: string[] = [];
    for (let word = verb; word <= last; word++) forms.push(sentence.field(word, sentence.layout.form));
    const isFuture = tree.shows(verb, Feature.Future | Feature.Conditional) && !tree.shows(verb, Feature.Subjunctive);
    out.text(joinClitics(forms[0], forms.slice(1), isFuture, this.current().rules));
    return last;
  }
}
