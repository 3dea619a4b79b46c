// What stands beside the drawing: the nodes, or the facts of the node or arrow that is open.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { figure, plural } from "../../../../base/wording.js";
import type { Evidence, GraphEdge, GraphNode } from "../../../../graph/graph.js";
import type { NodeFinder } from "../../../../output/graph/flat.js";
import { compareInTime, dateOf, detailsOf } from "../../../../output/graph/text.js";
import { placeOf } from "../analysis.js";
import { Marked } from "../marked.js";
import type { Search } from "../search.js";
import { Stance } from "../stance.js";

const AT_A_TIME = 100;
const MAX_ALIASES = 3;

/** A list that may be long, drawn a part at a time. */
function Some<Item>({ items, draw }: { items: readonly Item[]; draw: (item: Item) => VNode }): VNode {
  const [count, setCount] = useState(AT_A_TIME);
  return (
    <>
      {items.slice(0, count).map(draw)}
      {count < items.length && (
        <button type="button" class="more" onClick={() => setCount(count + AT_A_TIME)}>
          Show more ({figure(items.length - count)} left)
        </button>
      )}
    </>
  );
}

export function describeNode({ type, aliases, mentions }: GraphNode): string {
  const others = aliases.length > 0 ? `, also called ${aliases.slice(0, MAX_ALIASES).join(", ")}` : "";
  return `${type}, in ${plural(mentions, "sentence")}${others}${aliases.length > MAX_ALIASES ? "…" : ""}`;
}

export function Nodes(props: {
  nodes: readonly GraphNode[];
  search: Search;
  onChoose: (node: GraphNode) => void;
}): VNode {
  const { nodes, search, onChoose } = props;
  const draw = (node: GraphNode): VNode => (
    <button
      key={node.id}
      type="button"
      class="node"
      style={`--hue: var(--${node.type})`}
      onClick={() => onChoose(node)}
    >
      <b>
        <Marked text={node.name} search={search} />
      </b>
      <span class="note">
        <Marked text={describeNode(node)} search={search} />
      </span>
    </button>
  );
  return nodes.length > 0 ? <Some items={nodes} draw={draw} /> : <p class="empty">No node has these words.</p>;
}

interface EdgesProps {
  readonly edges: readonly GraphEdge[];
  readonly nodeOf: NodeFinder;
  readonly onChoose: (node: GraphNode) => void;
  /** The way to a sentence in the text, if the text is at hand. */
  readonly wayTo: (evidence: Evidence) => (() => void) | undefined;
}

/** In order of time, each with its sentences. */
export function Edges({ edges, nodeOf, onChoose, wayTo }: EdgesProps): VNode {
  const end = (node: GraphNode, slot: string): VNode | false =>
    node.type !== "event" && (
      <button type="button" class={slot} onClick={() => onChoose(node)}>
        {node.name}
      </button>
    );
  const quote = (evidence: Evidence): VNode => {
    const { sentence, file, doc_id } = evidence;
    const go = wayTo(evidence);
    return (
      <blockquote>
        {sentence} <span class="note">{placeOf(file, doc_id)}</span>{" "}
        {go && (
          <button type="button" class="link" onClick={go}>
            Show in the text
          </button>
        )}
      </blockquote>
    );
  };
  const draw = (edge: GraphEdge): VNode => (
    <article class={`edge${edge.negated ? " negated" : ""}`}>
      <div class="statement">
        <time>{dateOf(edge) ?? "undated"}</time>
        <span class="slots">
          {end(nodeOf(edge.source), "arg1")}
          <span class="rel">{edge.relation}</span>
          {end(nodeOf(edge.target), "arg2")}
          {detailsOf(edge, nodeOf).map((detail) => (
            <span key={detail}>{detail}</span>
          ))}
        </span>
        <Stance of={edge} source={edge.claimed_by === null ? null : nodeOf(edge.claimed_by).name} />
      </div>
      <Some items={edge.evidence} draw={quote} />
    </article>
  );
  return <Some items={edges.toSorted(compareInTime)} draw={draw} />;
}
