// What each endpoint takes. No option names a file, and one that is not listed here is refused.

import * as v from "valibot";
import { InputError } from "../../base/problem.js";
import { ENGINES, INPUT_FORMATS, OUTPUT_FORMATS } from "../../entities/options.js";
import { STATUSES } from "../../openie/triple/triple.js";
import { CHUNK_FORMATS, ENGINE_NAMES } from "../../phrases/options.js";
import { FORMAT_NAMES, PROFILE_NAMES } from "../../pipeline/extract/options.js";
import { ALT_MODES, RELATION_SETS, VARIANTS } from "../../score/choices.js";
import { SCORING_TASKS, type ScoringTask } from "../../score/tasks.js";
import { LIMITS } from "./limits.js";

export const described = <Schema extends v.GenericSchema>(schema: Schema, description: string) =>
  v.pipe(schema, v.description(description));
const option = <Schema extends v.GenericSchema>(schema: Schema, description: string) =>
  v.optional(described(schema, description));
const flag = (description: string) => option(v.boolean(), description);
const wholeNumber = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const name = v.pipe(v.string(), v.maxLength(1000));
const names = v.pipe(v.array(name), v.maxLength(100));

const lang = option(v.picklist(["pt", "en", "es", "gl"]), "By default, found from the words.");
const lines = flag("The raw text has one sentence a line.");
const strict = flag("Fail at the first bad sentence or row. By default it is skipped, and listed in `problems`.");
const format = <Name extends string>(formats: readonly Name[]) =>
  option(v.picklist(formats), "Answer with `output`, the text of a file in this format, in place of the list.");

const parsesOrText = {
  input: described(v.string(), "Dependency parses, or raw text."),
  text: flag("Whether the input is raw text. By default, found from the input."),
  lines,
  lang,
  scheme: option(name, "The name of a built-in label scheme. By default, found from the labels."),
  strict,
};

const scored = v.union([v.string(), v.array(v.looseObject({}))]);

export const REQUESTS = {
  extract: v.strictObject({
    ...parsesOrText,
    profile: option(v.picklist(PROFILE_NAMES), "How a clause is cut into slots. By default, `standard`."),
    status: option(v.array(v.picklist(STATUSES)), "Keep only triples with one of these statuses."),
    minConfidence: option(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), "Keep only triples with at least this."),
    implicitSubjects: flag("Give a dropped subject the pronoun of its verb."),
    lemmas: flag("Add the lemmas and the head word of each slot."),
    core: flag("Add the core noun phrase of each argument."),
    explain: flag("Name the rules behind each triple."),
    entities: flag("Add each argument's entities, and never cut a name in two."),
    between: option(names, "Keep only triples between these classes, as in `PESSOA:LOCAL`. Implies `entities`."),
    engine: option(v.picklist(ENGINES), "How entities are found. Implies `entities`."),
    format: format(FORMAT_NAMES),
    header: flag("With `format`, false leaves out the header row."),
    baseIri: option(name, "In `nt` and `ttl`, what IRIs start with."),
  }),
  parse: v.strictObject({ input: described(v.string(), "Raw text in Portuguese or English."), lang, lines }),
  entities: v.strictObject({
    input: described(v.string(), "Portuguese text, parses, BIO or HAREM XML."),
    from: option(v.picklist(INPUT_FORMATS), "By default, found from the input."),
    lines: flag("The text has one document a line."),
    lang: option(v.picklist(["pt"]), "The language of the input."),
    engine: option(v.picklist(ENGINES), "By default, `neural`."),
    relations: flag("Link the entities of a document."),
    labels: flag("Use the labels PER, PLC, ORG, TME and VAL, and leave out other entities."),
    format: format(OUTPUT_FORMATS),
    strict,
  }),
  chunks: v.strictObject({
    ...parsesOrText,
    engine: option(v.picklist(ENGINE_NAMES), "By default, `trees`."),
    format: format(CHUNK_FORMATS),
  }),
  score: v.strictObject({
    gold: described(scored, "The text of the gold file, or a list of triples."),
    input: option(scored, "The run: the text of its file, or a list of triples."),
    run: option(scored, "Another name for `input`."),
    runs: option(
      v.pipe(v.array(v.strictObject({ name, input: scored })), v.minLength(1), v.maxLength(LIMITS.runs)),
      "Several runs, in place of `input`. The later ones are tested against the first.",
    ),
    task: option(v.picklist(Object.keys(SCORING_TASKS) as ScoringTask[]), "By default, `triples`."),
    measures: option(names, "By default, the task's usual ones."),
    lang,
    sentences: option(v.string(), "Gives the ids of triples their text: parses, or one sentence a line."),
    scenario: option(name, "For HAREM entities: 2 to 6, or such as `PESSOA:LOCAL`. By default, all classes."),
    alt: option(v.picklist(ALT_MODES), "For HAREM entities: how a gold ALT counts."),
    variant: option(v.picklist(VARIANTS), "For HAREM entities: `released` has no penalties."),
    relations: option(v.picklist(RELATION_SETS), "Which relations count."),
    skipMissing: flag("For HAREM: leave out the gold documents that a run lacks. By default they are missed."),
    resamples: option(wholeNumber(LIMITS.resamples), "For the intervals and the paired test; 0 leaves them out."),
    seed: option(wholeNumber(2 ** 32 - 1), "For the resampling."),
    errors: flag("List what was missed and what is spurious."),
    curves: flag("Add each measure's precision-recall curve."),
    strict,
  }),
};

export type Endpoint = keyof typeof REQUESTS;
export type Request<Name extends Endpoint> = v.InferOutput<(typeof REQUESTS)[Name]>;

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
  const schema = REQUESTS[endpoint];
  const { success, output, issues } = v.safeParse(schema, jsonIn(body), { abortEarly: true });
  if (!success) throw new InputError(describe(issues[0], Object.keys(schema.entries)));
  return output as Request<Name>;
}
