import { readBio, spansOf, type TaggedSentence } from "../../input/harem/bio.js";
import { type HaremDocument, type HaremEntity, labelName } from "../../input/harem/document.js";
import { GRID, onGrid } from "../../input/harem/grid.js";
import { readHarem } from "../../input/harem/reader.js";
import { type Tokenised, tokensAt } from "../excerpt.js";
import { byPosition, type Mention, type Span } from "../mention.js";
import { haremTokeniser, joinSentences } from "./text.js";

/** A document of a training set. */
export interface LabelledText {
  readonly tokens: Tokenised;
  readonly mentions: readonly Mention[];
  /** Tokens whose labels are unknown. Their sentences are left out of training. */
  readonly omitted?: readonly Span[];
}

/** The share of a set's entities that must have one of HAREM's categories for it to be read by HAREM's grid. */
const MOSTLY = 0.95;

function followsGrid(documents: readonly HaremDocument[]): boolean {
  const labels = documents.flatMap(({ entities }) => entities.flatMap((entity) => entity.labels));
  return labels.filter(({ category }) => GRID.has(category)).length > MOSTLY * labels.length;
}

/** Takes the first reading of each ALT. With `byGrid`, stray types and subtypes are cut off. */
function labelledOfHarem(document: HaremDocument, tokens: Tokenised, byGrid: boolean): LabelledText {
  const mention = ({ start, end, labels }: HaremEntity): Mention => ({
    ...tokensAt(tokens, start, end),
    labels: [...new Set((byGrid ? labels.flatMap(onGrid) : labels).map(labelName))],
  });
  const entities = [...document.entities, ...document.alternatives.flatMap(({ readings }) => readings[0])];
  const mentions: Mention[] = [];
  for (const next of entities.map(mention).sort(byPosition)) {
    // Two entities may lie in one token: "Lisboa-Porto".
    if (next.end > next.start && next.start >= (mentions.at(-1)?.end ?? 0)) mentions.push(next);
  }
  return { tokens, mentions, omitted: document.omitted.map(({ start, end }) => tokensAt(tokens, start, end)) };
}

/** A BIO file that marks no documents is cut into runs of this many sentences. */
const SENTENCES_IN_DOCUMENT = 500;

function labelledOfBio(sentences: readonly TaggedSentence[]): LabelledText[] {
  const documents: TaggedSentence[][] = [];
  for (const sentence of sentences) {
    const last = documents.at(-1);
    if (last === undefined || sentence.startsDocument || last.length === SENTENCES_IN_DOCUMENT)
      documents.push([sentence]);
    else last.push(sentence);
  }
  return documents.map((document) => {
    const tokens = joinSentences(document.map(({ words }) => ({ forms: words })));
    const mentions = document.flatMap(({ tags }, i) => {
      const first = tokens.sentences[i].start;
      return spansOf(tags).map(({ start, end, label }) => ({
        start: first + start,
        end: first + end,
        labels: [label || "ENTITY"],
      }));
    });
    return { tokens, mentions };
  });
}

/** Reads HAREM XML or a BIO file. `harem` tells whether its labels are HAREM's. */
export function readLabelled(text: string, file?: string): { documents: LabelledText[]; harem: boolean } {
  if (!/^\s*<(\?xml|!DOCTYPE|!--|colHAREM|DOC\s)/.test(text))
    return { documents: labelledOfBio(readBio(text, file)), harem: false };
  const documents = readHarem(text, { file, onProblem: () => {} });
  const harem = followsGrid(documents);
  const tokenise = haremTokeniser();
  return {
    documents: documents.map((document) =>
      labelledOfHarem(document, tokenise(document.text, document.paragraphs), harem),
    ),
    harem,
  };
}
