import type { Candidate } from "./candidates.js";
import { type Expression, Part } from "./expression.js";
import type { Scene } from "./scene.js";
import { CLASSES, GENDERS } from "./traits.js";

function whereAt(sentences: number): string {
  if (sentences === 0) return "in this sentence";
  return sentences === 1 ? "in the sentence before" : `${sentences} sentences before`;
}

/** What speaks for a candidate, in words for `--explain`. */
export function reasonFor(scene: Scene, anaphor: Expression, { thing, nearest }: Candidate): string {
  const { memory } = scene;
  const role = nearest.part === Part.Subject ? "a subject" : nearest.part === Part.Object ? "an object" : "mentioned";
  const reasons = [`${role} ${whereAt(memory.sentence - nearest.sentence)}`];
  if (anaphor.kind === "noun" && thing.nouns.includes(scene.lemma(anaphor.head))) reasons.push("called so before");
  else if (anaphor.traits & thing.classTrait & CLASSES) reasons.push("of that class");
  if (anaphor.traits & thing.gender & GENDERS) reasons.push("of that gender");
  if (memory.topic?.thing === thing) reasons.push("the document's first subject");
  return reasons.join(", ");
}
