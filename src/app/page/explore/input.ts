import { looksParsed } from "../../../input/conll/sniff.js";
import type { FoundEntity } from "../../../pipeline/library/types.js";
import type { Request } from "../../server/requests.js";
import { analyseHere, notesOf, post } from "../calls.js";
import exampleParses from "../example.conllu";
import type { TextFile } from "../files.js";
import type { Analysis, SentenceView } from "../view.js";
import type { Question } from "../worker.js";

/** Its parse is at hand, so the page opens at once, and needs no model to do so. */
export const EXAMPLE: TextFile = {
  name: "example",
  text: Array.from(exampleParses.matchAll(/^# text = (.*)/gm), ([, text]) => text).join("\n\n"),
};

export interface Parses {
  readonly conllu: string;
  readonly notes: readonly string[];
}

/** The parses of an input. Only raw text goes to the server. */
export async function parsesOf(text: string, lang: Request<"parse">["lang"], signal: AbortSignal): Promise<Parses> {
  if (text === EXAMPLE.text) return { conllu: exampleParses, notes: [] };
  if (text.trim() === "" || looksParsed(text)) return { conllu: text, notes: [] };
  const answer = await post<{ conllu: string }>("parse", { input: text, lang }, signal);
  return { conllu: answer.conllu, notes: notesOf(answer) };
}

/** About two pages of sentences. */
const START = 60_000;

/** Of a long input, the start is shown while the rest is read. */
export async function analysisOf(
  question: Question,
  signal: AbortSignal,
  show: (start: Analysis) => void,
): Promise<Analysis> {
  const { conllu } = question;
  const end = conllu.length > 5 * START ? conllu.slice(START, 2 * START).search(/\n\r?\n/) : -1;
  if (end >= 0) {
    // A fault of the start is one of the whole too, unless good sentences follow it.
    await analyseHere({ ...question, conllu: conllu.slice(0, START + end) }, signal).then(
      (start) => show({ ...start, isPartial: true }),
      () => {},
    );
  }
  return analyseHere(question, signal);
}

/** A sentence's entities. */
export type Entities = (sentence: SentenceView) => readonly FoundEntity[];

/** Ids may repeat in a file, so a sentence is known by its text too. */
const keyOf = (id: string | undefined, text: string | undefined): string => `${id}\n${text}`;

export async function entitiesOf(conllu: string, signal: AbortSignal): Promise<Entities> {
  const { entities } = await post<{ entities: FoundEntity[] }>("entities", { input: conllu, from: "conllu" }, signal);
  const bySentence = new Map<string, Map<number, FoundEntity>>();
  for (const entity of entities) {
    const key = keyOf(entity.sent_id, entity.sentence);
    bySentence.set(key, (bySentence.get(key) ?? new Map()).set(entity.start, entity));
  }
  return ({ id, text, language }) => (language === "pt" ? [...(bySentence.get(keyOf(id, text))?.values() ?? [])] : []);
}
