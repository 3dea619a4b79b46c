import { NONE, type Word } from "../../input/conll/sentence.js";
import { Edge, OUTSIDE, quotedIn } from "../../input/quotes.js";
import { Pos, VERBAL } from "../../language/categories.js";
import { Form } from "../../language/word-lists.js";
import type { WordRange } from "../../syntax/parsed.js";
import { Mark } from "../../syntax/tree/punctuation.js";
import { wordFinder } from "../../syntax/word-ranges.js";
import type { Stated } from "../statement.js";

/** A sentence of a run, with its index in its `Analysis` and its bits of `Edge`. */
export interface Member {
  readonly index: number;
  readonly sentence: Stated;
  readonly edges: number;
}

/** The words of one sentence that lie in a quotation. */
export interface Piece extends WordRange {
  readonly member: Member;
}

/** Its pieces, in order, one for each sentence. */
export type Quotation = readonly Piece[];

/** The most sentences of a quotation that has no closing mark, and ends only with its paragraph. */
const UNCLOSED_REACH = 8;
/** The most sentences of a quotation in a parse that shows neither documents nor paragraphs, and so may be shuffled. */
const UNORDERED_REACH = 6;

/** Marks of one family close each other. */
function familyOf(text: string, at: number): number {
  const mark = text.slice(Math.max(at, 0), at + 2);
  return /^[«»]/.test(mark) ? 0 : /^(?:[‘’]|'(?!'))/.test(mark) ? 1 : 2;
}

/** Treebanks that have no documents number their sentences through each split: `dev-s12`. */
const SPLIT_ID = /(?:train|dev|test)-s$/;

/** Whether the offsets of two parsed sentences, or the numbers that end their ids, allow the second to follow the first. */
export function mayFollow(
  { sentence: before }: Stated,
  { sentence: after, isFromText, opensParagraph }: Stated,
): boolean {
  if (isFromText || opensParagraph) return true;
  if (before.offset !== null && after.offset !== null) return after.offset > before.offset;
  const [first, second] = [before, after].map((sentence) => /^(.*?)(\d{1,9})$/.exec(sentence.id().slice(-200)));
  if (first === null || second === null) return true;
  const step = Number(second[2]) - Number(first[2]);
  return first[1] === second[1] && step > 0 && step <= 2 && !SPLIT_ID.test(first[1]);
}

/** Whether the ends of its paragraphs are known: in raw text, and in a parse that `tripla parse` made of it. */
export const showsParagraphs = ({ isFromText, sentence }: Stated): boolean => isFromText || sentence.offset !== null;

/** The pieces of a quotation that has ended. If they are too many to trust, only the first is taken for quoted. */
function trusted(pieces: Quotation, isClosed: boolean, isOrdered: boolean): Quotation {
  const closedReach = isOrdered ? Infinity : UNORDERED_REACH;
  const openReach = showsParagraphs(pieces[0].member.sentence) ? UNCLOSED_REACH : 1;
  return pieces.length <= (isClosed ? closedReach : openReach) ? pieces : pieces.slice(0, 1);
}

/** The quotations between marks. */
function betweenMarks(run: readonly Member[], isOrdered: boolean): Quotation[] {
  const found: Quotation[] = [];
  let open: Piece[] = [];
  let family = 0;
  const end = (isClosed: boolean): void => {
    if (open.length > 0) found.push(trusted(open, isClosed, isOrdered));
    open = [];
  };
  for (const member of run) {
    const { tree, surface, opensParagraph } = member.sentence;
    const text = member.edges === 0 ? "" : surface.text();
    const quoted = quotedIn(text);
    const wordsIn = wordFinder(tree, surface);
    const previous = open.at(-1)?.member.sentence;
    // Some writers repeat the opening mark at each paragraph, and some at each line.
    const reopens =
      (member.edges & Edge.Begins) !== 0 &&
      familyOf(text, quoted[0].open) === family &&
      (opensParagraph || showsParagraphs(member.sentence));
    if (previous && ((opensParagraph && !reopens) || !mayFollow(previous, member.sentence))) end(false);
    const closes = quoted[0]?.open === OUTSIDE && familyOf(text, quoted[0].close) === family;
    if (open.length > 0 && !closes && !reopens) {
      const last = quoted.at(-1);
      const opensAnother = last?.close === OUTSIDE && familyOf(text, last.open) === family;
      if (!opensAnother) {
        open.push({ member, first: 1, last: tree.length });
        continue;
      }
      open = open.slice(0, 1);
      end(false);
    }
    for (const { open: start, close } of quoted) {
      if (open.length === 0) family = familyOf(text, start);
      open.push({
        member,
        ...wordsIn({ start: Math.max(start, 0), end: close === OUTSIDE ? text.length : close + 1 }),
      });
      if (close !== OUTSIDE) end(true);
    }
  }
  end(false);
  return found;
}

/** Whether the narrator takes over after a dash: "— Vens? *— perguntou* ele", "*—le dijo*". */
function opensTag({ tree, words, surface }: Stated, dash: Word): boolean {
  const next = dash + 1;
  if (next > tree.length || /^\p{Lu}/u.test(surface.text(surface.startOf(next), surface.endOf(next)))) return false;
  return (
    tree.isA(next, VERBAL) ||
    ((words.is(next, Form.clitic) || tree.isA(next, Pos.Pronoun)) && tree.isA(next + 1, VERBAL))
  );
}

/** The speeches of a dialogue. A dash opens one, and a dash before a speech tag or the end of the paragraph ends it. */
function afterDashes(run: readonly Member[], isOrdered: boolean): Quotation[] {
  const found: Quotation[] = [];
  let open: Piece[] | null = null;
  let isDialogue = false;
  const end = (isClosed: boolean): void => {
    if (open?.length) found.push(trusted(open, isClosed, isOrdered));
    open = null;
  };
  for (const [at, member] of run.entries()) {
    const { sentence, edges } = member;
    const { tree, opensParagraph } = sentence;
    if (at === 0 || opensParagraph || edges & Edge.Dash || !mayFollow(run[at - 1].sentence, sentence)) {
      end(false);
      isDialogue = (edges & Edge.Dash) !== 0;
    }
    if (!isDialogue) continue;
    let first: Word = open === null ? NONE : 1;
    for (let word = 1; word <= tree.length; word++) {
      if (tree.marks.kind(word) !== Mark.Dash) continue;
      // Long after the tag, a dash is the narrator's own.
      if (open === null) {
        if (edges & Edge.Dash || found.at(-1)?.at(-1)?.member === member) [open, first] = [[], word];
      } else if (opensTag(sentence, word)) {
        open.push({ member, first, last: word });
        end(true);
      }
    }
    open?.push({ member, first, last: tree.length });
  }
  end(false);
  return found;
}

/** The quotations of a run, in the order in which they start. `isOrdered` tells that its sentences are surely in order. */
export function quotationsOf(run: readonly Member[], isOrdered: boolean): Quotation[] {
  const speeches = run.some(({ edges }) => edges & Edge.Dash) ? afterDashes(run, isOrdered) : [];
  const spoken = speeches.flat();
  const isSpoken = ([{ member, first }]: Quotation): boolean =>
    spoken.some((piece) => piece.member === member && piece.first <= first && first <= piece.last);
  return [...speeches, ...betweenMarks(run, isOrdered).filter((quotation) => !isSpoken(quotation))].sort(
    ([one], [other]) => one.member.index - other.member.index || one.first - other.first,
  );
}
