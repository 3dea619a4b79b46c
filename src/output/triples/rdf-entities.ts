// The arguments whose nodes are those of `tripla graph`: any under `--resolve`, and names under `--entities`.

import { namingOf } from "../../discourse/references/mention.js";
import { shortClass } from "../../entities/five-classes.js";
import { Class } from "../../entities/mention.js";
import { endOf } from "../../graph/edges/ends.js";
import { nodeOf } from "../../graph/edges/nodes.js";
import type { Resolved } from "../../graph/edges/sentence.js";
import type { FoundNode } from "../../graph/graph.js";
import { entityNode } from "../../graph/identity.js";
import { Pos } from "../../language/categories.js";
import { holds, wordsOf } from "../../openie/clause/phrase.js";
import { type ArgumentEntity, mainEntity } from "../../openie/entities/argument.js";
import type { Findings } from "../../openie/findings.js";
import { textOf } from "../../openie/slot.js";
import type { Fact } from "../../openie/triple/triple.js";
import type { NameClass } from "../../syntax/parsed.js";

type Slot = "arg1" | "arg2";

/** An argument that says no more than who or what its node is. */
export interface IdentifiedArgument {
  readonly node: FoundNode;
  /** The preposition that opens the slot, which the node cannot hold. */
  readonly preposition: string;
}

const NAME_CLASSES: Readonly<Record<string, NameClass>> = { PER: "person", PLC: "place", ORG: "organisation" };

export const isTimeOrValue = ({ category }: ArgumentEntity): boolean =>
  category === Class.Time || category === Class.Value;

const isResolved = (findings: Findings): findings is Resolved => "mentions" in findings;

/** "à cantora Mariza" is Mariza; "o Portugal dos anos 60" and "quase em Faro" are not their entities. */
function namedNode(findings: Findings, fact: Fact, slot: Slot, document: string): FoundNode | undefined {
  const entity = mainEntity(fact.entities?.[slot]);
  if (entity === undefined || isTimeOrValue(entity)) return undefined;
  const { preposition } = slot === "arg1" ? fact.subject : fact.argument;
  const qualified = wordsOf(fact[slot]).some(
    (word) => !holds(preposition, word) && findings.tree.isA(word, Pos.Adverb),
  );
  const ending = textOf(findings, fact[slot])
    .replace(/["»”]$/, "")
    .slice(-entity.text.length);
  if (qualified || !entity.text.endsWith(ending)) return undefined;
  const { name, category } = entity;
  const found = NAME_CLASSES[shortClass(category) ?? category] ?? "other";
  return entityNode({ name, class: found, naming: namingOf(name.split(/\s+/), found), aliases: [] }, document);
}

function resolvedNode(sentence: Resolved, fact: Fact, slot: Slot, document: string): FoundNode | undefined {
  const { tree } = sentence;
  const part = slot === "arg1" ? fact.subject : fact.argument;
  // Under a negation, arg2 holds every complement.
  const isOne = wordsOf(part.body).every(
    (word) => tree.marks.kind(word) !== 0 || (word >= tree.start(part.head) && word <= tree.end(part.head)),
  );
  const end = isOne ? endOf(sentence, part, part.argument === fact.clause.attribute) : null;
  return end === null ? undefined : nodeOf(end, { document, sentence: sentence.sentence.id() });
}

export function identifiedArgument(findings: Findings, fact: Fact, slot: Slot): IdentifiedArgument | undefined {
  const { preposition } = slot === "arg1" ? fact.subject : fact.argument;
  const opened = holds(preposition, wordsOf(fact[slot])[0]);
  if (slot === "arg1" ? opened : fact.more.length > 0) return undefined;
  const document = `${findings.file}\n${findings.sentence.docId}`;
  const node = isResolved(findings)
    ? resolvedNode(findings, fact, slot, document)
    : namedNode(findings, fact, slot, document);
  return node && { node, preposition: opened ? textOf(findings, preposition) : "" };
}
