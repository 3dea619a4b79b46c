import { withoutControls } from "../../base/wording.js";
import type { Notices } from "../scoring.js";
import type { Summary } from "../summary.js";
import { noticeLines } from "./notices.js";
import { type MistakeGroup, SIDE_NAMES, type Table, tablesOf } from "./tables.js";

export function textTable({ columns, rows }: Pick<Table, "columns" | "rows">): string {
  const lines = [columns.map(({ title }) => title), ...rows];
  const widths = columns.map((_, at) => lines.reduce((widest, line) => Math.max(widest, line[at].length), 0));
  const padded = (cell: string, at: number): string =>
    columns[at].numeric ? cell.padStart(widths[at]) : cell.padEnd(widths[at]);
  return lines.map((line) => `${withoutControls(line.map(padded).join("  ")).trimEnd()}\n`).join("");
}

export function textReport(summary: Summary, notices?: Notices): string {
  const tables = tablesOf(summary).map(
    (table, i) => (i > 0 ? `${withoutControls(table.title)}\n` : "") + textTable(table),
  );
  const told = notices ? noticeLines(notices).map((line) => `${withoutControls(line)}\n`) : [];
  return [...tables, ...(told.length > 0 ? [told.join("")] : []), `${summary.signature}\n`].join("\n");
}

/** One piece of text for each heading and each mistake. */
export function* textMistakes(
  groups: readonly MistakeGroup[],
  files: { gold: string; run: string },
): Generator<string> {
  for (const { side, kind, count, examples } of groups) {
    const [own, other] = SIDE_NAMES[side];
    yield `== ${withoutControls(files.run)}: ${count} ${side}, ${kind}\n\n`;
    for (const { line, context, item, nearest } of examples) {
      const lines = [`${files[own]}:${line}: ${context}`, `  ${own.padEnd(4)}  ${item.join(" | ")}`];
      if (nearest) lines.push(`  ${other.padEnd(4)}  ${nearest.join(" | ")}`);
      yield `${lines.map(withoutControls).join("\n")}\n\n`;
    }
  }
}
