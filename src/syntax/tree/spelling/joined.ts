import type { Tree } from "../tree.js";
import { orthographyOf } from "./orthography.js";

/** Two stretches of text in a row, contracted as the language does: "de" and "a Petrolume" make "da Petrolume". */
export function joined({ words: { language } }: Tree, before: string, after: string): string {
  if (before === "" || after === "") return before + after;
  const start = before.lastIndexOf(" ") + 1;
  const [next] = after.split(" ", 1);
  const contraction = orthographyOf(language.code, " ").spell(`${before.slice(start).toLowerCase()} ${next}`);
  if (contraction.includes(" ")) return `${before} ${after}`;
  const isCapital = before[start] !== before[start].toLowerCase();
  const word = isCapital ? contraction[0].toUpperCase() + contraction.slice(1) : contraction;
  return before.slice(0, start) + word + after.slice(next.length);
}
