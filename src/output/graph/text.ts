import { withoutControls } from "../../base/wording.js";
import { compare, type Graph, type GraphEdge, labelOf } from "../../graph/graph.js";
import { type NodeFinder, nodeFinder, placesOf, qualifiersOf } from "./flat.js";

/** The value of a time that is a date. A length of time, "P3Y", has no place in the order. */
export const dateOf = ({ time }: GraphEdge): string | undefined => time?.value?.match(/^-?\d.*/)?.[0];

/** Years before the common era count backwards. */
const yearOf = (date: string): number => Number.parseInt(date.replaceAll("X", "0"), 10);

/** By date, and then as the documents have them. */
export function compareInTime(a: GraphEdge, b: GraphEdge): number {
  const [first, second] = [dateOf(a), dateOf(b)];
  const [x, y] = [a.evidence[0], b.evidence[0]];
  const byDate =
    first && second ? yearOf(first) - yearOf(second) || compare(first, second) : Number(!first) - Number(!second);
  return byDate || compare(x.file, y.file) || compare(x.doc_id ?? "", y.doc_id ?? "") || x.start - y.start;
}

/** What an edge says beside its ends and its date: its qualifiers, and a time that is no date. */
export function detailsOf(edge: GraphEdge, nodeOf: NodeFinder): string[] {
  const shown = [edge.source, edge.target, ...edge.qualifiers.map(({ node }) => node)].map(nodeOf);
  // A name inside a node is in sight already.
  const isInside = (id: string): boolean =>
    shown.some((other) => other.id !== id && other.name.includes(nodeOf(id).name));
  const qualifiers = qualifiersOf(
    { ...edge, qualifiers: edge.qualifiers.filter(({ node }) => !isInside(node)) },
    nodeOf,
  );
  const isShown = dateOf(edge) !== undefined || nodeOf(edge.target).type === "time";
  return edge.time === null || isShown ? qualifiers : [...qualifiers, edge.time.text];
}

function headingOf(edge: GraphEdge, nodeOf: NodeFinder): string {
  const [source, target] = [nodeOf(edge.source), nodeOf(edge.target)];
  const ends = [source.name, labelOf(edge), ...(target.type === "event" ? [] : [target.name])];
  const claim = edge.claimed_by === null ? "" : `  (claimed by ${nodeOf(edge.claimed_by).name})`;
  return `${dateOf(edge) ?? "undated"}  ${[...ends, ...detailsOf(edge, nodeOf)].join(" | ")}${claim}`;
}

/** Each edge on a line, in order of time, with its sentences under it. */
export function* graphAsText(graph: Graph): Generator<string> {
  const nodeOf = nodeFinder(graph);
  for (const edge of graph.edges.toSorted(compareInTime)) {
    const places = placesOf(edge);
    const sentences = edge.evidence.map(({ sentence }, at) => `    ${sentence}  [${places[at]}]`);
    yield `${[headingOf(edge, nodeOf), ...sentences].map(withoutControls).join("\n")}\n`;
  }
}
