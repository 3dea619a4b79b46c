import type { Graph } from "../../../../graph/graph.js";
import { STATUSES } from "../../../../openie/triple/triple.js";
import { FILES_OF, GRAPH_FORMATS } from "../../../../pipeline/options/schema.js";
import { post } from "../../calls.js";
import type { TextFile } from "../../files.js";
import { type Analysis, inputsOf } from "../analysis.js";
import { resultName } from "../tools.js";

/** Which edges a graph has, beside the asserted and clear ones. */
export interface Scope {
  readonly claims?: boolean;
  readonly unclear?: boolean;
  readonly minConfidence?: number;
}

const requestOf = ({ files, reading }: Analysis, { claims, unclear, minConfidence }: Scope) => ({
  ...inputsOf(files),
  ...reading,
  status: claims ? STATUSES.filter((status) => status !== "asserted") : undefined,
  unclear,
  minConfidence,
});

export const graphOf = (analysis: Analysis, scope: Scope, signal: AbortSignal): Promise<Graph> =>
  post<Graph, "graph">("graph", requestOf(analysis, scope), signal);

/** Each file that `tripla graph` can write, as "graphml" or "neo4j nodes.csv". */
export const GRAPH_FILES = GRAPH_FORMATS.flatMap(
  (format) => FILES_OF[format]?.map((name) => `${format} ${name}`) ?? format,
);

type Written = { output: string; extension: string; files: Record<string, string> };

export async function graphFile(analysis: Analysis, scope: Scope, wanted: string): Promise<TextFile> {
  const [format, name] = wanted.split(" ") as [(typeof GRAPH_FORMATS)[number], string?];
  const { output, extension, files } = await post<Written, "graph">("graph", { ...requestOf(analysis, scope), format });
  return name ? { name, text: files[name] } : { name: resultName(analysis.files, "graph", extension), text: output };
}
