import { located } from "../../../base/problem.js";
import { plural } from "../../../base/wording.js";
import { type Evidence, isStoredGraph } from "../../../graph/graph.js";
import type { SentenceView } from "../../server/view/types.js";
import { post, type ServerMessages } from "../calls.js";
import type { TextFile } from "../files.js";
import type { Input } from "./history.js";
import type { Cutting, Reading } from "./settings.js";

export interface Sentence extends SentenceView {
  /** All the sentences of its file, among which its referents lie, and its own place there. */
  readonly siblings: readonly Sentence[];
  readonly index: number;
}

export interface Analysis {
  /** The files that could be read, and the options that they were read with. Graphs and downloads are made of these. */
  readonly files: readonly TextFile[];
  readonly reading: Reading;
  readonly cutting: Cutting;
  readonly sentences: readonly Sentence[];
  readonly notes: readonly string[];
  /** Why each other file could not be read. */
  readonly failures: readonly string[];
}

/** The inputs of a request. Typed text has no name, like the command's standard input. */
export const inputsOf = (files: readonly TextFile[]) =>
  files.length === 1
    ? { input: files[0].text, file: files[0].name || undefined }
    : { files: files.map(({ name, text }) => ({ file: name, input: text })) };

/** What was left out comes first. */
function notesOf({ problems, warnings, skipped }: ServerMessages, file: string | undefined): string[] {
  const [losses, others] = [true, false].map((isLoss) => problems.filter((problem) => problem.skipped === isLoss));
  const unlisted = skipped - losses.length;
  return [
    ...losses.map((problem) => located(`${problem.cause} Skipped.`, problem)),
    ...(unlisted > 0 ? [located(`${plural(unlisted, "more part")} could not be used.`, { file })] : []),
    ...warnings.map((warning) => located(warning, { file })),
    ...others.map((problem) => located(problem.cause, problem)),
  ];
}

async function analyseFile(source: TextFile, options: Reading & Cutting, signal: AbortSignal) {
  const file = source.name || undefined;
  if (isStoredGraph(source.text)) {
    return { sentences: [], notes: [located("This is a saved graph, so it is shown under Graph only.", { file })] };
  }
  const answer = await post<{ sentences: SentenceView[] }, "view">(
    "view",
    { ...options, ...inputsOf([source]) },
    signal,
  );
  const sentences: Sentence[] = [];
  for (const view of answer.sentences) sentences.push({ ...view, siblings: sentences, index: sentences.length });
  const empty = sentences.length === 0 ? [located("No sentence was found.", { file })] : [];
  return { sentences, notes: [...empty, ...notesOf(answer, file)] };
}

/** Each file is asked for alone, so that one that fails costs no other. */
export async function analyse(
  input: Input,
  reading: Reading,
  cutting: Cutting,
  signal: AbortSignal,
): Promise<Analysis> {
  const read: { file: TextFile; sentences: Sentence[]; notes: string[] }[] = [];
  const failures = new Set<string>();
  for (const file of input) {
    await analyseFile(file, { ...reading, ...cutting }, signal).then(
      (found) => read.push({ file, ...found }),
      ({ message }: Error) => failures.add(message.startsWith(file.name) ? message : `${file.name}: ${message}`),
    );
  }
  return {
    files: read.map(({ file }) => file),
    reading,
    cutting,
    sentences: read.flatMap(({ sentences }) => sentences),
    notes: read.flatMap(({ notes }) => notes),
    failures: [...failures],
  };
}

/** The sentence that the evidence of an edge names, unless that came from a saved graph. */
export const sentenceOf = ({ file, doc_id, start }: Evidence, sentences: readonly Sentence[]): Sentence | undefined =>
  sentences.find((sentence) => sentence.position === start && sentence.document === doc_id && sentence.file === file);

/** "news.jsonl · n1". Typed text has no name. */
export const placeOf = (file: string, document: string | null): string =>
  [file !== "-" && file, document].filter(Boolean).join(" · ");
