import { InputError } from "../../task/problem.js";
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
export const CATEGORY_ALIASES: Readonly<Record<string, Label>> = {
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

const HEADER = /^"?(name|nome)"?\s*[\t;,]/i;
const QUOTED = /^"(.*)"$/;

function fieldsOf(line: string, separator: string): string[] {
  // A separator counts where an even number of quotes follows it.
  const fields =
    separator === "\t" ? line.split("\t") : line.split(new RegExp(`${separator}(?=(?:[^"]*"[^"]*")*[^"]*$)`));
  return fields.map((field) => field.trim().replace(QUOTED, (_, inner: string) => inner.replaceAll('""', '"')));
}

/** Reads lines of `name, label[, count[, within]]`, separated by tabs, semicolons or commas. */
export function readNameList(text: string, file?: string): ListedName[] {
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
  const header = lines.slice(0, 5).findIndex((line) => HEADER.test(line));
  const rows = [...lines.entries()].filter(([i, line]) => i > header && /[^\s,;]/.test(line) && !line.startsWith("#"));
  if (rows.length === 0)
    throw new InputError("The list has no names. Write a name, a tab and a label on each line.", { file });
  const separator = ["\t", ";"].find((candidate) => rows[0][1].includes(candidate)) ?? ",";
  return rows.map(([i, line]) => {
    const [name, label = "", count = "", within = ""] = fieldsOf(line, separator);
    const place = { file, line: i + 1 };
    if (fold(name) === "" || !/^[\p{L}\p{N}_/-]+$/u.test(label.normalize("NFC"))) {
      throw new InputError('Expected a name and a label of one word, as in "Ana Lima<TAB>PESSOA".', place);
    }
    if (count !== "" && !(Number(count) > 0)) {
      throw new InputError(`The third column is a count above 0, but here it is "${count}".`, place);
    }
    return { name, label: readLabel(label), count: count === "" ? 1 : Number(count), within: within || undefined };
  });
}
