// The columns of `tsv` and `csv`.

import type { Stated, Statement } from "../../discourse/statement.js";
import { ENTITY_COLUMNS, entityCells } from "../../openie/entities/argument.js";
import { type FormatOptions, ruleIds } from "./format.js";
import { isImplicit } from "./record.js";

const ALWAYS = ["sent_id", "arg1", "rel", "arg2", "status", "source", "structure", "confidence", "file"];

interface Further {
  readonly option: keyof FormatOptions;
  readonly names: readonly string[];
  readonly cells: (fact: Statement, stated: Stated) => readonly string[];
}

/** The columns that an option or a kind of input adds, in their order. */
const FURTHER: readonly Further[] = [
  { option: "implicitSubjects", names: ["implicit"], cells: (fact) => [String(isImplicit(fact))] },
  { option: "entities", names: ENTITY_COLUMNS, cells: (fact) => entityCells(fact.entities) },
  { option: "explain", names: ["rules"], cells: (fact) => [ruleIds(fact).join(" ")] },
  { option: "hasIds", names: ["doc_id"], cells: (_, { sentence }) => [sentence.docId ?? ""] },
  {
    option: "resolve",
    names: ["time", "unresolved"],
    cells: ({ time, unresolved = [] }) => [time?.value ?? "", unresolved.join(" ")],
  },
];

export interface Columns {
  readonly names: readonly string[];
  /** The cells after `file`. Absent if there are none. */
  readonly further?: (fact: Statement, stated: Stated) => string[];
}

export function columnsOf(options: FormatOptions): Columns {
  const further = FURTHER.filter(({ option }) => options[option]);
  return {
    names: [...ALWAYS, ...further.flatMap(({ names }) => names)],
    further: further.length === 0 ? undefined : (fact, stated) => further.flatMap(({ cells }) => cells(fact, stated)),
  };
}
