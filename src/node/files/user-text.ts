import { InputError } from "../../base/problem.js";
import { readText } from "./source.js";

/** The text of a file of rules or a model. It is UTF-8 whatever the input is, so `--encoding` would be wrong advice. */
export async function readUserText(path: string): Promise<string> {
  try {
    return await readText(path);
  } catch (error) {
    if (!(error instanceof InputError) || !error.reason.includes("--encoding")) throw error;
    throw new InputError("This is not text in UTF-8, as a YAML or JSON file must be.", error.place);
  }
}
