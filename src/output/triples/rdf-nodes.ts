import { Pos } from "../../language/categories.js";
import type { CoreFinder } from "../../openie/cores.js";
import { mainEntity } from "../../openie/entities/argument.js";
import type { Findings } from "../../openie/findings.js";
import { textOf } from "../../openie/slot.js";
import type { Fact } from "../../openie/triple/triple.js";
import { nodePath, segment } from "../iri.js";
import { type IdentifiedArgument, identifiedArgument, isTimeOrValue } from "./rdf-entities.js";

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

/** "A firma" and "a firma" are one node. */
const nodeNamed = (folder: string, label: string): GraphNode => ({
  path: `${folder}/${segment(label.toLowerCase())}`,
  // A relation that opens a sentence would otherwise give its node a second label, and a join would count it twice.
  label: folder === "relation" ? label.toLowerCase() : label,
  types: [],
});

const classPath = (category: string): string => `class/${segment(category)}`;

/** Arguments with the same words share a node. A pronoun means something only in its sentence, and has its node there. */
function argumentNode(
  { tree }: Findings,
  fact: Fact,
  slot: "arg1" | "arg2",
  text: string,
  sentence: string,
): GraphNode {
  const { head } = slot === "arg1" ? fact.subject : fact.argument;
  const node = nodeNamed(head === 0 || tree.isA(head, Pos.Pronoun) ? sentence : "thing", text);
  const entity = mainEntity(fact.entities?.[slot]);
  return entity !== undefined && isTimeOrValue(entity) ? { ...node, types: [classPath(entity.category)] } : node;
}

function identifiedNode({ node }: IdentifiedArgument, fact: Fact, slot: "arg1" | "arg2"): GraphNode {
  const category = mainEntity(fact.entities?.[slot])?.category;
  return { path: nodePath(node.id), label: node.name, types: category === undefined ? [] : [classPath(category)] };
}

/** `slots` are the fact's three as text, and `sentence` is the path of its sentence. */
export function edgeOf(findings: Findings, fact: Fact, [arg1, rel, arg2]: readonly string[], sentence: string): Edge {
  const first = identifiedArgument(findings, fact, "arg1");
  const other = identifiedArgument(findings, fact, "arg2");
  // "Ana Lima é ministra da Saúde": the office is the same person, but the fact is about the office.
  const second = other?.node.name === first?.node.name ? undefined : other;
  return {
    subject: first ? identifiedNode(first, fact, "arg1") : argumentNode(findings, fact, "arg1", arg1, sentence),
    predicate: nodeNamed("relation", second?.preposition ? `${rel} ${second.preposition.toLowerCase()}` : rel),
    object: second ? identifiedNode(second, fact, "arg2") : argumentNode(findings, fact, "arg2", arg2, sentence),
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
