import { NONE } from "../../input/conll/sentence.js";
import { Edge, edgesOf, mayHaveEdges, QuotationRuns } from "../../input/quotes.js";
import { type Clause, Link, Stance } from "../../openie/clause/clause.js";
import { statusOf } from "../../openie/triple/triple.js";
import type { Analysis } from "../../syntax/parsed.js";
import { Mark } from "../../syntax/tree/punctuation.js";
import type { Speaker, Stage, Stated, Statement } from "../statement.js";
import { type Member, mayFollow, type Piece, type Quotation, quotationsOf } from "./quotation.js";
import { speakerOf, type Tag, tagAfter, tagBefore } from "./speaker.js";

/** Changes the facts of the sentence at an index. */
type Revise = (index: number, change: (fact: Statement) => Statement) => void;

/** A fact under a further stance. It keeps its own status if that is the stronger. */
function under(fact: Statement, stance: number, speaker: Speaker | undefined): Statement {
  const status = statusOf(stance | (fact.status === 0 ? 0 : 1 << (fact.status - 1)));
  return speaker === undefined ? { ...fact, status } : { ...fact, status, speaker };
}

function runsOf(sentences: readonly Stated[]): Member[][] {
  const grouping = new QuotationRuns();
  const runs: Member[][] = [];
  for (const [index, sentence] of sentences.entries()) {
    const { surface, opensParagraph } = sentence;
    const edges = mayHaveEdges(surface.bytes, surface.start, surface.end) ? edgesOf(surface.text()) : 0;
    if (!grouping.joins(edges, opensParagraph)) runs.push([]);
    runs[runs.length - 1].push({ index, sentence, edges });
  }
  return runs.filter((run) => run.length > 1);
}

const opensSentence = ({ member, first }: Piece): boolean => member.sentence.marks.rank(first) === 0;

/** The tag in the words on either side of a quotation, up to the quotations before and after it. */
function ownTag(quotation: Quotation, before: Piece | undefined, after: Piece | undefined): Tag | undefined {
  const [opening] = quotation;
  const closing = quotation[quotation.length - 1];
  const { length } = closing.member.sentence.tree;
  const behind = {
    member: closing.member,
    first: closing.last + 1,
    last: after?.member === closing.member ? after.first - 1 : length,
  };
  const isSecond = before?.member === opening.member;
  const ahead = { member: opening.member, first: isSecond ? before.last + 1 : 1, last: opening.first - 1 };
  const tags = [
    behind.first <= behind.last ? tagAfter(behind) : undefined,
    opensSentence(opening) ? undefined : ((isSecond ? tagAfter(ahead) : undefined) ?? tagBefore(ahead)),
  ];
  return tags.find((tag) => tag?.speaker) ?? tags.find(Boolean);
}

function attribute(run: readonly Member[], document: Analysis<Stated>, revise: Revise): void {
  const isOrdered = document.id !== null || run.some(({ sentence }) => sentence.isFromText || sentence.opensParagraph);
  const quotations = quotationsOf(run, isOrdered);
  let speaker: Speaker | undefined;
  for (const [at, quotation] of quotations.entries()) {
    const [opening] = quotation;
    const { member } = opening;
    const before = quotations[at - 1]?.at(-1);
    const preceding: Member | undefined = run[member.index - run[0].index - 1];
    const previous = preceding && mayFollow(preceding.sentence, member.sentence) ? preceding : undefined;
    let tag = ownTag(quotation, before, quotations[at + 1]?.[0]);
    if (tag === undefined && opensSentence(opening) && previous !== undefined) {
      const { tree } = previous.sentence;
      const first = before?.member === previous ? before.last + 1 : 1;
      if (tree.marks.kind(tree.length) === Mark.Colon) tag = tagBefore({ member: previous, first, last: tree.length });
    }
    // A speaker goes on after the tag. In a new paragraph that is so in news, but in a story another one answers.
    const isNewTurn =
      opensSentence(opening) &&
      (member.sentence.opensParagraph ? document.date === null || (member.edges & Edge.Dash) !== 0 : !isOrdered);
    const goesOn =
      before !== undefined &&
      (before.member === member || (before.member === previous && opensSentence(opening) && !isNewTurn));
    const wasTagged =
      before !== undefined && (before.last < before.member.sentence.tree.length || (member.edges & Edge.Dash) === 0);
    speaker = tag?.speaker ?? (goesOn && wasTagged ? speaker : undefined);
    // Marks around a few words of a sentence may hold a title. What they mean is for that sentence's own rules.
    if (quotation.length === 1 && !opensSentence(opening)) continue;
    for (const { member, first, last } of quotation) {
      const isQuoted = ({ clause }: Statement): boolean => first <= clause.predicate && clause.predicate <= last;
      revise(member.index, (fact) =>
        isQuoted(fact) && (quotation.length > 1 || fact.status !== 0 || member.edges & Edge.Dash)
          ? under(fact, Stance.Attributed, speaker)
          : fact,
      );
    }
  }
}

const CARRIED = Stance.Denied | Stance.Attributed;

/** The denied or reported clause that a piece of an overlong sentence leaves unfinished. */
function unfinishedClause({ tree, clauses }: Stated): Clause | undefined {
  const carrying = clauses.filter(
    ({ stance, link }) => stance & CARRIED && (link === Link.Complement || link === Link.Main),
  );
  let word = tree.length;
  while (word > 1 && tree.marks.kind(word) !== 0) word--;
  for (; word !== NONE; word = tree.head(word)) {
    const clause = carrying.find(({ predicate }) => predicate === word);
    if (clause !== undefined) return clause;
  }
  // The parser hangs the items of so long a list anywhere, so what the first verb governs is taken to run to the end.
  const opening = clauses.find(({ link }) => link !== Link.Verbless);
  return carrying.find((clause) => clause === opening || clause.governor === opening);
}

/** "É falso que A, que B, …": what holds at the end of the first piece holds for the others. */
function carryOver(sentences: readonly Stated[], revise: Revise): void {
  let stance = 0;
  let speaker: Speaker | undefined;
  for (const [index, sentence] of sentences.entries()) {
    if (stance !== 0) revise(index, (fact) => under(fact, stance, speaker));
    if (!sentence.unfinished) stance = 0;
    else if (stance === 0) {
      const clause = unfinishedClause(sentence);
      const frame = { member: { index, sentence, edges: 0 }, first: 1, last: sentence.tree.length };
      stance = (clause?.stance ?? 0) & CARRIED;
      speaker = clause && speakerOf(frame, clause, clause.source);
      if (clause !== undefined)
        revise(index, (fact) => (fact.clause.predicate > clause.predicate ? under(fact, stance, speaker) : fact));
    }
  }
}

/** Attributes each sentence of a quotation to its speaker. No part of a document may end within a run of `QuotationRuns`. */
export function quotationStage(): Stage {
  return (document) => {
    const sentences = [...document.sentences];
    const revise: Revise = (index, change) => {
      sentences[index] = { ...sentences[index], facts: sentences[index].facts.map(change) };
    };
    carryOver(document.sentences, revise);
    for (const run of runsOf(document.sentences)) attribute(run, document, revise);
    return { ...document, sentences };
  };
}
