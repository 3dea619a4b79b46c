import { Option } from "commander";
import type { SchemeData } from "../../syntax/tree/scheme.js";

export const schemeOption = (): Option =>
  new Option(
    "--scheme <name>",
    "ud, ud1, dptoie, spacy, floresta, linguakit, or your own YAML file (default: found from the labels)",
  );

/** A scheme's name as it is, and a file as its data, which can be sent to workers. */
export async function loadScheme(scheme: string | undefined): Promise<string | SchemeData | undefined> {
  if (scheme === undefined || !/[./\\]/.test(scheme)) return scheme;
  const [{ readText }, { readScheme }] = await Promise.all([
    import("../../node/files/source.js"),
    import("../../openie/user-rules/scheme-file.js"),
  ]);
  return readScheme(await readText(scheme), scheme);
}
