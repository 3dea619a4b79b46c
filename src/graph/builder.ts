import {
  compare,
  type EdgeTime,
  type Evidence,
  type FoundEdge,
  type FoundNode,
  GRAPH_FORMAT,
  GRAPH_VERSION,
  type Graph,
  type GraphEdge,
  NODE_TYPES,
  type NodeType,
  nodesOf,
  type Qualifier,
  withNodes,
} from "./graph.js";
import { digestOf } from "./identity.js";

interface Merged {
  readonly id: string;
  name: string;
  type: NodeType;
  readonly names: Set<string>;
}

/** Lower for a better spelling of one name: in mixed case, and then the fuller one, with its accents. */
function compareNames(a: string, b: string): number {
  const isMixed = (name: string): number => Number(/\p{Ll}/u.test(name));
  return isMixed(b) - isMixed(a) || b.normalize("NFD").length - a.normalize("NFD").length || compare(b, a);
}

const compareEvidence = (a: Evidence, b: Evidence): number =>
  compare(a.file, b.file) ||
  compare(JSON.stringify(a.doc_id), JSON.stringify(b.doc_id)) ||
  a.start - b.start ||
  a.end - b.end ||
  compare(a.sentence, b.sentence);

function sortedOnce<Item>(items: Iterable<Item>, order: (a: Item, b: Item) => number): Item[] {
  return [...items].sort(order).filter((item, at, all) => at === 0 || order(all[at - 1], item) !== 0);
}

const compareQualifiers = (a: Qualifier, b: Qualifier): number => compare(a.role, b.role) || compare(a.node, b.node);

/** A time with no value, "ontem", means the same only within its document. */
const timeKey = (time: EdgeTime | null, [{ file, doc_id }]: readonly Evidence[]): unknown =>
  time === null ? null : (time.value ?? [time.text.toLowerCase(), file, doc_id]);

/** Equal for two edges that say the same. */
export function keyOf(edge: GraphEdge): string {
  const { source, relation, target, status, negated, claimed_by, time, evidence, qualifiers } = edge;
  const further = qualifiers.flatMap(({ role, node }) => [role, node]);
  return JSON.stringify([source, relation, target, status, negated, claimed_by, timeKey(time, evidence), further]);
}

/** Merges edges into a graph. The result does not depend on their order, or on how often each one comes. */
export class GraphBuilder {
  private readonly nodes = new Map<string, Merged>();
  private readonly edges = new Map<string, GraphEdge>();
  /** One object for each sentence, however many edges it states. */
  private readonly sentences = new Map<string, Evidence>();

  add(found: FoundEdge): void {
    const edge = withNodes(found, (node) => this.addNode(node));
    edge.qualifiers = sortedOnce(edge.qualifiers, compareQualifiers);
    const key = keyOf(edge);
    const known = this.edges.get(key) ?? { ...edge, evidence: [] };
    this.edges.set(key, known);
    known.confidence = Math.max(known.confidence, edge.confidence);
    if (edge.time && known.time && compareNames(edge.time.text, known.time.text) < 0) known.time = edge.time;
    for (const evidence of edge.evidence) known.evidence.push(this.shared(evidence));
  }

  /** Nodes in the order of their ids, and edges in that of their sources. A node with no edge is left out. */
  finish(isWanted: (edge: GraphEdge) => boolean = () => true): Graph {
    const edges = [...this.edges.keys()]
      .sort(compare)
      .map((key) => this.edges.get(key) as GraphEdge)
      .filter(isWanted);
    const sentences = new Map<string, Evidence[]>();
    for (const edge of edges) {
      edge.evidence = sortedOnce(edge.evidence, compareEvidence);
      for (const id of nodesOf(edge)) {
        const own = sentences.get(id) ?? [];
        sentences.set(id, own);
        for (const evidence of edge.evidence) own.push(evidence);
      }
    }
    const nodes = [...sentences.keys()].sort(compare).map((id) => {
      const { name, type, names } = this.nodes.get(id) as Merged;
      const aliases = [...names].filter((other) => other !== name).sort(compare);
      return { id, name, type, aliases, mentions: new Set(sentences.get(id)).size };
    });
    return { format: GRAPH_FORMAT, version: GRAPH_VERSION, nodes, edges };
  }

  /** The ids of the nodes that pass a test of their names. */
  idsWhere(fits: (name: string) => boolean): Set<string> {
    return new Set([...this.nodes.values()].filter(({ names }) => [...names].some(fits)).map(({ id }) => id));
  }

  private addNode({ id, name, type, aliases }: FoundNode): string {
    const node = this.nodes.get(id) ?? { id, name, type, names: new Set() };
    this.nodes.set(id, node);
    if (name !== node.name && compareNames(name, node.name) < 0) node.name = name;
    if (NODE_TYPES.indexOf(type) < NODE_TYPES.indexOf(node.type)) node.type = type;
    for (const one of [name, ...aliases]) node.names.add(one);
    return node.id;
  }

  private shared(evidence: Evidence): Evidence {
    const { file, doc_id, start, end, sentence } = evidence;
    const key = JSON.stringify([file, doc_id, start, end, digestOf(sentence)]);
    if (!this.sentences.has(key)) this.sentences.set(key, evidence);
    return this.sentences.get(key) as Evidence;
  }
}
