import type { Graph } from "../../graph/graph.js";
import { toJson } from "../controls.js";

function* list(items: readonly object[]): Generator<string> {
  for (const [at, item] of items.entries()) yield `${at === 0 ? "" : ","}\n${toJson(item)}`;
}

/** One JSON object, with a line for each node and each edge. */
export function* graphAsJson({ format, version, nodes, edges }: Graph): Generator<string> {
  yield `{"format":"${format}","version":${version},"nodes":[`;
  yield* list(nodes);
  yield '\n],"edges":[';
  yield* list(edges);
  yield "\n]}\n";
}
