import { CONLL_ENDINGS } from "../input/chunk.js";
import { TEXT_ENDINGS } from "../input/formats.js";
import type { Schema } from "../pipeline/options/kinds.js";
import { type CommandName, type InputOptions, OPTIONS } from "../pipeline/options/schema.js";
import { asksForText, expectsParses, isTextFormat } from "../pipeline/outlook.js";
import { type Listing, listInputs } from "./files/inputs.js";

const ENDINGS_OF: Readonly<Record<string, readonly string[]>> = {
  conllu: CONLL_ENDINGS,
  bio: ["bio", "iob2", "conll"],
  harem: ["xml"],
};

/** The endings of the files that a folder yields: those of the first list that any of its files has. */
function endingsFor(command: CommandName, options: InputOptions): (readonly string[])[] {
  const { from } = options;
  const text = Object.keys(TEXT_ENDINGS);
  if (from !== undefined)
    return [isTextFormat(from) ? text.filter((ending) => TEXT_ENDINGS[ending] === from) : ENDINGS_OF[from]];
  // A treebank comes with a README and a licence, and earlier results may lie beside it.
  if (expectsParses(command)) return asksForText(options) ? [text] : [CONLL_ENDINGS, text];
  const formats = (OPTIONS[command] as Schema).from.choices ?? [];
  return [[...new Set([...text, ...formats.flatMap((format) => ENDINGS_OF[format] ?? [])])]];
}

/** The inputs that some paths stand for, and the endings that were looked for in folders. */
export function findInputs(
  command: CommandName,
  options: InputOptions,
  paths: readonly string[],
  stdinName?: string,
): Listing & { endings: readonly string[] } {
  const choices = endingsFor(command, options);
  for (const endings of choices.slice(0, -1)) {
    const listing = listInputs(paths, endings, stdinName);
    if (listing.passedOver.length === 0 || listing.inputs.some(({ inFolder }) => inFolder))
      return { ...listing, endings };
  }
  return { ...listInputs(paths, choices[choices.length - 1], stdinName), endings: choices.flat() };
}

/** Other endings than their names by which formats are known. */
const FORMAT_OF: Readonly<Record<string, readonly string[]>> = {
  ndjson: ["jsonl"],
  json: ["json", "jsonl"],
  xml: ["harem"],
  bio: ["conll"],
  iob2: ["conll"],
  conll: ["conll", "conllu"],
};

/** The format that the name of the output asks for, if the command has it. */
export function formatOfOutput(command: CommandName, output: string | undefined): string | undefined {
  const ending = /\.(\w+)$/.exec(output?.replace(/\.gz$/i, "") ?? "")?.[1].toLowerCase() ?? "";
  const formats = (OPTIONS[command] as Schema).format?.choices;
  return (Object.hasOwn(FORMAT_OF, ending) ? FORMAT_OF[ending] : [ending]).find((format) => formats?.includes(format));
}
