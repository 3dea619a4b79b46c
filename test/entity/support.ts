import { readFileSync } from "node:fs";
import { entities } from "../../src/node/library.js";
import { inProject } from "../support/command.js";
import { written as writtenBy } from "../support/tasks.js";

export const GAZETTEER = readFileSync(inProject("models/entities-gazetteer.safetensors"));

export const byRules = (text, options = {}) => entities(text, { engine: "rules", ...options });

/** Each entity as `text=LABEL`, by the rules. */
export const labelled = (text, options = {}) =>
  byRules(text, options).map(({ text, labels }) => `${text}=${labels.join("|")}`);

export const texts = (text, options = {}) => byRules(text, options).map((entity) => entity.text);

/** A parse from lines of `form upos head label`. */
export function conllu(...words) {
  const lines = words.map((word, i) => {
    const [form, upos, head, label] = word.split(" ");
    const features = upos === "VERB" ? "Mood=Ind|VerbForm=Fin" : "_";
    return [i + 1, form, form.toLowerCase(), upos, "_", features, head, label, "_", "_"].join("\t");
  });
  return `${lines.join("\n")}\n\n`;
}

/** What the command would write, by the rules. */
export const written = async (format, input, options = {}) =>
  (await writtenBy("entities", input, { engine: "rules", format, ...options }, "a b")).output;
