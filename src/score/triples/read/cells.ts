/**
 * Which cells in quote marks lose them. Published TSV has slots that start with a bare quote mark, and
 * a spreadsheet's TSV has cells quoted as in CSV; a CSV parser can read only one of the two.
 */
export type Quoting = (content: string) => boolean;

export const ALWAYS: Quoting = () => true;
/** A spreadsheet quotes a cell only for one of these characters. */
export const WHERE_NEEDED: Quoting = (content) => /[",;\t\n]/.test(content);
export const NEVER: Quoting = () => false;

function closingQuote(text: string, opening: number): number {
  let at = text.indexOf('"', opening + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

export interface Cells {
  readonly cells: string[];
  /** Whether a cell opens a quote that the text does not close. */
  readonly open: boolean;
}

export function cellsOf(text: string, separator: string, quoting: Quoting): Cells {
  if (quoting === NEVER || !text.includes('"'))
    return { cells: text.split(separator).map((c) => c.trim()), open: false };
  const cells: string[] = [];
  let open = false;
  const endOfCell = (from: number): number => {
    const end = text.indexOf(separator, from);
    return end < 0 ? text.length : end;
  };
  for (let start = 0; start <= text.length; ) {
    let end = endOfCell(start);
    let cell = text.slice(start, end).trim();
    if (cell.startsWith('"')) {
      const opening = text.indexOf('"', start);
      const closing = closingQuote(text, opening);
      const content = text.slice(opening + 1, closing);
      if (closing < 0) open = true;
      else if (text.slice(closing + 1, endOfCell(closing)).trim() === "" && quoting(content)) {
        cell = content.replaceAll('""', '"').replaceAll("\n", " ").trim();
        end = endOfCell(closing);
      }
    }
    cells.push(cell);
    start = end + 1;
  }
  return { cells, open };
}
