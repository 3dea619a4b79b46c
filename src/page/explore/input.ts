import type { FoundEntity } from "../../entity/library.js";
import { isMeantAsParse } from "../../task/whole.js";
import type { Request } from "../../web/requests.js";
import { notesOf, post } from "../calls.js";
import exampleParses from "../example.conllu";
import type { TextFile } from "../files.js";
import type { SentenceView } from "../view.js";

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
  if (text.trim() === "" || isMeantAsParse(text)) return { conllu: text, notes: [] };
  const answer = await post<{ conllu: string }>("parse", { input: text, lang }, signal);
  return { conllu: answer.conllu, notes: notesOf(answer) };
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
