import { DataFactory, type Literal, type NamedNode, type Quad } from "n3";
import { decimal } from "../../base/output.js";
import type { Evidence, Graph, GraphEdge, GraphNode } from "../../graph/graph.js";
import { digestOf } from "../../graph/identity.js";
import { nodePath, segment } from "../iri.js";
import { checkedBase, described, type Properties, TERMS, TURTLE_HEADER, term, turtleOf } from "../rdf.js";
import { edgeId } from "./flat.js";

const { namedNode, literal } = DataFactory;

const own = (name: string): NamedNode => term("tripla", name);
const text = (value: string | null | undefined): Literal | null => (value == null ? null : literal(value));
const integer = (value: number): Literal => literal(String(value), term("xsd", "integer"));

/** Each edge is a described statement. Only an asserted one is also a plain triple, and a negated one has its own predicate. */
class Turtle {
  private readonly base: string;
  /** The relations and sentences that have been described. */
  private readonly known = new Set<string>();

  constructor(base: string) {
    this.base = base;
  }

  node({ id, name, type, aliases, mentions }: GraphNode): Quad[] {
    return described(this.iri(id), [
      [TERMS.type, own(type[0].toUpperCase() + type.slice(1))],
      [TERMS.label, literal(name)],
      ...aliases.map((alias) => [own("alias"), literal(alias)] as const),
      [own("mentions"), integer(mentions)],
    ]);
  }

  edge(edge: GraphEdge): Quad[] {
    const { relation, status, negated, claimed_by, time, qualifiers, confidence, evidence } = edge;
    const quads: Quad[] = [];
    const id = this.base + edgeId(edge);
    const [source, target] = [this.iri(edge.source), this.iri(edge.target)];
    const predicate = this.once(`relation/${segment(relation)}`, [[TERMS.label, literal(relation)]], quads);
    const sentences = evidence.map((one) => this.sentence(one, quads));
    const parts = qualifiers.map((_, at) => namedNode(`${id}/${at + 1}`));
    const statement: Properties = [
      [TERMS.type, TERMS.Statement],
      [TERMS.subject, source],
      [TERMS.predicate, predicate],
      [TERMS.object, target],
      [TERMS.status, literal(status)],
      [own("negated"), literal(String(negated), term("xsd", "boolean"))],
      [own("claimedBy"), claimed_by === null ? null : this.iri(claimed_by)],
      [own("time"), text(time?.value)],
      [own("timeText"), text(time?.text)],
      [TERMS.confidence, literal(decimal(confidence), TERMS.decimal)],
      ...parts.map((part) => [own("qualifier"), part] as const),
      ...sentences.map((sentence) => [TERMS.wasDerivedFrom, sentence] as const),
    ];
    return [
      ...described(source, [[predicate, status === "asserted" ? target : null]]),
      ...described(namedNode(id), statement),
      ...qualifiers.flatMap(({ role, node }, at) =>
        described(parts[at], [
          [own("role"), literal(role)],
          [own("node"), this.iri(node)],
        ]),
      ),
      ...quads,
    ];
  }

  private iri(id: string): NamedNode {
    return namedNode(this.base + nodePath(id));
  }

  private once(path: string, properties: Properties, quads: Quad[]): NamedNode {
    const node = namedNode(this.base + path);
    if (!this.known.has(path)) quads.push(...described(node, properties));
    this.known.add(path);
    return node;
  }

  private sentence(evidence: Evidence, quads: Quad[]): NamedNode {
    const { file, doc_id, start, end, sentence } = evidence;
    const properties: Properties = [
      [TERMS.type, TERMS.Sentence],
      [TERMS.text, literal(sentence)],
      [TERMS.file, literal(file)],
      [TERMS.documentId, text(doc_id)],
      [own("start"), integer(start)],
      [own("end"), integer(end)],
    ];
    return this.once(`sentence/${digestOf(JSON.stringify([file, doc_id, start, sentence]))}`, properties, quads);
  }
}

/** Throws an `InputError` at once if the base is of no use. */
export function turtleWriter(baseIri: string | undefined): (graph: Graph) => Generator<string> {
  const base = checkedBase(baseIri);
  return function* ({ nodes, edges }) {
    const turtle = new Turtle(base);
    yield TURTLE_HEADER;
    for (const node of nodes) yield turtleOf(turtle.node(node));
    for (const edge of edges) yield turtleOf(turtle.edge(edge));
  };
}
