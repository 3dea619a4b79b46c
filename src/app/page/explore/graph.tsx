import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { plural } from "../../../base/wording.js";
import { Choice } from "../controls.js";
import type { Shown } from "./filter.js";
import {
  type Link,
  labelsOf,
  MAX_EDGES,
  type Network,
  NODE_HEIGHT,
  type Node,
  networkOf,
  type Point,
  shortened,
} from "./network.js";
import { Fact, Marked } from "./sentence.js";

/** No document has this id. */
const ALL = "\n";
const ZOOM_STEP = 1.25;
/** A graph shrinks this far to fit the window, and then scrolls. */
const LEAST_SCALE = 0.75;

/** A line that crosses each column level and bends only between columns, so it never meets a node or a label. */
function pathOf({ source, target, points, x, y }: Link, columns: Network["columns"]): string {
  const side = source.x + source.width / 2;
  if (source === target) return `M${side},${source.y - 5}C${x},${y - 30} ${x},${y + 30} ${side + 2},${source.y + 5}`;
  const way = Math.sign(target.x - source.x);
  const half = (point: Point): number => (way * (columns.get(point.x) ?? 0)) / 2;
  const stops = [source, ...points.slice(1, -1), target];
  const bends = stops.slice(1).map((to, i) => {
    const [start, end] = [stops[i].x + half(stops[i]), to.x - half(to) - (to === target ? 8 * way : 0)];
    return `H${start}C${(start + end) / 2},${stops[i].y} ${(start + end) / 2},${to.y} ${end},${to.y}`;
  });
  return `M${source.x},${source.y}${bends.join("")}H${target.x - way * (target.width / 2 + 2)}`;
}

function edge(link: Link, columns: Network["columns"], chosen: Node | undefined): VNode {
  const { source, target, triple, x, y } = link;
  const [relation, status] = triple ? labelsOf(triple) : [];
  const kind = !triple ? "core" : status ? "unasserted" : "";
  const half = link.width / 2 + 3;
  return (
    <g class={`edge ${kind} ${chosen && chosen !== source && chosen !== target ? "dim" : ""}`}>
      <title>{triple?.edge.predicate.label}</title>
      <path d={pathOf(link, columns)} marker-end={triple && "url(#tip)"} />
      {triple && <rect x={x - half} y={y - 7} width={2 * half} height="14" />}
      <text x={x} y={y + 4}>
        {relation}
        <tspan>{status}</tspan>
      </text>
    </g>
  );
}

function pill(node: Node, isChosen: boolean, choose: () => void): VNode {
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button.
    <g
      key={node.path}
      class={`node ${node.triples.length > 2 ? "hub" : ""}`}
      transform={`translate(${node.x},${node.y})`}
      role="button"
      tabindex={0}
      aria-label={node.label}
      aria-pressed={isChosen}
      onClick={choose}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        choose();
      }}
    >
      <title>{node.label}</title>
      <rect x={-node.width / 2} y={-NODE_HEIGHT / 2} width={node.width} height={NODE_HEIGHT} rx={NODE_HEIGHT / 2} />
      <text y="4.5">{shortened(node.label)}</text>
    </g>
  );
}

function Picture({ network: { nodes, links, columns, width, height } }: { network: Network }): VNode {
  const [path, setPath] = useState<string>();
  const [zoom, setZoom] = useState(0);
  const chosen = nodes.find((node) => node.path === path);
  return (
    <>
      <div class="graph card">
        <div class="scene">
          <svg
            style={{ width: `calc(clamp(${LEAST_SCALE * width}px, 100%, ${width}px) * ${ZOOM_STEP ** zoom})` }}
            viewBox={`0 0 ${width} ${height}`}
            aria-label="The graph of facts"
          >
            <marker id="tip" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="7" markerHeight="7" orient="auto">
              <path d="M0,0.5L8,4L0,7.5z" />
            </marker>
            {links.map((link) => edge(link, columns, chosen))}
            {nodes.map((node) => pill(node, node === chosen, () => setPath(node === chosen ? undefined : node.path)))}
          </svg>
        </div>
        <div class="switch">
          <button type="button" aria-label="Zoom out" onClick={() => setZoom(Math.max(zoom - 1, -7))}>
            −
          </button>
          <button type="button" aria-label="Zoom in" onClick={() => setZoom(Math.min(zoom + 1, 3))}>
            +
          </button>
        </div>
      </div>
      {chosen?.triples.map((triple, i) => (
        <article key={i} class="sentence card">
          <header>
            <p>
              <Marked text={triple.sentence} triple={triple} />
            </p>
            <span class="note">{triple.sent_id}</span>
          </header>
          <Fact triple={triple} />
        </article>
      ))}
    </>
  );
}

/** The facts of a document, joined where their arguments name the same thing. */
export function Graph({ shown }: { shown: readonly Shown[] }): VNode {
  const documents = useMemo(
    () => [...new Set(shown.flatMap(({ sentence, triples }) => (triples.length > 0 ? (sentence.document ?? "") : [])))],
    [shown],
  );
  const [asked, setAsked] = useState("");
  const name = asked === ALL || documents.includes(asked) ? asked : documents[0];
  const network = useMemo(
    () =>
      networkOf(
        shown.flatMap(({ sentence, triples }) => (name === ALL || (sentence.document ?? "") === name ? triples : [])),
      ),
    [shown, name],
  );
  if (network.edges === 0) return <p class="empty">There are no triples to draw.</p>;
  const names = documents.map((id): [string, string] => [id, id || "(unnamed)"]);
  return (
    <>
      <div class="row layers">
        {documents.length > 1 && (
          <Choice label="Document" value={name} options={[[ALL, "all together"], ...names]} onChange={setAsked} />
        )}
        <p class="note">
          {network.edges > MAX_EDGES &&
            `The ${MAX_EDGES} best connected of ${plural(network.edges, "fact")}; search to see others. `}
          Choose a node for its sentences. A dashed fact is not asserted, and a dotted line joins a phrase to its core.
        </p>
      </div>
      <Picture network={network} />
    </>
  );
}
