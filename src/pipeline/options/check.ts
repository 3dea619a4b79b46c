import { InputError, noSuch } from "../../base/problem.js";
import { isModel } from "../model.js";
import { flagOf, type Interface, type Option, optionsFor, type Schema } from "./kinds.js";

/** Real values are far shorter. */
export const MAX_TEXT = 1000;
export const MAX_ITEMS = 100;

const isText = (value: unknown): value is string => typeof value === "string" && value.length <= MAX_TEXT;
const isList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.length <= MAX_ITEMS && value.every(isText);
const isDate = (value: unknown): boolean =>
  isText(value) && /^\d{4}-\d\d-\d\d$/.test(value) && new Date(value).toJSON()?.startsWith(value);

function chosen({ choices = [] }: Option, name: string, value: string): string {
  const found = choices.find((known) => known === value.trim().toLowerCase());
  if (found === undefined) throw noSuch(name === "lang" ? "language" : name, value.slice(0, 60), choices);
  return found;
}

/** What is wanted of a value that is not right. Nothing if it is. */
function faultOf(name: string, { kind, kinds, choices }: Option, value: unknown, face: Interface): string | undefined {
  const unless = (isRight: boolean, wanted: string): string | undefined => (isRight ? undefined : wanted);
  const isObject = typeof value === "object" && value !== null;
  switch (kind) {
    case "flag":
      return unless(typeof value === "boolean", "true or false");
    case "text":
    case "choice":
      return unless(isText(value), choices ? `one of ${choices.join(", ")}` : "a short string");
    case "texts":
    case "choices":
      return unless(isList(value), `a list of strings${choices ? `, such as ["${choices[0]}"]` : ""}`);
    case "fraction":
      return unless(typeof value === "number" && value >= 0 && value <= 1, "a number from 0 to 1");
    case "count":
      return unless(Number.isSafeInteger(value) && (value as number) > 0, "a whole number, 1 or more");
    case "date":
      return unless(isDate(value), "a date such as 2024-03-31");
    case "model": {
      const fits = (one: unknown): boolean => isModel(one) && (kinds?.includes(one.kind) ?? true);
      const wanted = `a ${kinds ? `${kinds.join(" or ")} ` : ""}model from loadModel`;
      return unless([value].flat().every(fits) || (name === "confidence" && isObject && !isModel(value)), wanted);
    }
    case "loaded":
      if (name === "rules")
        return unless(isObject && "findFacts" in value, "what loadRules gives, as in { rules: await loadRules(text) }");
      return unless(typeof value === "string" || (isObject && face !== "http"), "a string");
  }
}

/** The known name that is spelled most like a wrong one, if any is close. */
function likest(name: string, known: readonly string[]): string | undefined {
  const fold = (text: string): string =>
    text
      .toLowerCase()
      .replace(/[^a-z]/g, "")
      .slice(0, 5);
  return known.find((other) => fold(other) === fold(name));
}

/** The options with each choice in its usual spelling. Throws an `InputError` that names the first wrong one. */
export function checkOptions(schema: Schema, given: unknown, face: Interface, others: readonly string[] = []): object {
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw new InputError("The options must be an object.");
  }
  const checked: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(given)) {
    if (value === undefined || others.includes(name)) continue;
    const option = Object.hasOwn(schema, name) ? schema[name] : undefined;
    if (option === undefined || option.only?.includes(face) === false) {
      const known = [...optionsFor(schema, face).map(([key]) => key), ...others];
      const like = likest(name, known);
      const advice = like ? `Did you mean "${like}"?` : `Choose from ${known.join(", ")}.`;
      throw new InputError(`There is no option ${JSON.stringify(name.slice(0, 60))}. ${advice}`);
    }
    const wanted = faultOf(name, option, value, face);
    if (wanted)
      throw new InputError(`${face === "command" ? flagOf(name) : `The option "${name}"`} must be ${wanted}.`);
    if (option.kind === "choice") checked[name] = chosen(option, name, value);
    else if (option.kind === "choices") checked[name] = value.map((one: string) => chosen(option, name, one));
    else checked[name] = name === "lang" ? value.trim().toLowerCase() : value;
  }
  return checked;
}
