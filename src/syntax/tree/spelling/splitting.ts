import { CellCache } from "../../../base/cell-cache.js";
import { NONE, type Sentence, type Word, wordColumn } from "../../../input/conll/sentence.js";
import { Pos, Role, VERBAL } from "../../../language/categories.js";
import type { Language } from "../../../language/lexicon.js";
import { Form } from "../../../language/word-lists.js";
import { WordSplitter } from "../../parser/multiword.js";
import type { Arcs } from "../arcs.js";
import { rulesOf } from "./orthography.js";

// spaCy and the older treebanks keep "da" and "mudou-se" as one word. The rules expect them apart, as UD has them.

type Parts = readonly Uint8Array[];

const encoder = new TextEncoder();
const SPACE = 0x20;
const PLUS = 0x2b;
const HYPHENATED = -1;
/** More than the bytes that splitting adds to a line. */
const LINE_GROWTH = 64;

/** The words of one language's tokens. */
class Tokens {
  readonly hasAny: boolean;
  private readonly splitter: WordSplitter;
  private readonly contractions: Parts[] = [[]];
  private readonly numbers = new Map<string, number>();
  private readonly forms = new CellCache(16, (form) => this.numberOf(form));

  constructor(language: string) {
    const { contractions, clitics, mesoclisis, enclisis } = rulesOf(language);
    this.hasAny = enclisis !== undefined;
    this.splitter = new WordSplitter({ contractions, clitics, mesoclisis });
  }

  partsOf(sentence: Sentence, word: Word, isVerb: boolean): Parts | undefined {
    const number = sentence.lookUp(word, sentence.layout.form, this.forms);
    if (isVerb) return number === HYPHENATED ? this.split(sentence.field(word, sentence.layout.form)) : undefined;
    return number > 0 ? this.contractions[number] : undefined;
  }

  private split(form: string): Parts | undefined {
    return this.splitter.split(form, "", "")?.map((part) => encoder.encode(part));
  }

  private numberOf(form: string): number {
    if (form.includes("-")) return HYPHENATED;
    const parts = this.split(form);
    if (parts !== undefined && !this.numbers.has(form)) this.numbers.set(form, this.contractions.push(parts) - 1);
    return this.numbers.get(form) ?? 0;
  }
}

const languages = new Map<Language, Tokens>();

interface Split {
  readonly word: Word;
  readonly parts: Parts;
  /** The part that keeps the token's arc and children: the pronoun of "dele", and otherwise the first. */
  readonly main: number;
}

function splitAt(arcs: Arcs, tokens: Tokens, word: Word): Split | undefined {
  const { sentence, heads, words } = arcs;
  const isVerb = arcs.isA(word, VERBAL);
  const parts = tokens.partsOf(sentence, word, isVerb);
  if (parts === undefined || heads[word] === NONE) return isVerb && parts ? { word, parts, main: 0 } : undefined;
  const isInPreposition = arcs.plays(word, Role.Fixed) && arcs.plays(heads[word], Role.Preposition);
  if (isVerb || arcs.plays(word, Role.Preposition) || isInPreposition) return { word, parts, main: 0 };
  const isPronoun = arcs.plays(word, Role.Oblique | Role.Nominal | Role.Possessor | Role.Indirect | Role.Object);
  return isPronoun && !words.is(word, Form.clitic) ? { word, parts, main: 1 } : undefined;
}

/** Copies a token's line with one of its parts for FORM, and that part's piece of a lemma such as "de o". */
function addLine({ table, layout }: Sentence, row: number, { parts }: Split, index: number): number {
  const { bytes } = table;
  let added = 0;
  for (let column = 0; column < layout.columns; column++) {
    let start = table.start(row + column);
    let end = table.end(row + column);
    if (column === layout.lemma) {
      const isGap = (at: number): boolean => bytes[at] === SPACE || bytes[at] === PLUS;
      const stop = end;
      for (let piece = 0; piece < index && start < stop; start++) piece += Number(isGap(start));
      for (end = start; end < stop && !isGap(end); ) end++;
    }
    const isPart = column === layout.form || (column === layout.lemma && start === end);
    added = isPart ? table.addCell(parts[index], 0, parts[index].length) : table.addCell(bytes, start, end);
  }
  return added - layout.columns + 1;
}

const renumbered = wordColumn();

/** Gives the parts of a token, which starts at `first`, the arcs and tags that UD would. */
function attachParts(arcs: Arcs, first: Word, { parts, main }: Split): void {
  const { heads, tags, words } = arcs;
  const second = first + 1;
  if (main === 1) {
    arcs.attach(first, second, Role.Preposition);
    tags[first] = Pos.Preposition;
    if (!arcs.isA(second, Pos.Adverb)) tags[second] = Pos.Pronoun;
    if (arcs.plays(second, Role.Possessor)) arcs.roles[second] = Role.Nominal;
  } else if (arcs.isA(first, VERBAL)) {
    const verb = arcs.plays(first, Role.Auxiliary | Role.PassiveAuxiliary | Role.Copula) ? heads[first] : first;
    for (let word = second; word < first + parts.length; word++) {
      arcs.attach(word, verb, words.is(word, Form.reflexive) ? Role.Expletive : Role.Object);
      tags[word] = Pos.Pronoun;
    }
  } else {
    arcs.attach(second, arcs.plays(first, Role.Fixed) ? heads[heads[first]] : heads[first], Role.Determiner);
    tags[first] = Pos.Preposition;
    tags[second] = Pos.Determiner;
  }
}

function applySplits(arcs: Arcs, splits: readonly Split[], extra: number): void {
  const { sentence, heads, roles, tags, cues } = arcs;
  const { length } = sentence;
  for (let word = 1, next = 0, shift = 0; word <= length; word++) {
    const split = splits[next]?.word === word ? splits[next++] : undefined;
    renumbered[word] = word + shift + (split?.main ?? 0);
    shift += (split?.parts.length ?? 1) - 1;
  }
  // From the end, so that no word is written over before it has moved.
  for (let word = length, next = splits.length - 1, last = length + extra; word > 0; word--) {
    const split = next >= 0 && splits[next].word === word ? splits[next--] : undefined;
    const row = sentence.cell(word, 0);
    const head = renumbered[heads[word]];
    const first = last - (split?.parts.length ?? 1) + 1;
    for (let at = last; at >= first; at--) {
      sentence.putPart(at, split ? addLine(sentence, row, split, at - first) : row, head, row, last);
      arcs.attach(at, head, roles[word]);
      tags[at] = tags[word];
      cues[at] = at === renumbered[word] ? cues[word] : 0;
    }
    last = first - 1;
  }
  arcs.words.reset();
  for (const split of splits) attachParts(arcs, renumbered[split.word] - split.main, split);
}

/** Makes separate words of the contractions and the verbs with clitics that a sentence has whole. */
export function splitTokens(arcs: Arcs): void {
  const { sentence, words } = arcs;
  const { table, layout } = sentence;
  let tokens = languages.get(words.language);
  if (tokens === undefined) {
    tokens = new Tokens(words.language.code);
    languages.set(words.language, tokens);
  }
  // Enhanced arcs name words by their ids.
  if (!tokens.hasAny || !sentence.lacks(1, layout.deps)) return;

  let splits: Split[] | undefined;
  let extra = 0;
  let room = 0;
  for (let word = 1; word <= sentence.length; word++) {
    if (!arcs.isA(word, VERBAL | Pos.Preposition | Pos.Pronoun | Pos.Other) && !arcs.plays(word, Role.Preposition))
      continue;
    const split = splitAt(arcs, tokens, word);
    if (split === undefined) continue;
    const lineSize = table.end(sentence.cell(word, layout.columns - 1)) - table.start(sentence.cell(word, 0));
    splits ??= [];
    splits.push(split);
    extra += split.parts.length - 1;
    room += split.parts.length * (2 * lineSize + LINE_GROWTH);
  }
  if (splits && sentence.length + extra <= sentence.capacity && table.hasRoomFor(room))
    applySplits(arcs, splits, extra);
}
