import { withFacts } from "../openie/extractor.js";
import { textOf } from "../openie/slot.js";
import type { Stage, Statement } from "./statement.js";

const lacksSource = ({ speaker, source, wording }: Statement): boolean =>
  speaker !== undefined && source === null && wording?.source === undefined;

/** Words the source of each quoted fact whose speaker stands in another sentence, since writers see one sentence at a time. */
export const withSpeakers: Stage = (document) => ({
  ...document,
  sentences: document.sentences.map((sentence) => {
    if (!sentence.facts.some(lacksSource)) return sentence;
    const facts = sentence.facts.map((fact) => {
      if (fact.speaker === undefined || !lacksSource(fact)) return fact;
      const source = textOf(document.sentences[fact.speaker.sentence], fact.speaker.phrase);
      return { ...fact, wording: { ...fact.wording, source } };
    });
    return withFacts(sentence, facts);
  }),
});
