import { detached } from "../../base/text-cache.js";
import { mentionAt } from "../../discourse/references/mention.js";
import type { Statement } from "../../discourse/statement.js";
import { NONE } from "../../input/conll/sentence.js";
import { STATUSES, type Status } from "../../openie/triple/triple.js";
import type { Analysis } from "../../syntax/parsed.js";
import type { Evidence, GraphEdge } from "../graph.js";
import { clausePropositions } from "./clause.js";
import { type End, phraseEnd, referentOf } from "./ends.js";
import { namePropositions } from "./names.js";
import { isHeadline, type Resolved } from "./sentence.js";

/** An edge whose document is still being read. */
export interface OpenEdge extends GraphEdge<End> {
  readonly isFromHeadline: boolean;
}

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

/** What a sentence of a document says with one of these statuses. */
export function edgesOf(document: Analysis<Resolved>, sentence: Resolved, statuses: readonly Status[]): OpenEdge[] {
  const stated = [...clausePropositions(sentence, statuses)];
  const implied = namePropositions(sentence);
  if (stated.length + implied.length === 0) return [];
  const origin = { evidence: [evidenceOf(document, sentence)], isFromHeadline: isHeadline(sentence) };
  const plain = { status: "asserted", negated: false, claimed_by: null, ...origin } as const;
  return [
    ...stated.map(([proposition, fact]) => {
      const status = STATUSES[fact.status];
      const claimed_by = status === "asserted" ? null : claimantOf(document.sentences, sentence, fact);
      return { ...proposition, status, negated: fact.clause.negated, claimed_by, ...origin };
    }),
    ...implied.map((proposition) => ({ ...proposition, ...plain })),
  ];
}
