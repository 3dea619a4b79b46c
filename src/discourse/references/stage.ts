import type { Word } from "../../input/conll/sentence.js";
import type { Phrase } from "../../openie/clause/phrase.js";
import type { Stage } from "../statement.js";
import { choiceFor } from "./clues.js";
import type { Judge } from "./link.js";
import { Memory } from "./memory.js";
import type { Mention } from "./mention.js";
import { Ranker } from "./ranker.js";
import { resolve } from "./resolver.js";
import { Scene } from "./scene.js";
import { resolveFirstPerson, statementsOf } from "./statements.js";
import weights from "./weights.json" with { type: "json" };
import { withWholeNames } from "./whole-names.js";
import { reword } from "./wording.js";

export interface ReferenceOptions {
  /** Whether a fact stays, with its supplied pronoun, when its dropped subject is not resolved. */
  readonly keepsDropped?: boolean;
  /** What chooses among an anaphor's candidates, if not the shipped ranker. */
  readonly judge?: Judge;
}

export const judgeBy =
  (ranker: Ranker): Judge =>
  (scene, anaphor, candidates) =>
    ranker.chances(choiceFor(scene, anaphor, candidates));

/** Resolves the references of each document, and puts what they refer to in its facts. */
export function referenceStage(options: ReferenceOptions = {}): Stage<{ mentions: readonly Mention[] }> {
  const { keepsDropped = false, judge = judgeBy(new Ranker(weights)) } = options;
  let memory = new Memory();
  return (document) => {
    if (document.opens) memory = new Memory();
    const scenes: Scene[] = [];
    for (const sentence of document.sentences) {
      const scene = new Scene(withWholeNames(sentence), memory, scenes);
      scenes.push(scene);
      resolve(scene, judge);
    }
    // The speaker of a quotation may be named after it.
    for (const scene of scenes) resolveFirstPerson(scene);
    const sentences = document.sentences.map((sentence, at) => ({
      ...sentence,
      facts: statementsOf(scenes[at], keepsDropped),
      mentions: scenes[at].expressions,
      reword: (phrase: Phrase, head: Word) => reword(scenes[at], phrase, head, null),
    }));
    return { ...document, sentences };
  };
}
