import { NONE, type Word } from "../../input/conll/sentence.js";
import { Feature, Pos, Role, VERBAL } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { Mark, PAUSES, QUOTES } from "../../syntax/tree/punctuation.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { isSaying, isSpeechTag } from "./attachment.js";
import { Argument, antecedentArgument, type Clause, Shape, Stance } from "./clause.js";
import { inflectedWord, isIntroducedBy, isPersonNoun, isPredicate, isSetOff } from "./grammar.js";
import { isRelativeWord } from "./relative.js";
import { type Rule, rule } from "./rule.js";
import { isClitic } from "./verb.js";

const ACCORDING_TO = rule("status.according-to");
const SPEECH_TAG = rule("status.speech-tag");

/** A phrase beside a clause that says whose claim the clause is. */
export interface Report {
  readonly rule: Rule;
  /** The head of the phrase. */
  readonly cue: Word;
  /** The predicate of the clause that it covers. */
  readonly host: Word;
  readonly source: Argument | null;
}

const CUE_ROLES =
  Role.Oblique |
  Role.Nominal |
  Role.Adverbial |
  Role.Parataxis |
  Role.Adverb |
  Role.Attributive |
  Role.Loose |
  Role.Apposition;

/** "os ambientalistas, *para quem* a barragem é um erro". */
function isViewOfAntecedent(tree: Tree, word: Word): boolean {
  const verb = tree.head(word);
  if (
    !tree.isA(word, Pos.Pronoun) ||
    !tree.plays(verb, Role.Relative) ||
    !tree.words.is(tree.start(word), Form.viewpoint)
  )
    return false;
  return (
    tree.start(verb) === tree.start(word) &&
    isSetOff(tree, verb) &&
    tree.has(verb, Role.Subject) &&
    (tree.has(verb, Role.Copula) || tree.shows(inflectedWord(tree, verb), Feature.Present))
  );
}

/** "*Segundo a polícia*, ...", but not "calculado segundo a fórmula". */
export function namesSource(tree: Tree, word: Word): boolean {
  const { words, marks } = tree;
  const start = tree.start(word);
  if (tree.weight(word) === 1) return false;
  // What hangs from a noun names a source only if it is set apart, or ends the sentence.
  if (tree.plays(word, Role.Nominal | Role.Attributive | Role.Apposition) && start > 1 && marks.kind(start - 1) === 0)
    return (
      marks.rank(tree.end(word)) === tree.size &&
      tree.plays(start, Role.Preposition) &&
      words.opens(start, Form.evidential) &&
      !words.is(start, Form.accordance)
    );
  const last = words.expression(start, Form.evidential);
  if (last === NONE) {
    if (isViewOfAntecedent(tree, word)) return true;
    const opensSentence =
      marks.rank(start) <= (tree.isA(start - 1, Pos.Coordinator | Pos.Adverb) ? 2 : 1) &&
      (marks.after(tree.end(word)) & PAUSES) !== 0;
    if (!opensSentence || !words.is(start, Form.viewpoint)) return false;
    return tree.isA(word, Pos.Name | Pos.Pronoun)
      ? !words.is(word, Form.demonstrative)
      : isPersonNoun(tree, word) || words.means(word, Lemma.institution);
  }
  // "Segundo" is also an ordinal.
  if (
    last === start &&
    tree.isA(start, Pos.Adjective | Pos.Number | Pos.Noun) &&
    tree.plays(start, Role.Adjective | Role.Number)
  )
    return false;
  if (last >= tree.end(word) || tree.head(word) === NONE) return false;
  if (word > tree.head(word) && words.is(start, Form.accordance) && !isPredicate(tree, word))
    return isSetOff(tree, word);
  return (
    word < tree.head(word) ||
    (marks.before(start) & (PAUSES | QUOTES)) !== 0 ||
    !tree.shows(tree.head(word), Feature.Participle)
  );
}

function sourceOf(tree: Tree, cue: Word): Argument | null {
  const verb = tree.head(cue);
  if (tree.plays(verb, Role.Relative) && tree.isA(cue, Pos.Pronoun) && isRelativeWord(tree, cue))
    return antecedentArgument(tree.head(verb), verb);
  let head = cue;
  if (tree.isA(cue, VERBAL) && !tree.words.opens(cue, Form.evidential))
    head = tree.child(cue, Role.Subject | Role.Object);
  // In "de acordo com a polícia", the source may hang from "acordo".
  else if (cue <= tree.words.expression(tree.start(cue), Form.evidential))
    head = tree.child(cue, Role.Nominal | Role.Oblique | Role.Object);
  return head === NONE || isClitic(tree, head) ? documentOf(tree, cue) : new Argument(head);
}

/** "lê-se *no comunicado*": where an impersonal verb of speech says that the words are. */
export function documentOf(tree: Tree, verb: Word): Argument | null {
  if (
    !tree.words.means(verb, Lemma.speech) ||
    tree.childIn(verb, Role.Expletive | Role.Subject | Role.Object, Form.reflexive) === NONE
  )
    return null;
  const place = tree.child(verb, Role.Oblique);
  return place > verb && isIntroducedBy(tree, place, Form.locative) && !tree.words.means(place, Lemma.time)
    ? new Argument(place)
    : null;
}

/** "*Jack Ross*: «Quero treinar a Escócia»". */
function nameBeforeColon(tree: Tree): Argument | null {
  let last = 1;
  while (last < tree.length && tree.head(last + 1) === 1 && tree.plays(last + 1, Role.Name)) last++;
  if (!tree.isA(1, Pos.Name) || tree.marks.kind(last + 1) !== Mark.Colon || (tree.marks.kind(last + 2) & QUOTES) === 0)
    return null;
  const name = new Argument(1);
  name.to = last;
  return name;
}

/** A quotation that hangs from nothing is the words of whoever speaks in its sentence. */
export function findSpeakers(tree: Tree, clauses: readonly Clause[]): void {
  const { marks } = tree;
  const speaks = ({ predicate, subject, passive }: Clause): boolean =>
    subject?.shape === Shape.Nominal && !passive && marks.quotation(predicate) === NONE && isSaying(tree, predicate);
  const speaker = clauses.find(speaks)?.subject ?? nameBeforeColon(tree);
  if (speaker === null) return;
  for (const clause of clauses) {
    if (clause.stance & Stance.Attributed && marks.quotation(clause.predicate) !== NONE) clause.source ??= speaker;
  }
}

/** A cue at either end of the sentence covers all of it, wherever the parser hung it; others cover their own clause. */
function hostOf(tree: Tree, cue: Word): Word {
  const { marks } = tree;
  const isAtEdge =
    marks.rank(tree.start(cue)) === 1 || (marks.rank(tree.end(cue)) === tree.size && isSetOff(tree, cue));
  let host = NONE;
  for (let word = tree.head(cue); word !== NONE; word = tree.head(word)) {
    if (!isPredicate(tree, word) && tree.head(word) !== NONE) continue;
    host = word;
    if (!isAtEdge && (!tree.plays(word, Role.Conjunct | Role.Open) || cue < word)) break;
  }
  return host;
}

/** More cues than any real sentence has. Each costs a climb to the root. */
const MAX_REPORTS = 16;

export function findReports(tree: Tree, reports: Report[]): void {
  for (let index = 0; index < tree.size && reports.length < MAX_REPORTS; index++) {
    const cue = tree.topDown(index);
    const isTag = tree.isA(cue, VERBAL) && isSpeechTag(tree, cue);
    if (isTag || (tree.plays(cue, CUE_ROLES) && namesSource(tree, cue))) {
      reports.push({
        rule: isTag ? SPEECH_TAG : ACCORDING_TO,
        cue,
        host: hostOf(tree, cue),
        source: sourceOf(tree, cue),
      });
    }
  }
}
