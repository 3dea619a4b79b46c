// The build writes this document to dist/page/openapi.json. Its requests are the schemas that the server checks.

import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import manifest from "../../../package.json" with { type: "json" };
import tripleSchema from "../../../schema/triple.schema.json" with { type: "json" };
import { EDGE, NODE } from "../../graph/stored.js";
import { MAX_ITEMS, MAX_TEXT } from "../../pipeline/options/check.js";
import { type Option, optionsFor } from "../../pipeline/options/kinds.js";
import { respell } from "../../pipeline/options/respell.js";
import { OPTIONS } from "../../pipeline/options/schema.js";
import { LIMITS, mebibytes } from "./limits.js";
import { described, ENDPOINTS, type Endpoint, INPUT, SCORE } from "./requests.js";

const [text, number, texts] = [v.string(), v.number(), v.array(v.string())];
const spans = described(
  v.array(v.array(number)),
  "Start and end in `sentence`, in Unicode code points, end exclusive.",
);
const ids = described(v.array(number), "The ids of the words.");
const origin = { sent_id: text, file: text, doc_id: v.nullable(text), sentence: text };

/** Stands for schema/triple.schema.json. */
const triple = v.looseObject({});
const entity = v.looseObject({
  id: text,
  text,
  start: number,
  end: number,
  category: text,
  type: v.nullable(text),
  subtype: v.nullable(text),
  labels: texts,
});
const chunk = v.looseObject({ text, head_lemma: text, spans, words: ids, head: number, ...origin });

const mistake = v.object({
  side: v.picklist(["missed", "spurious"]),
  kind: text,
  line: number,
  context: text,
  item: texts,
  nearest: v.nullable(texts),
});
const scores = {
  measures: v.record(text, v.looseObject({ precision: number, recall: number, f1: number })),
  pairing: v.object({ paired: number, goldOnly: number, runOnly: number }),
  errors: v.optional(v.array(mistake)),
};

const problem = v.looseObject({ cause: text, code: text, line: number, skipped: v.boolean(), file: v.optional(text) });
const messages = {
  skipped: described(number, "How many bad sentences, documents or rows were left out."),
  problems: described(v.array(problem), `The first ${LIMITS.problems} faults and notices.`),
  warnings: texts,
};
const file = v.object({ output: text, extension: text, ...messages });

const ANSWERS = {
  extract: v.union([v.object({ triples: v.array(triple), ...messages }), file]),
  graph: v.union([
    v.object({
      format: v.literal("tripla-graph"),
      version: number,
      nodes: v.array(v.object({ ...NODE.entries, mentions: number })),
      edges: v.array(EDGE),
      ...messages,
    }),
    file,
    v.object({ files: described(v.record(text, text), "For `neo4j`: the text of each file, by name."), ...messages }),
  ]),
  parse: v.object({ conllu: text, extension: text, ...messages }),
  entities: v.union([v.object({ entities: v.array(entity), ...messages }), file]),
  chunks: v.union([v.object({ chunks: v.array(chunk), ...messages }), file]),
  score: v.object({
    signature: text,
    unit: text,
    errorMeasure: text,
    ...scores,
    runs: v.optional(v.array(v.object({ run: text, ...scores }))),
    comparisons: v.array(v.looseObject({ measure: text, baseline: text, run: text, difference: number, p: number })),
    ...messages,
  }),
};

const FAILURE = v.object({
  error: described(text, "The cause with its place, as the command would print it."),
  cause: text,
  line: described(v.nullable(number), "The line of the input, from 1."),
  file: described(v.nullable(text), "The name of the input. In `score`: `gold`, `sentences` or the name of a run."),
});

const SUMMARIES: Record<Endpoint, string> = {
  extract: "Extract triples from parses or raw text",
  graph: "Build a knowledge graph",
  parse: "Parse raw text into CoNLL-U",
  entities: "Find named entities",
  chunks: "Find lexical noun phrases",
  score: "Score one or more runs against gold",
};

const FAILURES = {
  400: "The request is wrong, or its input cannot be used at all.",
  403: "The Host or Origin header is foreign.",
  413: `The body passes ${mebibytes(LIMITS.bodyBytes)}, or its raw text or its result passes the limit.`,
  503: `The queue is full, or the work took over ${LIMITS.workSeconds} seconds.`,
};

const TRIPLE = "#/components/schemas/Triple";

function schemaOf(schema: v.GenericSchema): object {
  const { $schema: _dialect, ...rest } = toJsonSchema(schema, {
    target: "draft-2020-12",
    overrideSchema: ({ valibotSchema }) => (valibotSchema === triple ? { $ref: TRIPLE } : undefined),
  });
  return rest;
}

function typeOf({ kind, choices }: Option): object {
  const one = { type: "string", ...(choices ? { enum: choices } : { maxLength: MAX_TEXT }) };
  if (kind === "flag") return { type: "boolean" };
  if (kind === "fraction") return { type: "number", minimum: 0, maximum: 1 };
  if (kind === "count") return { type: "integer", minimum: 1 };
  if (kind === "date") return { type: "string", pattern: "^\\d{4}-\\d\\d-\\d\\d$" };
  return kind === "texts" || kind === "choices" ? { type: "array", items: one, maxItems: MAX_ITEMS } : one;
}

/** Where an option means more over HTTP than its help says. */
const NOTES: Readonly<Record<string, string>> = {
  format: "Answer with `output`, the text of a file in this format, in place of the list.",
  header: "With `format`, false leaves out the header row.",
  text: "Whether the input is raw text. By default, found from the input.",
  scheme: "The name of a built-in label scheme. By default, found from the labels.",
};

function requestOf(endpoint: Endpoint): object {
  if (endpoint === "score") return schemaOf(SCORE);
  const shared = schemaOf(INPUT) as { properties: object };
  const own = optionsFor(OPTIONS[endpoint], "http").map(([name, option]) => {
    const help = respell(option.help.replace("; may be repeated", ""), OPTIONS[endpoint]);
    return [name, { ...typeOf(option), description: NOTES[name] ?? `${help[0].toUpperCase()}${help.slice(1)}.` }];
  });
  const anyOf = [{ required: ["input"] }, { required: ["documents"] }, { required: ["files"] }];
  return {
    type: "object",
    properties: { ...shared.properties, ...Object.fromEntries(own) },
    anyOf,
    additionalProperties: false,
  };
}

const json = (schema: object): object => ({ content: { "application/json": { schema } } });

function operation(endpoint: Endpoint): object {
  const failure = json({ $ref: "#/components/schemas/Failure" });
  return {
    operationId: endpoint,
    summary: SUMMARIES[endpoint],
    requestBody: { required: true, ...json(requestOf(endpoint)) },
    responses: {
      200: { description: "The results, with all that was skipped.", ...json(schemaOf(ANSWERS[endpoint])) },
      ...Object.fromEntries(
        Object.entries(FAILURES).map(([status, description]) => [status, { description, ...failure }]),
      ),
    },
  };
}

export function openApi(): object {
  return {
    openapi: "3.1.0",
    info: { title: "tripla", version: manifest.version, description: manifest.description },
    paths: Object.fromEntries(ENDPOINTS.map((endpoint) => [`/api/${endpoint}`, { post: operation(endpoint) }])),
    components: {
      schemas: {
        Triple: JSON.parse(JSON.stringify(tripleSchema).replaceAll('"#/', `"${TRIPLE}/`)),
        Failure: schemaOf(FAILURE),
      },
    },
  };
}
