import { tensesOf } from "../../entities/times/tense.js";
import { Timeline } from "../../entities/times/timeline.js";
import { headOf, wordFinder } from "../../syntax/word-ranges.js";
import type { Stage, Stated } from "../statement.js";
import { timeFinder } from "./owner.js";
import type { SentenceTime } from "./time.js";

function timesOf({ tree, surface, words }: Stated, timeline: Timeline): SentenceTime[] {
  const text = surface.text();
  const wordsIn = wordFinder(tree, surface);
  return timeline.read(text, words.language.code, tensesOf(tree, surface)).map((time) => {
    const { start, end, value, meaning, relation } = time;
    const range = wordsIn(time);
    return { ...range, head: headOf(tree, range), text: text.slice(start, end), value, meaning, relation };
  });
}

/** Gives each sentence its times, and each fact the time of its clause. */
export function timeStage(): Stage<{ times: readonly SentenceTime[] }> {
  let timeline = new Timeline(null);
  return (document) => {
    if (document.opens) timeline = new Timeline(document.date);
    const sentences = document.sentences.map((sentence) => {
      const times = timesOf(sentence, timeline);
      const timeOf = times.length === 0 ? () => null : timeFinder(sentence, times);
      return { ...sentence, times, facts: sentence.facts.map((fact) => ({ ...fact, time: timeOf(fact) })) };
    });
    return { ...document, sentences };
  };
}
