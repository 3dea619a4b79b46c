import type { Time } from "../../entities/times/timeline.js";
import type { Word } from "../../input/conll/sentence.js";
import type { WordRange } from "../../syntax/parsed.js";
import type { FactTime } from "../statement.js";

/** A time as words of its sentence, with its preposition. */
export interface SentenceTime extends WordRange, FactTime, Pick<Time, "meaning" | "relation"> {
  readonly head: Word;
}

/** The time that holds a word. */
export const timeAt = (times: readonly SentenceTime[], word: Word): SentenceTime | undefined =>
  times.find(({ first, last }) => first <= word && word <= last);
