import { InputError } from "../../../base/problem.js";
import { looksParsed } from "../../parsed.js";
import { linesOf, type OnProblem, peek, type Source } from "../../source.js";
import type { Row } from "../tuple.js";
import { benchieGold } from "./benchie.js";
import { carbGold, carbRun, judged, numbered, oiec } from "./columns.js";
import { jsonDocument, jsonLines, recordRows, type TripleRecord } from "./json.js";
import type { Layout, Reading } from "./reading.js";
import { table } from "./table.js";

/** A file in any layout, or triples in memory. */
export type TripleSource = Source | { readonly name: string; readonly records: Iterable<TripleRecord> };

/** Files of other kinds, which the last layouts would misread, since they too have tabs. */
const otherKind: Layout = ({ head, file }) => {
  if (looksParsed(head.map(({ text }) => text))) {
    throw new InputError(
      "This file holds parses, not triples. Extract triples from it first, or set --task to parse or chunks.",
      {
        file,
      },
    );
  }
  if (/^\s*<(\?xml|colHAREM)/.test(head[0].text)) {
    throw new InputError("This file is XML, not triples. For HAREM, set --task to entities or relations.", {
      file,
    });
  }
  return undefined;
};

/** The more telling layouts first. Any of them can be the gold, and any the run. */
const LAYOUTS = [jsonLines, jsonDocument, benchieGold, table, otherKind, oiec, judged, numbered, carbRun, carbGold];

const HEAD_LINES = 40;

export function readRows(source: TripleSource, side: Reading["side"], onProblem: OnProblem): Iterable<Row> {
  const file = source.name;
  const skip: Reading["skip"] = (line, code, message) => onProblem({ file, line, code, message, skipped: true });
  if ("records" in source) return recordRows(source.records, skip);
  const { head, all } = peek(linesOf(source), HEAD_LINES);
  if (head.length === 0) return [];
  for (const layout of LAYOUTS) {
    const rows = layout({ file, side, head, lines: all, skip });
    if (rows) return rows;
  }
  throw new InputError(
    "This is no known layout of triples. Give a table a header with the columns sentence (or sent_id), arg1, rel and arg2.",
    { file, line: head[0].number },
  );
}
