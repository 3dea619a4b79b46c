// Every option of the commands that read documents, declared once for the command, the library and the HTTP API.

import { ENGINES, OUTPUT_FORMATS } from "../../entities/options.js";
import { TEXT_FORMATS } from "../../input/formats.js";
import { LANGUAGES } from "../../language/registry.js";
import type { ConfidenceModel } from "../../openie/confidence/model.js";
import { PROFILE_NAMES } from "../../openie/settings.js";
import { STATUSES } from "../../openie/triple/triple.js";
import type { Rules } from "../../openie/user-rules/rules.js";
import { CHUNK_FORMATS, ENGINE_NAMES } from "../../phrases/options.js";
import type { SchemeData } from "../../syntax/tree/scheme.js";
import {
  choice,
  choices,
  count,
  date,
  flag,
  fraction,
  loaded,
  model,
  text,
  texts,
  type Values,
  WRITTEN,
} from "./kinds.js";

export const TRIPLE_FORMATS = ["tsv", "jsonl", "csv", "text", "carb", "linguakit", "nt", "ttl"] as const;
export type TripleFormat = (typeof TRIPLE_FORMATS)[number];

export const GRAPH_FORMATS = ["json", "graphml", "neo4j", "ttl", "text"] as const;

/** The formats that are several files, with their names. */
export const FILES_OF: Readonly<Record<string, readonly string[] | undefined>> = {
  neo4j: ["nodes.csv", "relationships.csv"],
};

const format = <const Name extends string>(names: readonly Name[], help = `(default: ${names[0]})`) =>
  choice(names, `the output format ${help}`, { short: "f", only: WRITTEN });
const from = <const Name extends string>(others: readonly Name[]) =>
  choice([...TEXT_FORMATS, ...others], "the input's format (default: found from its ending, or else its start)", {
    placeholder: "format",
  });

const CODE = { short: "l", placeholder: "code" };

/** How raw text is read. */
const TEXT = {
  lang: choice(LANGUAGES, "the language of the input (default: found from its words)", CODE),
  lines: flag("the text has one sentence a line"),
  date: date("the date of the documents that have none"),
  textField: text("the field of a record that holds its text (default: text)"),
  idField: text("the field that holds its id (default: id)"),
  dateField: text("the field that holds its date (default: date)"),
  model: model("a model of any kind made by tripla train, in place of the built-in one; may be repeated"),
};

const PARSES_OR_TEXT = {
  text: flag("the input is raw text, as the ending of its name, --from and --lines also say"),
  from: from(["conllu"]),
  ...TEXT,
  scheme: loaded<string | SchemeData>(
    "the labels of parses: ud, ud1, dptoie, spacy, floresta, linguakit, or your own YAML file (default: found from them)",
    { placeholder: "name", only: undefined },
  ),
};

const RULES = loaded<Rules>("your own patterns, word lists, language or profile choices, in YAML");

const NAMES = {
  engine: choice(ENGINES, "how Portuguese entities are found (default: neural)", { short: "e" }),
  gazetteer: model("your own names, one a line with a tab and a label; may be repeated", ["names", "gazetteer"]),
  entityModel: model("as --model, for a model made by tripla train entities", ["entities"]),
};

export const OPTIONS = {
  extract: {
    format: format(TRIPLE_FORMATS, "(default: by the ending of --output, or else tsv)"),
    header: flag("leave out the header row", { isOn: true, only: WRITTEN }),
    resolve: flag("replace pronouns, dropped subjects and short names by what they refer to, and date each fact"),
    profile: choice(PROFILE_NAMES, "how a clause is cut into slots (default: standard)", { short: "p" }),
    status: choices(STATUSES, "keep only triples with one of these statuses"),
    minConfidence: fraction("keep only triples with at least this confidence"),
    intransitives: flag("give a verb with only a subject a triple too, with an empty arg2"),
    implicitSubjects: flag("give a dropped subject the pronoun of its verb, flagged as implicit"),
    lemmas: flag("in jsonl, add the lemmas and the head word of each slot"),
    core: flag("in jsonl, add each argument's core noun phrase; in nt and ttl, name nodes by it"),
    baseIri: text("in nt and ttl, what IRIs start with (default: http://example.org/)", {
      placeholder: "iri",
      only: WRITTEN,
    }),
    rules: RULES,
    confidence: model<ConfidenceModel>("as --model, for a model made by tripla train confidence", ["confidence"]),
    explain: flag("name the rules behind each triple and, in text, say why a verb gave none"),
    ...PARSES_OR_TEXT,
    lang: text(`${LANGUAGES.join(", ")}, or a language of --rules (default: found from the words)`, CODE),
    entities: flag("add each argument's entities and their classes, and never cut a name in two"),
    between: texts("keep only triples between these classes, as in PESSOA:LOCAL,ORG or PER:*; may be repeated", {
      placeholder: "pair",
    }),
    ...NAMES,
  },
  graph: {
    format: format(GRAPH_FORMATS, "(default: by the ending of --output, or else json); neo4j writes a folder"),
    about: text("keep only the edges of the entity with this name or alias", { placeholder: "name" }),
    status: choices(STATUSES, "add the claims with one of these statuses to the asserted facts"),
    minConfidence: fraction("keep only edges with at least this confidence"),
    unclear: flag('add the edges that do not say who or what they are about, as in a sale by "the firm"'),
    aliases: loaded<string | { readonly file: string; readonly text: string }>(
      "a table that joins and parts nodes, with the columns name, node and optionally document",
    ),
    baseIri: text("in ttl, what IRIs start with (default: http://example.org/)", { placeholder: "iri", only: WRITTEN }),
    rules: RULES,
    ...PARSES_OR_TEXT,
  },
  parse: { from: from([]), ...TEXT },
  entities: {
    format: format(OUTPUT_FORMATS),
    relations: flag("link the entities of a document: identity, inclusion, location and others"),
    labels: flag("use the labels PER, PLC, ORG, TME and VAL, and leave out other entities"),
    ...NAMES,
    from: from(["conllu", "bio", "harem"]),
    ...TEXT,
    parser: model("as --model, for a model made by tripla train parser", ["parser"]),
  },
  chunks: {
    format: format(CHUNK_FORMATS, "(default: jsonl, a phrase a line; conllu is the input with NPL=B, I or O in MISC)"),
    engine: choice(ENGINE_NAMES, "boosted trees, the default, or learned rules", { short: "e" }),
    top: count("list only the n most frequent phrases, as index terms", { only: WRITTEN }),
    chunkModel: model("as --model, for a model made by tripla train chunks, or edited rules", ["chunks"]),
    ...PARSES_OR_TEXT,
  },
};

export type CommandName = keyof typeof OPTIONS;
export type Options<Name extends CommandName> = Values<(typeof OPTIONS)[Name]>;

export type InputOptions = Omit<Values<typeof PARSES_OR_TEXT>, "lang" | "from"> & {
  readonly lang?: string;
  readonly from?: string;
};
