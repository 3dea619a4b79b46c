import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { plural } from "../../../../base/wording.js";
import type { Evidence, Graph, GraphNode } from "../../../../graph/graph.js";
import { nodeFinder } from "../../../../output/graph/flat.js";
import { useWork } from "../../calls.js";
import { Check, Failure } from "../../controls.js";
import { type Analysis, sentenceOf } from "../analysis.js";
import { Search } from "../search.js";
import { Key } from "../stance.js";
import { Download, LeastConfidence, SearchBox } from "../tools.js";
import { Canvas } from "./canvas.js";
import type { Drawing } from "./drawing.js";
import { describeNode, Edges, Nodes } from "./lists.js";
import { type Choice, edgesAt, isLink, networkOf } from "./network.js";
import { GRAPH_FILES, graphFile, graphOf, type Scope } from "./request.js";

const NO_EDGES =
  "The graph has no edges. It takes only the facts that are asserted, and that say who or what they are about.";

interface PanesProps {
  readonly graph: Graph;
  readonly Drawing: typeof Drawing;
  readonly search: Search;
  readonly wayTo: (evidence: Evidence) => (() => void) | undefined;
}

/** What is open, and the node that the drawing is centred on. They hold for one list of nodes. */
interface Opened {
  readonly listed?: readonly GraphNode[];
  readonly choice?: Choice;
  readonly centre?: GraphNode;
}

function Panes({ graph, Drawing, search, wayTo }: PanesProps): VNode {
  const nodeOf = useMemo(() => nodeFinder(graph), [graph]);
  const network = useMemo(() => networkOf(graph, nodeOf), [graph]);
  const listed = useMemo(
    () =>
      network.nodes.filter(
        ({ type, name, aliases }) => type !== "event" && [name, ...aliases].some((one) => search.finds(one)),
      ),
    [network, search],
  );
  const [opened, setOpened] = useState<Opened>({});
  const { choice, centre }: Opened = opened.listed === listed ? opened : {};
  const onChoose = (choice: Choice | undefined): void =>
    setOpened({ listed, choice, centre: choice && (isLink(choice) ? centre : choice) });

  const title =
    choice && (isLink(choice) ? `${nodeOf(choice.source).name} → ${nodeOf(choice.target).name}` : choice.name);
  return (
    <>
      <Canvas {...{ Drawing, network, centre, choice, onChoose }} found={search.isEmpty ? undefined : listed} />
      <section class="pane card" aria-label="Nodes and their facts">
        {choice ? (
          <header class="opened">
            <button type="button" class="link" onClick={() => onChoose(undefined)}>
              All nodes
            </button>
            <h2>{title}</h2>
            {!isLink(choice) && <p class="note">{describeNode(choice)}</p>}
          </header>
        ) : (
          <header class="tally note">
            <output>
              {plural(graph.nodes.length, "node")} and {plural(graph.edges.length, "edge")}
            </output>
            Open a node or an arrow.
          </header>
        )}
        <div class="scroller" key={title}>
          {choice ? (
            <Edges edges={isLink(choice) ? choice.edges : edgesAt(graph, choice)} {...{ nodeOf, onChoose, wayTo }} />
          ) : (
            <Nodes nodes={listed} {...{ search, onChoose }} />
          )}
        </div>
        {choice && <Key terms={["confidence"]} />}
      </section>
    </>
  );
}

interface Props {
  readonly analysis: Analysis | undefined;
  readonly isShown: boolean;
  readonly isStale: boolean;
  readonly onSeek: (evidence: Evidence) => void;
}

/** The graph of `tripla graph`. It is made only while it is shown, and kept while it is not. */
export function GraphView({ analysis: latest, isShown, isStale, onSeek }: Props): VNode {
  const seen = useRef<Analysis>(undefined);
  if (isShown) seen.current = latest?.files.length ? latest : undefined;
  const analysis = seen.current;
  const [query, setQuery] = useState("");
  const [scope, setScope] = useState<Scope>({});
  const search = useMemo(() => new Search(query), [query]);
  const { value, error, busy, retry } = useWork(
    async (signal) => {
      if (analysis === undefined) return undefined;
      const graph = await graphOf(analysis, scope, signal);
      return { graph, Drawing: (await import("./drawing.js")).Drawing };
    },
    [analysis, scope],
  );
  const isBusy = isStale || busy;
  const wayTo = (evidence: Evidence) => sentenceOf(evidence, analysis?.sentences ?? []) && (() => onSeek(evidence));

  return (
    <div class="workspace" hidden={!isShown}>
      <div class="row toolbar">
        <SearchBox hint="A name, or its start*" value={query} onChange={setQuery} />
        <LeastConfidence
          value={scope.minConfidence}
          onChange={(minConfidence) => setScope({ ...scope, minConfidence })}
        />
        <div class="scope">
          <Check
            label="Add claims, plans and conditions"
            checked={!!scope.claims}
            onChange={(claims) => setScope({ ...scope, claims })}
          />
          <Check
            label="Add unclear edges, such as those of “the firm”"
            checked={!!scope.unclear}
            onChange={(unclear) => setScope({ ...scope, unclear })}
          />
        </div>
        <Download
          formats={GRAPH_FILES}
          make={analysis && !isBusy ? (file) => graphFile(analysis, scope, file) : undefined}
        />
      </div>
      {error && <Failure message={error} onRetry={retry} />}
      {value?.graph.edges.length ? (
        <div class="panes graph" aria-busy={isBusy} inert={isBusy}>
          <Panes {...value} {...{ search, wayTo }} />
        </div>
      ) : (
        !isBusy && !error && <p class="empty">{value ? NO_EDGES : "Give a text, to see its graph."}</p>
      )}
      {isBusy && (
        <p class="working" role="status">
          Making the graph…
        </p>
      )}
    </div>
  );
}
