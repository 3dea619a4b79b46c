import type { Problem } from "../../base/problem.js";
import type { Status } from "../../openie/triple/triple.js";
import type { Analysis } from "../../syntax/parsed.js";
import { type FoundEdge, withNodes } from "../graph.js";
import { digestOf } from "../identity.js";
import { clarified } from "./clarity.js";
import { edgesOf, type OpenEdge } from "./edges.js";
import { nodeOf } from "./nodes.js";
import type { Resolved } from "./sentence.js";
import { Survey } from "./survey.js";

/** The work on a sentence grows with the square of its names. Only a parse can have one this long. */
const LONGEST_SENTENCE = 1000;

/** The edges of a document, and how many more were left out since they are not clear without it. */
export interface Found {
  readonly edges: readonly FoundEdge[];
  readonly unclear: number;
}

/** Turns the sentences of each document into edges. It takes the parts of a long one in order. */
export class DocumentEdges {
  private readonly statuses: readonly Status[];
  private readonly keepsUnclear: boolean;
  private survey = new Survey();
  private edges: OpenEdge[] = [];
  /** Follows from the document's id, date and text, and not from its file or its place there. */
  private digest = "";

  constructor(statuses: readonly Status[], keepsUnclear: boolean) {
    this.statuses = statuses;
    this.keepsUnclear = keepsUnclear;
  }

  /** The document's edges if this part closes it, and else none. */
  add(document: Analysis<Resolved>, problems: Problem[]): Found {
    if (document.opens) {
      this.survey = new Survey();
      this.edges = [];
      this.digest = JSON.stringify([document.id, document.date]);
    }
    for (const sentence of document.sentences) {
      const { length, line } = sentence.sentence;
      if (length > LONGEST_SENTENCE) {
        const message = `This sentence has more than ${LONGEST_SENTENCE} words, the limit for a graph.`;
        problems.push({ code: "long-sentence", line, message, skipped: true });
        continue;
      }
      const edges = edgesOf(document, sentence, this.statuses);
      for (const edge of edges) this.edges.push(edge);
      this.survey.read(sentence, edges);
      this.digest = digestOf(this.digest + sentence.surface.text());
    }
    return document.closes ? this.close() : { edges: [], unclear: 0 };
  }

  private close(): Found {
    const { survey, digest } = this;
    const all = this.edges.splice(0).map((edge) => ({ ...edge, ...withNodes(edge, survey.settled) }));
    const kept = this.keepsUnclear ? all : all.flatMap((edge) => clarified(edge, survey) ?? []);
    const edges = kept.map((edge) => {
      const origin = { document: digest, sentence: digestOf(edge.evidence[0].sentence) };
      return withNodes(edge, (end) => nodeOf(end, origin, survey.bearerOf));
    });
    return { edges, unclear: all.length - kept.length };
  }
}
