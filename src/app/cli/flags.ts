import { Option as Flag } from "commander";
import { flagOf, type Option } from "../../pipeline/options/kinds.js";
import { collect, commaList, fraction, wholeNumber } from "./options.js";

const PARSERS: Partial<Record<Option["kind"], (value: string, earlier?: string[]) => unknown>> = {
  texts: collect,
  model: collect,
  choices: commaList,
  fraction,
  count: wholeNumber(1),
};

/** The command's flag for an option of the schema. */
export function flagFor(name: string, { kind, help, short, placeholder = "name", choices, isOn }: Option): Flag {
  const long = isOn ? flagOf(name).replace("--", "--no-") : flagOf(name);
  const list = kind === "choices" ? `, separated by commas: ${choices?.join(", ")}` : "";
  const flag = new Flag(
    `${short ? `-${short}, ` : ""}${long}${kind === "flag" ? "" : ` <${placeholder}>`}`,
    help + list,
  );
  if (kind === "choice") return flag.choices(choices ?? []);
  const parser = PARSERS[kind];
  return parser ? flag.argParser(parser as (value: string) => unknown) : flag;
}
