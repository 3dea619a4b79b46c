import { InputError } from "../../base/problem.js";
import { Class, type Label } from "../mention.js";
import { fold } from "./keys.js";

export interface ListedName {
  readonly name: string;
  readonly label: Label;
  /** How often the name has this label. */
  readonly count: number;
  /** The place that holds this one. */
  readonly within?: string;
  /** Another spelling of the same name. */
  readonly sameAs?: string;
}

/** Names that other schemes give to HAREM's categories. */
const CATEGORY_ALIASES: Readonly<Record<string, Label>> = {
  PER: Class.Person,
  PERSON: Class.Person,
  PLC: Class.Place,
  LOC: Class.Place,
  LOCATION: Class.Place,
  ORG: Class.Organisation,
  ORGANIZATION: Class.Organisation,
  TME: Class.Time,
  VAL: Class.Value,
};

/** A label as users write it (`per`, `Organização/Empresa`) in the form that the engines use. */
export function readLabel(written: string): Label {
  const label = written.trim().normalize("NFD").replace(/\p{M}/gu, "").toUpperCase();
  return Object.hasOwn(CATEGORY_ALIASES, label) ? CATEGORY_ALIASES[label] : label;
}

/** What a header may call the name, the label, the count and the place that holds the name. */
const TITLES = [
  ["name", "nome"],
  ["label", "class", "classe", "type", "tipo", "category", "categoria"],
  ["count", "sentences"],
  ["within"],
];
const HEADER_LINES = 5;
const QUOTED = /^"(.*)"$/;

function fieldsOf(line: string, separator: string): string[] {
  // A separator counts where an even number of quotes follows it.
  const fields =
    separator === "\t" ? line.split("\t") : line.split(new RegExp(`${separator}(?=(?:[^"]*"[^"]*")*[^"]*$)`));
  return fields.map((field) => field.trim().replace(QUOTED, (_, inner: string) => inner.replaceAll('""', '"')));
}

const separatorOf = (line: string): string => ["\t", ";"].find((candidate) => line.includes(candidate)) ?? ",";

/** Where each of `TITLES` stands, if this line is a header. */
function columnsIn(line: string): number[] | undefined {
  const fields = fieldsOf(line.toLowerCase(), separatorOf(line));
  const columns = TITLES.map((titles) => fields.findIndex((field) => titles.includes(field)));
  return columns[0] >= 0 && columns[1] >= 0 ? columns : undefined;
}

/** Reads lines of `name, label[, count[, within]]`, parted by tabs, semicolons or commas. A header may reorder them. */
export function readNameList(text: string, file?: string): ListedName[] {
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
  const header = lines.slice(0, HEADER_LINES).findIndex(columnsIn);
  const rows = [...lines.entries()].filter(([i, line]) => i > header && /[^\s,;]/.test(line) && !line.startsWith("#"));
  if (rows.length === 0)
    throw new InputError("The list has no names. Write a name, a tab and a label on each line.", { file });
  const separator = separatorOf(rows[0][1]);
  const columns = columnsIn(lines[header] ?? "") ?? [...TITLES.keys()];
  return rows.map(([i, line]) => {
    const fields = fieldsOf(line, separator);
    const [name, label, count, within] = columns.map((column) => fields[column] ?? "");
    const place = { file, line: i + 1 };
    if (fold(name) === "" || !/^[\p{L}\p{N}_/-]+$/u.test(label.normalize("NFC"))) {
      throw new InputError('Expected a name and a label of one word, as in "Ana Lima<TAB>PESSOA".', place);
    }
    if (count !== "" && !(Number(count) > 0)) {
      throw new InputError(`Expected a count above 0 after the label, but found "${count}".`, place);
    }
    return { name, label: readLabel(label), count: count === "" ? 1 : Number(count), within: within || undefined };
  });
}
