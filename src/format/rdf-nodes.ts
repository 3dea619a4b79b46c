import { Pos } from "../tree/categories.js";
import type { Fact } from "../triple/triple.js";
import type { CoreFinder, Findings } from "./format.js";
import { textOf } from "./slot.js";

/** What stands for an argument or a relation in the graph. */
export interface GraphNode {
  /** Its IRI after the base. Nodes with the same path are one. */
  readonly path: string;
  readonly label: string;
  /** The paths of its classes. */
  readonly types: readonly string[];
  /** The node of its core noun phrase, if it says more than that. */
  readonly core?: GraphNode;
}

/** A fact as an edge between two nodes. */
export interface Edge {
  readonly subject: GraphNode;
  readonly predicate: GraphNode;
  readonly object: GraphNode;
}

/** A text as one segment of an IRI: letters stay, a space is `_`, and all else is percent-encoded. */
export function segment(text: string): string {
  return text.normalize().replace(/[^\p{L}\p{M}\p{N}-]/gu, (char) => {
    if (char === " ") return "_";
    const encoded = encodeURIComponent(char);
    return encoded === char ? `%${char.charCodeAt(0).toString(16).toUpperCase()}` : encoded;
  });
}

/** "A firma" and "a firma" are one node. */
const nodeNamed = (folder: string, label: string): GraphNode => ({
  path: `${folder}/${segment(label.toLowerCase())}`,
  label,
  types: [],
});

/** Arguments with the same words share a node. A pronoun means something only in its sentence, and has its node there. */
function argumentNode(
  { tree }: Findings,
  fact: Fact,
  slot: "arg1" | "arg2",
  text: string,
  sentence: string,
): GraphNode {
  const { head } = slot === "arg1" ? fact.subject : fact.argument;
  return nodeNamed(head === 0 || tree.isA(head, Pos.Pronoun) ? sentence : "thing", text);
}

/** `slots` are the fact's three as text, and `sentence` is the path of its sentence. */
export function edgeOf(findings: Findings, fact: Fact, [arg1, rel, arg2]: readonly string[], sentence: string): Edge {
  return {
    subject: argumentNode(findings, fact, "arg1", arg1, sentence),
    predicate: nodeNamed("relation", rel),
    object: argumentNode(findings, fact, "arg2", arg2, sentence),
  };
}

/**
 * Names the ends of an edge by their core noun phrases, so that "A escola" and "à escola" meet. An argument that says
 * more than its core, "os alunos que chumbaram", keeps its node and points to the core's, since the fact is not true of that.
 */
export function namedByCores(edge: Edge, findings: Findings, fact: Fact, coreOf: CoreFinder): Edge {
  const [subject, object] = (["arg1", "arg2"] as const).map((slot) => {
    const node = slot === "arg1" ? edge.subject : edge.object;
    const core = node.path.startsWith("thing/") ? coreOf(findings, fact, slot) : null;
    if (core === null) return { node, isRenamed: false };
    const named = nodeNamed("thing", core.name);
    return { node: core.isWhole ? named : { ...node, core: named }, isRenamed: core.isWhole };
  });
  const { preposition } = fact.argument;
  const losesPreposition = object.isRenamed && preposition.length > 0 && findings.profile.preposition === "argument";
  const predicate = losesPreposition
    ? nodeNamed("relation", `${edge.predicate.label} ${textOf(findings, preposition)}`)
    : edge.predicate;
  return { subject: subject.node, predicate, object: object.node };
}
