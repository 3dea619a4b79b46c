import { NONE, type Word } from "../../input/conll/sentence.js";
import { NOMINAL, Pos, Role } from "../../language/categories.js";
import { Form, Lemma, Supplied } from "../../language/word-lists.js";
import { Mark, opensWithDigit } from "../../syntax/tree/punctuation.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { Argument, Clause, Link, NOT_SUPPLIED } from "./clause.js";
import type { Context } from "./context.js";
import { isPersonNoun, yearOf } from "./grammar.js";
import { EMPTY, type Phrase, supplied } from "./phrase.js";
import { rule } from "./rule.js";

// "Abel Fontoura (Tavira, 3 de maio de 1921 — Lisboa, 8 de junho de 1990)". Parsers make little of such brackets, so
// they are read word by word.

const LIFE = rule("verbless.life");

/** The brackets of a real sentence are shorter. */
const MAX_WORDS_INSIDE = 60;
const [SHORTEST_LIFE, LONGEST_LIFE] = [10, 120];
/** Two bare years that are closer than this are more likely a reign or a term of office. */
const LONGEST_REIGN = 30;

/** A birth or a death. */
interface Milestone {
  readonly year: number;
  readonly date: Phrase;
  readonly hasDay: boolean;
  readonly hasMonth: boolean;
  readonly place: Phrase;
  readonly followsName: boolean;
  /** `Supplied.born` or `Supplied.died`, if a word says which it is. */
  readonly verb: number;
  readonly last: Word;
}

const isCapitalised = ({ sentence }: Tree, word: Word): boolean =>
  /^\p{Lu}/u.test(sentence.field(word, sentence.layout.form));
const isBreak = ({ marks }: Tree, word: Word): boolean =>
  (marks.kind(word) & (Mark.Dash | Mark.Plain | Mark.Colon)) !== 0;
const isLink = (tree: Tree, word: Word): boolean =>
  tree.words.is(word, Form.of) || tree.words.is(word, Form.definite) || tree.marks.kind(word) === Mark.Comma;

/** The words from `first` to `last`, less the function words at their edges, if they are a name. */
function placeIn(tree: Tree, first: Word, last: Word): Phrase {
  const isEdge = (word: Word): boolean => isLink(tree, word) || tree.isA(word, Pos.Preposition);
  let [from, to] = [first, last];
  while (from <= to && isEdge(from)) from++;
  while (from <= to && isEdge(to)) to--;
  for (let word = from; word <= to; word++)
    if (
      !tree.isA(word, Pos.Name) &&
      !isCapitalised(tree, word) &&
      !isLink(tree, word) &&
      !tree.words.means(word, Lemma.place)
    )
      return EMPTY;
  return from <= to ? [from, to] : EMPTY;
}

/** The first date from a word on, with the place and the word of birth or death that go with it. */
function milestoneFrom(tree: Tree, first: Word, end: Word): Milestone | null {
  const { words } = tree;
  let year = first;
  while (year < end && yearOf(tree, year) === 0) year++;
  if (year >= end) return null;
  let start = year;
  let hasMonth = false;
  let hasDay = false;
  for (let word = year - 1; word >= first && !(hasMonth && hasDay); word--) {
    // "Rio de *Janeiro*, 1984" has no month.
    if (words.means(word, Lemma.month) && !hasMonth && (hasDay || tree.marks.kind(word + 1) === 0)) hasMonth = true;
    else if (opensWithDigit(tree.sentence, word)) hasDay = true;
    else if (isLink(tree, word)) continue;
    else break;
    start = word;
  }
  const isCue = (word: Word): boolean => words.is(word, Form.birth) || words.is(word, Form.death);
  let cue = start - 1;
  while (cue >= first && !isCue(cue) && !(isBreak(tree, cue) && cue !== start - 1)) cue--;
  let last = year;
  let place = placeIn(tree, cue + 1, start - 1);
  const followsName = place.length > 0;
  // Before a date of the English kind, a name with no "in" is more often the person's other name.
  if (!words.is(year - 1, Form.of) && followsName && !words.is(place[0] - 1, Form.locative)) place = EMPTY;
  // "born 4 March 1961 *in Leeds*", "born March 4, 1961, *Leeds*".
  if (
    place.length === 0 &&
    (words.is(year + 1, Form.locative) || (tree.marks.kind(year + 1) === Mark.Comma && hasDay))
  ) {
    while (last + 1 < end && !isBreak(tree, last + 1)) last++;
    place = placeIn(tree, year + 1, last);
  }
  // A number that is no part of the date, such as "1921-Madrid" in one token, leaves it unclear which date this is.
  for (let word = first; word < start; word++) if (opensWithDigit(tree.sentence, word)) return null;
  const verb = cue < first || !isCue(cue) ? NOT_SUPPLIED : words.is(cue, Form.birth) ? Supplied.born : Supplied.died;
  return hasDay && !hasMonth
    ? null
    : { year: yearOf(tree, year), date: [start, year], hasDay, hasMonth, place, followsName, verb, last };
}

/** The milestones in a pair of brackets, each with its verb. None unless they can only be a life's. */
function milestonesIn(tree: Tree, open: Word, host: Clause): [Milestone, number][] {
  const close = tree.marks.partner(open);
  const birth = close - open > MAX_WORDS_INSIDE ? null : milestoneFrom(tree, open + 1, close);
  if (birth === null) return [];
  const isDefined = !host.verbal && tree.isA(host.predicate, NOMINAL);
  const death = isBreak(tree, birth.last + 1) ? milestoneFrom(tree, birth.last + 2, close) : null;
  if (death !== null) {
    const span = death.year - birth.year;
    const isLife = birth.hasMonth ? span >= SHORTEST_LIFE : isDefined && span >= LONGEST_REIGN;
    return isLife && span <= LONGEST_LIFE
      ? [
          [birth, Supplied.born],
          [death, Supplied.died],
        ]
      : [];
  }
  if (birth.verb !== NOT_SUPPLIED) return [[birth, birth.verb]];
  const isPerson = isDefined && isPersonNoun(tree, host.predicate);
  const hasPlace = birth.followsName;
  const isBirth = birth.last + 1 === close && (birth.hasDay ? hasPlace || isPerson : hasPlace && isPerson);
  return isBirth ? [[birth, Supplied.born]] : [];
}

function complementOf(tree: Tree, span: Phrase, preposition: number): Argument {
  const [first, last] = span;
  let head = first;
  while (head < last && (tree.marks.kind(head) !== 0 || (tree.head(head) >= first && tree.head(head) <= last))) head++;
  const argument = new Argument(head);
  argument.span = span;
  argument.supplied = preposition;
  return argument;
}

/** Adds the birth and the death that brackets give between a person's name and the verb of its clause. */
export function addLifeDates({ tree, words, marks }: Context, host: Clause, clauses: Clause[]): void {
  const name = host.subject?.head ?? NONE;
  if (!tree.isA(name, Pos.Name) || tree.has(name, Role.Determiner) || words.language.supplied[Supplied.born] === "")
    return;
  for (let open = name + 1; open < host.inflected && open < name + MAX_WORDS_INSIDE; open++) {
    const milestones = marks.kind(open) === Mark.OpenBracket ? milestonesIn(tree, open, host) : [];
    if (milestones.length === 0) continue;
    for (const other of clauses) if (marks.parenthesis(other.predicate) === open) other.silence = "life-dates";
    for (const [{ date, place, hasDay }, verb] of milestones) {
      const when = complementOf(
        tree,
        date,
        hasDay && words.language.supplied[Supplied.onDay] !== "" ? Supplied.onDay : Supplied.in,
      );
      const clause = new Clause(when.head, host);
      Object.assign(clause, { link: Link.Verbless, verbal: false, subject: host.subject, verb: supplied(verb) });
      clause.complements = place.length > 0 ? [complementOf(tree, place, Supplied.in), when] : [when];
      clause.rules.push(LIFE);
      clauses.push(clause);
    }
    return;
  }
}
