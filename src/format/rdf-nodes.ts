import { Pos } from "../tree/categories.js";
import type { Fact } from "../triple/triple.js";
import type { Findings } from "./format.js";

/** What stands for an argument or a relation in the graph. */
export interface GraphNode {
  /** Its IRI after the base. Nodes with the same path are one. */
  readonly path: string;
  readonly label: string;
  /** The paths of its classes. */
  readonly types: readonly string[];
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
