import { InputError, type Remark } from "../../base/problem.js";
import { withoutControls } from "../../base/wording.js";
import { graphAbout } from "../../graph/about.js";
import { GraphBuilder } from "../../graph/builder.js";
import type { FoundEdge, Graph } from "../../graph/graph.js";
import { summaryOf } from "../../graph/summary.js";
import { graphAsJson } from "../../output/graph/json.js";
import { graphAsText } from "../../output/graph/text.js";
import { type Loading, use } from "../modules.js";
import { FILES_OF, type Options } from "../options/schema.js";
import type { Gatherer, Task } from "../task.js";

const loadGraphml = () => import("../../output/graph/graphml.js");
const loadNeo4j = () => import("../../output/graph/neo4j.js");
const loadTurtle = () => import("../../output/graph/turtle.js");

interface Writer extends Pick<Task, "extension" | "files"> {
  write(graph: Graph, file?: string): Iterable<string>;
}

function* writerFor({ format = "json", baseIri }: Options<"graph">): Loading<Writer> {
  if (baseIri !== undefined && format !== "ttl") throw new InputError("--base-iri needs --format ttl.");
  switch (format) {
    case "json":
      return { extension: "json", write: graphAsJson };
    case "text":
      return { extension: "txt", write: graphAsText };
    case "graphml":
      return { extension: "graphml", write: (yield* use(loadGraphml)).graphAsGraphml };
    case "ttl":
      return { extension: "ttl", write: (yield* use(loadTurtle)).turtleWriter(baseIri) };
    case "neo4j": {
      const { neo4jNodes, neo4jRelationships } = yield* use(loadNeo4j);
      const files = FILES_OF[format];
      return {
        extension: "csv",
        files,
        write: (graph, file) => (file === files?.[0] ? neo4jNodes : neo4jRelationships)(graph),
      };
    }
  }
}

function remarksOn(graph: Graph, about: string | undefined): Remark[] {
  if (graph.edges.length > 0)
    return summaryOf(graph).map((line) => ({ message: withoutControls(line), warning: false }));
  const message =
    about === undefined
      ? "The graph has no edges. --unclear and --status let more in."
      : `No node is called ${JSON.stringify(about)}.`;
  return [{ message, warning: true }];
}

/** How the edges that threads find become one result. */
export function* gathering(
  options: Options<"graph">,
): Loading<Pick<Task, "header" | "extension" | "files" | "gather">> {
  const { write, ...names } = yield* writerFor(options);
  function gather(): Gatherer {
    const builder = new GraphBuilder();
    let graph: Graph | undefined;
    const finished = (): Graph => (graph ??= graphAbout(builder, options.about));
    return {
      add(records) {
        for (const edge of records as readonly FoundEdge[]) builder.add(edge);
      },
      finish: (file) => write(finished(), file),
      remarks: () => remarksOn(finished(), options.about),
    };
  }
  return { header: "", ...names, gather };
}
