// Lets a task read tripla's own graphs beside its documents.

import { type FoundEdge, GRAPH_FORMAT, isStoredGraph } from "../../graph/graph.js";
import { edgesOfStored, StoredReader } from "../../graph/stored.js";
import type { DocumentWork, Item, TextPart } from "../task.js";

/** An edge of a stored graph, on its way to the gatherer. It has no text to work on. */
interface StoredEdge extends TextPart {
  readonly edge: FoundEdge;
}

const isStored = (item: Item): item is StoredEdge => "edge" in item;

const itemOf = (file: string, edge: FoundEdge): StoredEdge => ({
  file,
  id: null,
  date: null,
  opens: true,
  closes: true,
  text: "",
  edge,
});

/** `recordsOf` makes the task's records of stored edges. */
export function withStoredGraphs<Dialect>(
  work: DocumentWork<Dialect>,
  recordsOf: (edges: readonly FoundEdge[]) => FoundEdge[],
): DocumentWork<Dialect> {
  return {
    ...work,
    formatOf: (file, start) => (isStoredGraph(start) ? GRAPH_FORMAT : work.formatOf(file, start)),
    *openText(format, file, sink) {
      if (format !== GRAPH_FORMAT) return yield* work.openText(format, file, sink);
      const reader = new StoredReader((edge) => sink.document(itemOf(file, edge)));
      return { push: (text) => reader.push(text), pause() {}, end: () => reader.end() };
    },
    *openObjects(file, sink) {
      const documents = yield* work.openObjects(file, sink);
      return {
        add(record) {
          if (Object(record).format !== GRAPH_FORMAT) documents.add(record);
          else for (const edge of edgesOfStored(Object(record))) sink.document(itemOf(file, edge));
        },
        end: () => documents.end(),
      };
    },
    run(items, dialect) {
      const stored = items.filter(isStored).map(({ edge }) => edge);
      const result = work.run(
        items.filter((item) => !isStored(item)),
        dialect,
      );
      if (stored.length === 0) return result;
      const records = [...(result.records ?? []), ...recordsOf(stored)];
      return { ...result, records, counts: { ...result.counts, "edges.stored": stored.length } };
    },
  };
}
