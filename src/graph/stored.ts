// Reads a graph that tripla wrote, so that it can be merged with others.

import { JSONParser } from "@streamparser/json";
import * as v from "valibot";
import { InputError } from "../base/problem.js";
import { STATUSES } from "../openie/triple/triple.js";
import { type FoundEdge, type FoundNode, GRAPH_VERSION, NODE_TYPES, withNodes } from "./graph.js";

const text = v.string();
const position = v.pipe(v.number(), v.integer(), v.minValue(0));

export const NODE = v.object({ id: text, name: text, type: v.picklist(NODE_TYPES), aliases: v.array(text) });
export const EDGE = v.object({
  source: text,
  target: text,
  relation: text,
  status: v.picklist(STATUSES),
  negated: v.boolean(),
  claimed_by: v.nullable(text),
  time: v.nullable(v.object({ text, value: v.nullable(text) })),
  qualifiers: v.array(v.object({ role: text, node: text })),
  confidence: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  evidence: v.pipe(
    v.array(v.object({ file: text, doc_id: v.nullable(text), start: position, end: position, sentence: text })),
    v.minLength(1),
  ),
});

/** Takes the parts of one stored graph, each checked: its version, then its nodes, then its edges. */
class Parts {
  /** Where the part at hand ends, if the graph is a file. */
  line: number | undefined;
  private readonly nodes = new Map<string, FoundNode>();
  private hasVersion = false;

  fault(cause: string): InputError {
    return new InputError(cause, { line: this.line });
  }

  version(version: unknown): void {
    this.hasVersion = version === GRAPH_VERSION;
    if (this.hasVersion) return;
    const found = version === undefined ? "no version" : `version ${JSON.stringify(version).slice(0, 20)}`;
    throw this.fault(`This graph has ${found}, and this tripla reads version ${GRAPH_VERSION}.`);
  }

  node(value: unknown): void {
    const node = this.checked(NODE, value, "node");
    this.nodes.set(node.id, node);
  }

  edge(value: unknown): FoundEdge {
    return withNodes(this.checked(EDGE, value, "edge"), (id) => {
      const node = this.nodes.get(id);
      if (node !== undefined) return node;
      throw this.fault(`An edge names the node ${JSON.stringify(id.slice(0, 100))}, which is not listed before it.`);
    });
  }

  private checked<Schema extends v.GenericSchema>(schema: Schema, value: unknown, what: string): v.InferOutput<Schema> {
    if (!this.hasVersion) this.version(undefined);
    const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
    if (success) return output;
    throw this.fault(`This graph has a faulty ${what}: "${v.getDotPath(issues[0]) ?? what}" is missing or wrong.`);
  }
}

/** The edges of a graph that is an object. */
export function edgesOfStored({ version, nodes, edges }: Readonly<Record<string, unknown>>): FoundEdge[] {
  const parts = new Parts();
  parts.version(version);
  if (!Array.isArray(nodes) || !Array.isArray(edges)) throw parts.fault('A graph needs the lists "nodes" and "edges".');
  for (const node of nodes) parts.node(node);
  return edges.map((edge) => parts.edge(edge));
}

/** Reads the JSON of one graph, or of several in a row, piece by piece. Throws an `InputError` at the first fault. */
export class StoredReader {
  private readonly parser = new JSONParser({
    paths: ["$.version", "$.nodes.*", "$.edges.*"],
    keepStack: false,
    separator: "",
  });
  private readonly parts = new Parts();
  private line = 1;

  constructor(take: (edge: FoundEdge) => void) {
    const { parts } = this;
    this.parser.onValue = ({ value, stack }) => {
      if (stack.length === 1) parts.version(value);
      else if (stack[1].key === "nodes") parts.node(value);
      else take(parts.edge(value));
    };
  }

  push(piece: string): void {
    for (const line of piece.split(/(?<=\n)/)) {
      this.guard("This graph is not valid JSON.", () => this.parser.write(line));
      if (line.endsWith("\n")) this.line++;
    }
  }

  end(): void {
    this.guard("This graph is cut off before its end.", () => this.parser.end());
  }

  private guard(cause: string, step: () => void): void {
    this.parts.line = this.line;
    try {
      step();
    } catch (error) {
      throw error instanceof InputError ? error : this.parts.fault(cause);
    }
  }
}
