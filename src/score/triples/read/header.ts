import scoring from "../../../base/generated/scoring.json" with { type: "json" };
import { InputError } from "../../../base/problem.js";
import { type Line, quoted } from "../../source.js";
import { ALWAYS, cellsOf, NEVER, type Quoting, WHERE_NEEDED } from "./cells.js";

/** Where a table keeps each thing. A column that it lacks is -1. */
export interface Header {
  /** 0 for a table with no header. */
  readonly line: number;
  readonly separator: string;
  readonly quoting: Quoting;
  readonly names: readonly string[];
  readonly id: number;
  readonly sentence: number;
  readonly rel: number;
  readonly args: readonly number[];
  readonly confidence: number;
  readonly file: number;
  readonly document: number;
}

const OWN_COLUMNS = "sent_id\targ1\trel\targ2\tstatus\tsource\tstructure\tconfidence\tfile";
const SEPARATORS = ["\t", ";", ",", "|"];

export const plainName = (cell: string): string =>
  cell
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");

function headerIn({ number, text }: Line, separator: string): Header {
  const names = cellsOf(text, separator, ALWAYS).cells.map(plainName);
  const column = (kind: keyof typeof scoring.columns): number =>
    scoring.columns[kind].map((name) => names.indexOf(name)).find((at) => at >= 0) ?? -1;
  const numbered = [..."0123456789"].map((n) => names.findIndex((name) => name.replace(/umento?/, "") === `arg${n}`));
  const args =
    numbered[0] >= 0
      ? numbered
      : [numbered[1], numbered[2]].map((at, i) => (at >= 0 ? at : column(i === 0 ? "subject" : "object")));
  const quotesAll = separator !== "\t" || text.includes('"');
  return {
    line: number,
    separator,
    quoting: text.startsWith(OWN_COLUMNS) ? NEVER : quotesAll ? ALWAYS : WHERE_NEEDED,
    names,
    id: column("id"),
    sentence: column("sentence"),
    rel: column("rel"),
    args: [args[0], args[1], ...numbered.slice(numbered[0] >= 0 ? 2 : 3).filter((at) => at >= 0)],
    confidence: column("confidence"),
    file: column("file"),
    document: column("document"),
  };
}

/** The columns of `tripla extract --no-header`, in `tsv` and `csv`. Its options may add more. */
export const OWN_HEADERS: readonly Header[] = ["\t", ","].map((separator) =>
  headerIn({ number: 0, text: OWN_COLUMNS.replaceAll("\t", separator) }, separator),
);

function lacking({ id, sentence, rel, args }: Header): string[] {
  const needs = { "sentence (or sent_id)": Math.max(id, sentence), arg1: args[0], rel, arg2: args[1] };
  return Object.entries(needs).flatMap(([name, at]) => (at < 0 ? [name] : []));
}

/** The header among the first lines, under any title. A line that names most of the columns, but not all, is an error. */
export function findHeader(head: readonly Line[], file: string): Header | undefined {
  const candidates = head.flatMap((line) =>
    SEPARATORS.filter((separator) => line.text.includes(separator)).map((separator) => headerIn(line, separator)),
  );
  const header = candidates.find((candidate) => lacking(candidate).length === 0);
  if (header) {
    const used = [header.id, header.sentence, header.rel, ...header.args].map((at) => header.names[at]);
    const twice = used.find((name) => header.names.indexOf(name) !== header.names.lastIndexOf(name));
    if (twice === undefined) return header;
    throw new InputError(`Two columns are called ${quoted(twice)}. Rename or remove one.`, { file, line: header.line });
  }
  const near = candidates.find((candidate) => lacking(candidate).length <= (candidate.line === head[0].number ? 2 : 1));
  if (!near) return;
  throw new InputError(
    `The header has no column ${lacking(near).join(" and no column ")}. A table needs sentence or sent_id, arg1, rel and arg2.`,
    { file, line: near.line },
  );
}
