import { stringify } from "csv-stringify/sync";
import { decimal } from "../../base/output.js";
import { entityCells } from "../../openie/entities/argument.js";
import { slotsOf, textOf } from "../../openie/slot.js";
import { STATUSES, STRUCTURES } from "../../openie/triple/triple.js";
import { type Format, type FormatOptions, ruleIds } from "./format.js";
import { columnsOf } from "./tsv.js";

/** Without it, Excel reads the file in the system's code page. */
const BYTE_ORDER_MARK = "\uFEFF";

/** A cell that a spreadsheet would run as a formula gets an apostrophe before it. Some split on semicolons too. */
const asCsv = (rows: string[][]): string =>
  stringify(rows, { record_delimiter: "windows", escape_formulas: true, quoted_match: /[;\r\n]/ });

/** The columns of `tsv`, for a spreadsheet. */
export function csvFormat(options: FormatOptions): Format {
  const { explain, implicitSubjects, entities } = options;
  return {
    header: BYTE_ORDER_MARK + asCsv([columnsOf(options)]),
    extension: "csv",
    showsSentenceId: true,
    showsDocumentId: false,
    showsEverySentence: false,
    write(out, findings) {
      const id = findings.sentence.id();
      const rows = findings.facts.map((fact) => [
        id,
        ...slotsOf(findings, fact),
        STATUSES[fact.status],
        fact.source === null ? "" : textOf(findings, fact.source),
        STRUCTURES[fact.structure],
        decimal(fact.confidence),
        findings.file,
        ...(implicitSubjects ? [String(fact.subject.head === 0)] : []),
        ...(entities ? entityCells(fact.entities) : []),
        ...(explain ? [ruleIds(fact).join(" ")] : []),
      ]);
      out.text(asCsv(rows));
    },
  };
}
