import { InputError } from "../../base/problem.js";
import { flagOf, type Schema } from "./kinds.js";

/** A flag with the word after it, or text in quotes, which is the user's own. */
const FLAG = /"[^"]*"|--[a-z]+(?:-[a-z]+)*(?: ([\w-]+))?/g;

/**
 * Messages name options by their flags. This spells them as the library and the HTTP API do: `--from html` becomes
 * `from: "html"`, and `--text` becomes `text: true`.
 */
export function respell(message: string, schema: Schema): string {
  return message.replace(FLAG, (found, next?: string) => {
    const [flag] = found.split(" ");
    const name = [...Object.keys(schema), "strict"].find((key) => flagOf(key) === flag);
    if (name === undefined) return found;
    const { kind = "flag", choices } = schema[name] ?? {};
    if (next !== undefined && choices?.includes(next)) return `${name}: "${next}"`;
    return (kind === "flag" ? `${name}: true` : `the option "${name}"`) + found.slice(flag.length);
  });
}

export const respelled = (error: unknown, schema: Schema): unknown =>
  error instanceof InputError ? new InputError(respell(error.reason, schema), error.place, error.exitStatus) : error;
