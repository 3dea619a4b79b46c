import { MAX_WORDS, NONE, type Word, wordColumn } from "../input/conll/sentence.js";
import { Pos, Role, VERBAL } from "../language/categories.js";
import { Form } from "../language/word-lists.js";
import { BRACKETS, Mark, QUOTES } from "../syntax/tree/punctuation.js";
import type { Tree } from "../syntax/tree/tree.js";
import { LABELS } from "./labels.js";

// A clue is one trait of one word near the word being labelled, such as `head.tag`. Models store clues and their
// values by name, and `docs/chunks.md` explains each.

/** No clue has more values, so a set of them is an int. */
export const MAX_VALUES = 32;

const FORMS = ["Other", "Expression", "Of", "Definite", "Pause", "Quote", "Bracket", "Mark"] as const;
const GAPS = ["Next", "Words", "Coordinator", "Mark", "Clause"] as const;
const TRAITS = {
  tag: [...Object.keys(Pos), "None"],
  role: Object.keys(Role),
  form: FORMS,
  link: ["None", ...GAPS.map((gap) => `Left${gap}`), ...GAPS.map((gap) => `Right${gap}`)],
};
/** The dependents that matter most to where a phrase ends. A word `has` the first of these that it has, or None. */
const DEPENDENTS = ["Conjunct", "Apposition", "Oblique", "Nominal", "Relative", "Attributive", "Adjective"] as const;
const DEPENDENT_ROLES = Int32Array.from(DEPENDENTS, (name) => Role[name]);
const ANY_DEPENDENT = DEPENDENT_ROLES.reduce((roles, role) => roles | role);
const OPENERS = ["None", "Determiner", "Preposition", "PrepositionDeterminer", "Of", "OfDeterminer"];
const PLACES = ["", "before.", "after.", "before2.", "after2.", "head.", "host.", "governor."];

/** Where the words stand whose labels are clues. */
export const LABEL_OFFSETS: readonly number[] = [-1, 1, -2, 2];

export interface Clue {
  readonly name: string;
  readonly values: readonly string[];
}

export const CLUES: readonly Clue[] = [
  ...PLACES.flatMap((place) => Object.entries(TRAITS).map(([trait, values]) => ({ name: place + trait, values }))),
  ...["has", "host.has", "governor.has"].map((name) => ({ name, values: [...DEPENDENTS, "None"] })),
  { name: "host.opener", values: OPENERS },
  ...LABEL_OFFSETS.map((_, index) => ({ name: `${PLACES[index + 1]}label`, values: LABELS })),
];
export const CLUE_NAMES: readonly string[] = CLUES.map(({ name }) => name);

/** A word's clues are a row of this many bytes. Those from `FIRST_LABEL_CLUE` on are the engine's to fill. */
export const ROW: number = CLUES.length;
export const FIRST_LABEL_CLUE: number = ROW - LABEL_OFFSETS.length;

const indexOfBit = (bit: number): number => 31 - Math.clz32(bit);
const pack = (tag: number, role: number, form: number, link: number): number =>
  tag | (role << 8) | (form << 16) | (link << 24);

const NO_WORD = pack(TRAITS.tag.indexOf("None"), indexOfBit(Role.Punctuation), 0, 0);
const [OTHER, EXPRESSION, OF, DEFINITE, PAUSE, QUOTE, BRACKET, MARK] = FORMS.keys();
const [NEXT, WORDS, COORDINATOR, PUNCTUATION, CLAUSE] = GAPS.keys();
const [LEFT, RIGHT] = [1, 1 + GAPS.length];

/** The roles by which a word leans on a later one: *de o novo* governo. */
const LEANING =
  Role.Preposition | Role.Determiner | Role.Adjective | Role.Number | Role.Adverb | Role.Nominal | Role.Compound;
const PREFIXES = Role.Compound | Role.Adjective | Role.Oblique;
/** The roles that `readWord` may read as others. */
const REREAD = PREFIXES | Role.Possessor | Role.Marker;
const OF_CLAUSES = VERBAL | Pos.Subordinator | Pos.Pronoun;

/** The clues of each word of a sentence. They come from its tree alone, never from MISC. */
export class Clues {
  /** The row of a word starts at `word * ROW`. */
  readonly rows = new Uint8Array((MAX_WORDS + 1) * ROW);
  length = 0;

  // The four traits of a word are the bytes of one int, so a row is a few copies.
  private readonly places = new Int32Array(this.rows.buffer);
  /** Indexed by word + 1, to leave room for the word two before the first. */
  private readonly traits = new Int32Array(MAX_WORDS + 4).fill(NO_WORD, 0, 2);
  private readonly heads = wordColumn();
  private readonly tags = wordColumn();
  private readonly roles = wordColumn();
  private readonly forms = wordColumn();
  private readonly hosts = wordColumn();
  private readonly dependents = wordColumn().fill(DEPENDENTS.length, 0, 1);
  /** For each word, the last one up to it of each kind that parts phrases. */
  private readonly lastCoordinator = wordColumn();
  private readonly lastMark = wordColumn();
  private readonly lastOfClause = wordColumn();

  read(tree: Tree): void {
    this.length = tree.length;
    this.readWords(tree);
    this.readLinks(tree);
    this.fillRows(tree);
  }

  private readWords(tree: Tree): void {
    const { words } = tree;
    let coordinator = NONE;
    let mark = NONE;
    let ofClause = NONE;
    let expressionEnd = NONE;
    for (let word = 1; word <= tree.length; word++) {
      if (tree.marks.kind(word) !== 0 || tree.plays(word, REREAD)) this.readWord(tree, word);
      else this.set(word, tree.head(word), tree.tag(word), tree.role(word));
      const tag = this.tags[word];
      if (tag === Pos.Punctuation) mark = word;
      else if (tag & OF_CLAUSES) ofClause = word;
      else if (tag === Pos.Coordinator) coordinator = word;
      else if (tag === Pos.Preposition && word > expressionEnd) {
        const last = words.expression(word, Form.compoundPreposition) || words.expression(word, Form.connective);
        if (last > word) expressionEnd = last;
      }
      this.forms[word] = word <= expressionEnd ? EXPRESSION : formOf(tree, word, tag);
      this.lastCoordinator[word] = coordinator;
      this.lastMark[word] = mark;
      this.lastOfClause[word] = ofClause;
    }
  }

  /** What English has and Portuguese lacks is read as its nearest Portuguese kin, so that one model serves both. */
  private readWord(tree: Tree, word: Word): void {
    const mark = tree.marks.kind(word);
    // The hyphen of "decision-maker" is read as the word before it.
    const isHyphen = mark === Mark.Plain && word > 1 && tree.marks.kind(word - 1) === 0 && isPrefixed(tree, word - 1);
    if (mark !== 0 && !isHyphen) this.set(word, NONE, Pos.Punctuation, Role.Punctuation);
    else if (isHyphen) this.set(word, tree.head(word - 1), Pos.Adjective, Role.Adjective);
    else if (isPrefixed(tree, word)) this.set(word, tree.head(word), Pos.Adjective, Role.Adjective);
    else if (tree.plays(word, Role.Possessor)) this.set(word, tree.head(word), Pos.Determiner, Role.Determiner);
    else if (tree.isA(word, Pos.Particle) && tree.plays(word, Role.Marker)) {
      this.set(word, tree.head(word), Pos.Subordinator, Role.Marker);
    } else this.set(word, tree.head(word), tree.tag(word), tree.role(word));
  }

  private set(word: Word, head: Word, tag: number, role: number): void {
    this.heads[word] = head;
    this.tags[word] = tag;
    this.roles[word] = role;
  }

  private readLinks(tree: Tree): void {
    const { traits, heads, tags, roles, forms, hosts, dependents } = this;
    traits[tree.length + 2] = traits[tree.length + 3] = NO_WORD;
    for (let word = tree.length; word > 0; word--) {
      const head = heads[word];
      hosts[word] = head > word && roles[word] & LEANING ? hosts[head] : word;
      dependents[word] = dependentOf(tree, word);
      let link = 0;
      if (head > word) link = RIGHT + this.gap(tree.end(word), head);
      else if (head !== NONE) link = LEFT + this.gap(head, tree.start(word));
      traits[word + 1] = pack(indexOfBit(tags[word]), indexOfBit(roles[word]), forms[word], link);
    }
  }

  /** The index in `GAPS` of the strongest break between two words. */
  private gap(from: Word, to: Word): number {
    if (to - from <= 1) return NEXT;
    if (this.lastOfClause[to - 1] > from) return CLAUSE;
    if (this.lastMark[to - 1] > from) return PUNCTUATION;
    return this.lastCoordinator[to - 1] > from ? COORDINATOR : WORDS;
  }

  private fillRows(tree: Tree): void {
    const { places, traits, heads, hosts, dependents } = this;
    for (let word = 1, at = ROW >> 2; word <= tree.length; word++, at += ROW >> 2) {
      const host = hosts[word];
      const governor = heads[host];
      places[at] = traits[word + 1];
      places[at + 1] = traits[word];
      places[at + 2] = traits[word + 2];
      places[at + 3] = traits[word - 1];
      places[at + 4] = traits[word + 3];
      places[at + 5] = traits[heads[word] + 1];
      places[at + 6] = traits[host + 1];
      places[at + 7] = traits[governor + 1];
      places[at + 8] = pack(dependents[word], dependents[host], dependents[governor], this.opener(tree, host));
    }
  }

  /** The index in `OPENERS` of the function words that a word has before it. */
  private opener(tree: Tree, word: Word): number {
    const preposition = tree.has(word, Role.Preposition) ? (this.forms[tree.start(word)] === OF ? 4 : 2) : 0;
    return preposition + Number(tree.has(word, Role.Determiner | Role.Possessor));
  }
}

/** "a *conference* call", "the *opening* ceremony", "a *month*-long fair". */
function isPrefixed(tree: Tree, word: Word): boolean {
  if (!tree.plays(word, PREFIXES) || tree.head(word) < word) return false;
  if (!tree.plays(word, Role.Oblique)) return true;
  return tree.head(word) === word + 2 && tree.marks.kind(word + 1) === Mark.Plain;
}

function dependentOf(tree: Tree, word: Word): number {
  if (!tree.has(word, ANY_DEPENDENT)) return DEPENDENTS.length;
  let index = 0;
  while (!tree.has(word, DEPENDENT_ROLES[index])) index++;
  return index;
}

function formOf({ marks, words }: Tree, word: Word, tag: number): number {
  if (tag === Pos.Preposition) return words.is(word, Form.of) ? OF : OTHER;
  if (tag === Pos.Determiner) return words.is(word, Form.definite) ? DEFINITE : OTHER;
  if (tag !== Pos.Punctuation) return OTHER;
  if (marks.kind(word) & (Mark.Comma | Mark.Colon)) return PAUSE;
  if (marks.kind(word) & QUOTES) return QUOTE;
  return marks.kind(word) & BRACKETS ? BRACKET : MARK;
}
