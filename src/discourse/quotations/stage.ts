import { NONE } from "../../input/conll/sentence.js";
import { Edge, edgesOf, mayHaveEdges, QuotationRuns } from "../../input/quotes.js";
import { Stance } from "../../openie/clause/clause.js";
import { RULES } from "../../openie/clause/rule.js";
import type { Analysis } from "../../syntax/parsed.js";
import { Mark } from "../../syntax/tree/punctuation.js";
import type { Speaker, Stage, Stated, Statement } from "../statement.js";
import { carryOver } from "./overlong.js";
import { type Member, mayFollow, type Piece, type Quotation, quotationsOf, showsParagraphs } from "./quotation.js";
import { type Revise, under } from "./revise.js";
import { type Tag, tagAfter, tagBefore } from "./speaker.js";

function runsOf(sentences: readonly Stated[], lines: boolean): Member[][] {
  const grouping = new QuotationRuns(lines);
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

/** The tag of a sentence that ends with a colon. `before` is the last piece of the quotation before. */
function leadingTag(member: Member, before: Piece | undefined): Tag | undefined {
  const { tree } = member.sentence;
  const first = before?.member === member ? before.last + 1 : 1;
  return tree.marks.kind(tree.length) === Mark.Colon ? tagBefore({ member, first, last: tree.length }) : undefined;
}

/** Whether a quotation that opens the sentence after another one has the same speaker. */
function goesOn({ sentence, edges }: Member, before: Piece, isDated: boolean): boolean {
  // A dash resumes a speech only after its tag. Otherwise another speaker answers.
  if (edges & Edge.Dash) return !sentence.opensParagraph && before.last < before.member.sentence.tree.length;
  // In news a speaker goes on in a new paragraph, but in a story another one answers.
  return !sentence.opensParagraph || isDated;
}

function quoted(fact: Statement, speaker: Speaker | undefined): Statement {
  const claim = under(fact, Stance.Attributed, speaker);
  if (claim.status === fact.status) return claim;
  return { ...claim, rules: [...fact.rules, ...RULES.filter(({ id }) => id === "status.quotation")] };
}

function attribute(run: readonly Member[], document: Analysis<Stated>, revise: Revise): void {
  const isOrdered =
    document.id !== null || run.some(({ sentence }) => showsParagraphs(sentence) || sentence.opensParagraph);
  const quotations = quotationsOf(run, isOrdered);
  let speaker: Speaker | undefined;
  for (const [at, quotation] of quotations.entries()) {
    const [opening] = quotation;
    const { member } = opening;
    const before = quotations[at - 1]?.at(-1);
    const previous = member === run[0] ? undefined : run[member.index - run[0].index - 1];
    const follows = previous !== undefined && opensSentence(opening) && mayFollow(previous.sentence, member.sentence);
    const tag =
      ownTag(quotation, before, quotations[at + 1]?.[0]) ?? (follows ? leadingTag(previous, before) : undefined);
    const isResumed =
      before?.member === member ||
      (follows && before?.member === previous && goesOn(member, before, document.date !== null));
    // "«A», disse Rui. «B», acrescentou."
    const isNamed = tag?.speaker !== undefined && tag.speaker.head !== NONE;
    speaker = (isResumed && !isNamed ? speaker : undefined) ?? tag?.speaker;

    // Marks within one sentence may hold a title. That sentence's own rules have judged whether they hold a claim.
    const isSure = quotation.length > 1 || (member.edges & Edge.Dash) !== 0;
    if (!isSure && !opensSentence(opening)) continue;
    for (const { member, first, last } of quotation) {
      revise(member.index, (fact) => {
        const isInside = first <= fact.clause.predicate && fact.clause.predicate <= last;
        return isInside && (isSure || fact.status !== 0) ? quoted(fact, speaker) : fact;
      });
    }
  }
}

/** Attributes each sentence of a quotation to its speaker. No part of a document may end within a run of `QuotationRuns`. */
export function quotationStage(lines = false): Stage {
  return (document) => {
    const sentences = [...document.sentences];
    const revise: Revise = (index, change) => {
      sentences[index] = { ...sentences[index], facts: sentences[index].facts.map(change) };
    };
    carryOver(document.sentences, revise);
    for (const run of runsOf(document.sentences, lines && document.sentences[0]?.isFromText))
      attribute(run, document, revise);
    return { ...document, sentences };
  };
}
