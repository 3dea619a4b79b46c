// The gold sets of ../shared/data/triples, and the confidence model's examples from them.
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { ProfileName } from "../src/openie/settings.js";
import { type Example, examplesOf } from "../src/pipeline/train-confidence.js";

export const DATA = fileURLToPath(new URL("../../shared/data/triples/", import.meta.url));
if (!existsSync(DATA)) {
  console.error("This needs the gold sets, and ../shared/data/triples is absent.");
  process.exit(2);
}

/** The sets that the confidence of each benchmark's profile is trained on. That of `standard` is trained on truth. */
export const TRAINING_SETS: Partial<Record<ProfileName, readonly string[]>> = {
  relational: ["pud200", "gamalho"],
  exhaustive: ["pud200", "gamalho"],
  clausal: ["reoie-pt", "reoie-es", "carb"],
  minimal: ["benchie"],
};

export const read = (set: string, name: string): string => readFileSync(`${DATA}${set}/${name}`, "utf8");

/** BenchIE's `gold.tsv` has only the first wording of each fact. */
export const goldOf = (set: string): string => read(set, set === "benchie" ? "gold-native.txt" : "gold.tsv");

export function examplesFrom(set: string, profile: ProfileName): Example[] {
  const parses = { name: `${set}/spacy.conllu`, text: read(set, "spacy.conllu") };
  return examplesOf(parses, { name: `${set}'s gold`, text: goldOf(set) }, { profile }, () => {});
}
