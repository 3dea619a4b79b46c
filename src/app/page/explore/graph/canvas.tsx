import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { figure } from "../../../../base/wording.js";
import type { GraphNode } from "../../../../graph/graph.js";
import type { Drawing } from "./drawing.js";
import { type Choice, type Network, partOf } from "./network.js";

/** The room, in square pixels, that a node needs for its label and those of its arrows to be read. */
const NODE_AREA = 22_000;
const LEAST_NODES = 8;

interface Props {
  readonly Drawing: typeof Drawing;
  readonly network: Network;
  /** The nodes that a search found. */
  readonly found: readonly GraphNode[] | undefined;
  /** The node that was opened last. Opening one of its arrows leaves the drawing as it is. */
  readonly centre: GraphNode | undefined;
  readonly choice: Choice | undefined;
  readonly onChoose: (choice: Choice | undefined) => void;
}

/** As much of the network as can be read in the room that there is. */
export function Canvas({ Drawing, network, found, centre, choice, onChoose }: Props): VNode {
  const container = useRef<HTMLDivElement>(null);
  const [drawing, setDrawing] = useState<Drawing>();
  const [size, setSize] = useState(0);
  const choose = useRef(onChoose);
  choose.current = onChoose;

  useEffect(() => {
    const element = container.current as HTMLDivElement;
    const made = new Drawing(element, (choice) => choose.current(choice));
    const observer = new ResizeObserver(
      ([
        {
          contentRect: { width, height },
        },
      ]) => {
        if (width === 0) return;
        setSize(Math.max(LEAST_NODES, 4 * Math.round((width * height) / NODE_AREA / 4)));
        made.fit();
      },
    );
    const stop = new AbortController();
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => made.restyle(), stop);
    observer.observe(element);
    setDrawing(made);
    return () => {
      stop.abort();
      observer.disconnect();
      made.destroy();
    };
  }, []);

  // A graph that fits whole stays still while its nodes are opened.
  const focus = network.nodes.length > size ? centre : undefined;
  const part = useMemo(() => partOf(network, focus ? [focus] : found, size), [network, focus, found, size]);
  useEffect(() => drawing?.show(part), [drawing, part]);
  useEffect(() => drawing?.light(choice === focus ? undefined : choice), [drawing, part, choice]);

  const counts = `${figure(part.nodes.length)} of ${figure(network.nodes.length)} nodes`;
  return (
    <div class="pane card scene">
      <div class="canvas" ref={container} role="img" aria-label={`A drawing of ${counts}. The list has them all.`} />
      <button type="button" onClick={() => drawing?.fit()}>
        Fit
      </button>
      {size > 0 && part.nodes.length < network.nodes.length && (
        <p class="note">{counts} are drawn. Search, or open a node, to see others.</p>
      )}
    </div>
  );
}
