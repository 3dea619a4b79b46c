import { stringify } from "csv-stringify/sync";
import { decimal } from "../../base/output.js";
import { withoutControls } from "../../base/wording.js";
import { wordedSlots, wordedSource } from "../../discourse/wording.js";
import { STATUSES, STRUCTURES } from "../../openie/triple/triple.js";
import { columnsOf } from "./columns.js";
import type { Format, FormatOptions } from "./format.js";

/** Without it, Excel reads the file in the system's code page. */
const BYTE_ORDER_MARK = "\uFEFF";

/** A cell that a spreadsheet would run as a formula gets an apostrophe before it. Some split on semicolons too. */
const asCsv = (rows: string[][]): string =>
  stringify(rows, { record_delimiter: "windows", escape_formulas: true, quoted_match: /[;\r\n]/ });

/** The columns of `tsv`, for a spreadsheet. */
export function csvFormat(options: FormatOptions): Format {
  const { names, further } = columnsOf(options);
  return {
    header: BYTE_ORDER_MARK + asCsv([[...names]]),
    extension: "csv",
    showsSentenceId: true,
    showsDocumentId: options.hasIds === true,
    showsEverySentence: false,
    write(out, findings) {
      const id = findings.sentence.id();
      const rows = findings.facts.map((fact) => [
        id,
        ...wordedSlots(findings, fact),
        STATUSES[fact.status],
        wordedSource(findings, fact) ?? "",
        STRUCTURES[fact.structure],
        decimal(fact.confidence),
        findings.file,
        ...(further?.(fact, findings) ?? []),
      ]);
      out.text(asCsv(rows.map((row) => row.map(withoutControls))));
    },
  };
}
