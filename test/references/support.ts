import { written } from "../support/tasks.js";

/** The records of `extract --resolve`, whatever their confidence. */
export async function resolved(input, lang, options = {}) {
  const { output } = await written("extract", input, {
    text: !input.startsWith("#"),
    format: "jsonl",
    resolve: true,
    minConfidence: 0,
    lang,
    ...options,
  });
  return output
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

export const slots = ({ arg1, rel, arg2 }) => `${arg1} | ${rel} | ${arg2}`;
