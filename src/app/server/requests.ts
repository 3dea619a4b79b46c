// What each endpoint takes. No option names a file, and one that is not listed here is refused.

import * as v from "valibot";
import { InputError } from "../../base/problem.js";
import { checkOptions } from "../../pipeline/options/check.js";
import { type CommandName, OPTIONS, type Options } from "../../pipeline/options/schema.js";
import { option, resamplesUpTo, SCORE_OPTIONS } from "../../score/options.js";
import { LIMITS } from "./limits.js";

export const described = <Schema extends v.GenericSchema>(schema: Schema, description: string) =>
  v.pipe(schema, v.description(description));
const name = v.pipe(v.string(), v.maxLength(1000));
const strict = option(
  v.boolean(),
  "Fail at the first bad sentence or row. By default it is skipped, and listed in `problems`.",
);

const scored = v.union([v.string(), v.array(v.looseObject({}))]);

const content = v.union([v.string(), v.array(v.unknown())]);

/** What the commands that read documents take beside their own options. */
export const INPUT = v.object({
  input: option(content, "The text of a file, or a list of documents such as `{ id, text, date }`."),
  documents: option(v.array(v.unknown()), "Another name for `input`, when that is a list."),
  file: option(name, "What results and messages call the input. Its ending tells its format."),
  files: option(
    v.pipe(v.array(v.strictObject({ file: name, input: content })), v.minLength(1)),
    "Several inputs that make one result, in place of `input` and `file`.",
  ),
  strict,
});

export const SCORE = v.strictObject({
  gold: described(scored, "The text of the gold file, or a list of triples."),
  input: option(scored, "The run: the text of its file, or a list of triples."),
  run: option(scored, "Another name for `input`."),
  runs: option(
    v.pipe(v.array(v.strictObject({ name, input: scored })), v.minLength(1), v.maxLength(LIMITS.runs)),
    "Several runs, in place of `input`. The later ones are tested against the first.",
  ),
  ...SCORE_OPTIONS,
  sentences: option(v.string(), "Gives the ids of triples their text: parses, or one sentence a line."),
  resamples: resamplesUpTo(LIMITS.resamples),
  strict,
});

export type Endpoint = CommandName | "score";
export const ENDPOINTS = [...Object.keys(OPTIONS), "score"] as Endpoint[];

/** `view` serves the page alone, and may change with any release. It takes the requests of `extract`. */
export type Route = Endpoint | "view";

export type Request<Name extends Endpoint> = Name extends CommandName
  ? Options<Name> & v.InferOutput<typeof INPUT>
  : v.InferOutput<typeof SCORE>;

function jsonIn(body: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(body));
  } catch (error) {
    const cause = error instanceof SyntaxError ? `JSON (${error.message})` : "UTF-8";
    throw new InputError(`The body is not valid ${cause}. Send an object such as {"input": "..."}.`);
  }
}

function describe(issue: v.GenericIssue, known: readonly string[]): string {
  const key = JSON.stringify(v.getDotPath(issue)?.slice(0, 60));
  if (key === undefined) return 'The body must be an object such as {"input": "..."}.';
  if (issue.expected === "never") return `There is no option ${key}. Choose from ${known.join(", ")}.`;
  if (issue.input === undefined) return `The request lacks ${key}.`;
  return `${key} is wrong. ${issue.message.slice(0, 300)}.`;
}

export function readRequest<Name extends Endpoint>(endpoint: Name, body: Uint8Array): Request<Name> {
  const json = jsonIn(body);
  const schema = endpoint === "score" ? SCORE : INPUT;
  const { success, output, issues } = v.safeParse(schema, json, { abortEarly: true });
  if (!success) throw new InputError(describe(issues[0], Object.keys(schema.entries)));
  if (endpoint === "score") return output as Request<Name>;
  const options = checkOptions(OPTIONS[endpoint as CommandName], json, "http", Object.keys(INPUT.entries));
  return { ...options, ...output } as Request<Name>;
}
