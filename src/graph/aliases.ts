import Papa from "papaparse";
import { InputError } from "../base/problem.js";
import { type Evidence, type FoundEdge, type FoundNode, withNodes } from "./graph.js";
import { nameKey } from "./identity.js";

const SEPARATORS = ["\t", ";", ",", "|"];
const COLUMNS = ["name", "node", "document"];

/** One row: what is called `name` belongs to the node called `node`, everywhere or in one document. */
interface Row {
  readonly node: string;
  readonly line: number;
}

interface Table {
  /** The line of the first row. */
  readonly line: number;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** The rows under the first line that names the columns. */
function tableIn(text: string, file: string | undefined): Table {
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
  for (const [at, line] of lines.entries()) {
    for (const delimiter of SEPARATORS.filter((separator) => line.includes(separator))) {
      const read = (from: string) => Papa.parse<string[]>(from, { delimiter, newline: "\n" });
      const columns = read(line).data[0].map((cell) => cell.trim().toLowerCase());
      if (!columns.includes("name") || !columns.includes("node")) continue;
      const { data, errors } = read(lines.slice(at + 1).join("\n"));
      if (errors.length === 0) return { line: at + 2, columns, rows: data };
      throw new InputError("A quotation mark is not closed.", { file, line: at + 2 + (errors[0].row ?? 0) });
    }
  }
  throw new InputError('Aliases need a header with the columns "name" and "node", and optionally "document".', {
    file,
  });
}

const rowKey = (name: string, document: string): string => `${nameKey(name)} ${document}`;

/** A user's choices of which names are one node. */
export class Aliases {
  private readonly rows = new Map<string, Row>();
  /** The name of each node that a row leads to, as the first such row spells it. */
  private readonly nodes = new Map<string, string>();

  /** `text` is a table. Throws an `InputError` if a row is incomplete or contradicts another. */
  constructor(text: string, file?: string) {
    const { line: first, columns, rows } = tableIn(text, file);
    for (const [at, cells] of rows.entries()) {
      const line = first + at;
      const refuse = (cause: string): InputError => new InputError(cause, { file, line });
      const [name, node, document] = COLUMNS.map((column) => cells[columns.indexOf(column)]?.trim().normalize() ?? "");
      if (cells.every((cell) => cell.trim() === "")) continue;
      if (name === "" || node === "") throw refuse("This row needs both a name and a node.");
      if (cells.slice(columns.length).some((cell) => cell.trim() !== ""))
        throw refuse("This row has more cells than the header. Put a name that holds the separator in double quotes.");
      const earlier = this.rows.get(rowKey(name, document));
      if (earlier !== undefined && nameKey(earlier.node) !== nameKey(node))
        throw refuse(`Line ${earlier.line} already gives "${name}" to "${earlier.node}".`);
      this.rows.set(rowKey(name, document), { node, line });
      if (!this.nodes.has(nameKey(node))) this.nodes.set(nameKey(node), node);
    }
    for (const { node, line } of this.rows.values()) {
      const next = this.rows.get(rowKey(node, ""));
      if (next === undefined || nameKey(next.node) === nameKey(node)) continue;
      throw new InputError(`Line ${next.line} gives "${node}" to "${next.node}". Name that node here.`, { file, line });
    }
  }

  /** An edge between the chosen nodes. Each piece of its evidence gets its own, since a row may hold in one document. */
  apply(edge: FoundEdge): FoundEdge[] {
    return edge.evidence.map((evidence) => ({
      ...withNodes(edge, (node) => this.chosen(node, evidence)),
      evidence: [evidence],
    }));
  }

  /** The name of the node that a name belongs to. A row for its document comes before one for all. */
  private nodeFor(name: string, { file, doc_id }: Evidence): string | undefined {
    const row = [doc_id ?? file, file, ""].map((document) => this.rows.get(rowKey(name, document))).find(Boolean);
    return this.nodes.get(nameKey(row?.node ?? name));
  }

  private chosen(node: FoundNode, evidence: Evidence): FoundNode {
    if (node.type === "time" || node.type === "event") return node;
    const { written = node.name } = node;
    const ofWhole = this.nodeFor(node.name, evidence);
    const name = this.nodeFor(written, evidence) ?? ofWhole;
    const names = name === ofWhole ? [node.name, ...node.aliases] : [written];
    const aliases = names.filter((alias) => (this.nodeFor(alias, evidence) ?? name) === name);
    return name === undefined
      ? { ...node, aliases }
      : { id: `chosen/${nameKey(name)}`, name, type: node.type, aliases };
  }
}
