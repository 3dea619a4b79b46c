import { detached } from "../../base/text-cache.js";
import { mentionAt } from "../../discourse/references/mention.js";
import type { Statement } from "../../discourse/statement.js";
import { NONE } from "../../input/conll/sentence.js";
import { STATUSES } from "../../openie/triple/triple.js";
import type { Analysis } from "../../syntax/parsed.js";
import { type Evidence, type FoundEdge, type FoundNode, type GraphEdge, withNodes } from "../graph.js";
import { digestOf, entityNode, localNode, sharedNode, timeNode } from "../identity.js";
import { clausePropositions, type Proposition } from "./clause.js";
import { type End, phraseEnd, referentOf } from "./ends.js";
import { namePropositions } from "./names.js";
import type { Resolved } from "./sentence.js";

/** The confidence of an edge that no clause states, such as that between a town and the country after it. */
const NAME_CONFIDENCE = 0.85;

type OpenEdge = GraphEdge<End>;

/** Who makes a claim. Null if the text does not say, or has only a pronoun that is not resolved. */
function claimantOf(sentences: readonly Resolved[], sentence: Resolved, fact: Statement): End | null {
  const { source, speaker, clause } = fact;
  const where = source === null && speaker !== undefined ? sentences[speaker.sentence] : sentence;
  const [phrase, head] = source === null ? [speaker?.phrase, speaker?.head] : [source, clause.source?.head];
  if (phrase === undefined || head === undefined) return null;
  const mention =
    head === NONE
      ? where.mentions.findLast(
          ({ kind, subject }) => kind === "dropped" && (source === null || subject === clause.source),
        )
      : mentionAt(where.mentions, head);
  return referentOf(where, mention) ?? (mention?.kind === "noun" ? phraseEnd(where, phrase, head) : null);
}

function evidenceOf({ file, id }: Analysis<Resolved>, { tree, surface, locate }: Resolved): Evidence {
  const { start, end } = locate(1, tree.length);
  return { file, doc_id: id, start, end, sentence: detached(surface.text()) };
}

function edgesOf(document: Analysis<Resolved>, sentence: Resolved): OpenEdge[] {
  const stated = [...clausePropositions(sentence)];
  const implied = namePropositions(sentence);
  if (stated.length + implied.length === 0) return [];
  const evidence = [evidenceOf(document, sentence)];
  const edge = (proposition: Proposition, rest: Partial<OpenEdge>): OpenEdge => ({
    ...proposition,
    qualifiers: [...proposition.qualifiers],
    status: "asserted",
    negated: false,
    claimed_by: null,
    time: null,
    confidence: NAME_CONFIDENCE,
    evidence,
    ...rest,
  });
  return [
    ...stated.map(([proposition, facts]) => {
      const status = STATUSES[facts[0].status];
      return edge(proposition, {
        status,
        negated: facts[0].clause.negated,
        claimed_by: status === "asserted" ? null : claimantOf(document.sentences, sentence, facts[0]),
        time: facts.find(({ time }) => time)?.time ?? null,
        confidence: Math.max(...facts.map(({ confidence }) => confidence)),
      });
    }),
    ...implied.map((proposition) => edge(proposition, {})),
  ];
}

/** Turns the sentences of each document into edges. It takes the parts of a long one in order. */
export class DocumentEdges {
  private open: OpenEdge[] = [];
  /** Stands for the document in the ids of the nodes that are only its own. */
  private key = "";

  /** The document's edges if this part closes it, and else none. */
  add(document: Analysis<Resolved>): FoundEdge[] {
    const { opens, closes, id, date, sentences } = document;
    if (opens) {
      this.open = [];
      this.key = JSON.stringify([id, date]);
    }
    for (const sentence of sentences) {
      this.key = digestOf(this.key + sentence.surface.text());
      for (const edge of edgesOf(document, sentence)) this.open.push(edge);
    }
    if (!closes) return [];
    const edges = this.open.splice(0);
    return edges.map((edge) => withNodes(edge, (end) => this.nodeOf(end, edge)));
  }

  private nodeOf(end: End, { evidence: [{ start }] }: OpenEdge): FoundNode {
    const here = `${this.key} at ${start}`;
    switch (end.kind) {
      case "entity":
        return { ...entityNode(end.entity, `${this.key} ${end.entity.id}`), written: end.written };
      case "unnamed": {
        const { entity, name } = end;
        if (entity === null) return localNode("unnamed", name, here);
        return { ...localNode("unnamed", entity.name, `${this.key} ${entity.id}`), name };
      }
      case "concept":
        return sharedNode("concept", end.name);
      case "event":
        return localNode("event", end.name, here);
      case "time":
        return end.value === null ? localNode("time", end.name, here) : timeNode(end.value);
    }
  }
}
