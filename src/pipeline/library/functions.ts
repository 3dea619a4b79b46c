import { graphAbout } from "../../graph/about.js";
import { GraphBuilder } from "../../graph/builder.js";
import type { FoundEdge, Graph } from "../../graph/graph.js";
import type { NounPhrase } from "../../output/phrases/objects.js";
import type { Triple } from "../../output/triples/record.js";
import type { ModelStore } from "../models.js";
import type { CommandName } from "../options/schema.js";
import { Calls } from "./calls.js";
import type { Analyser, FoundEntity, LibraryOptions, OptionsOf, Parts, Streamer } from "./types.js";

export interface Functions {
  /** The triples of parses, of raw text or of documents. */
  readonly extract: Analyser<"extract", Triple[]>;
  /** As `extract`, but each triple comes out as soon as its sentence has arrived. */
  readonly extractStream: Streamer<"extract", Triple>;
  /** The knowledge graph of text, documents or parses. A graph in a list of documents is merged with them. */
  readonly graph: Analyser<"graph", Graph>;
  /** Raw text to CoNLL-U, as `tripla parse` writes it. */
  readonly parse: Analyser<"parse", string>;
  /** The named entities of text, documents, parses, BIO or HAREM XML. */
  readonly entities: Analyser<"entities", FoundEntity[]>;
  readonly entitiesStream: Streamer<"entities", FoundEntity>;
  /** The lexical noun phrases of parses, of raw text or of documents. */
  readonly chunks: Analyser<"chunks", NounPhrase[]>;
  readonly chunksStream: Streamer<"chunks", NounPhrase>;
}

function graphOf(edges: readonly FoundEdge[], options: OptionsOf<"graph"> | undefined): Graph {
  const builder = new GraphBuilder();
  for (const edge of edges) builder.add(edge);
  return graphAbout(builder, options?.about);
}

/** The library's functions. Each throws an `InputError` if its input or its options are of no use at all. */
export function createFunctions(store: ModelStore): Functions {
  const calls = new Calls(store);
  const analyser = <Name extends CommandName, Result>(
    command: Name,
    finish: (records: never[], options?: OptionsOf<Name>) => Result,
  ) =>
    ((input: unknown, options?: OptionsOf<Name>) =>
      calls.whole(command, input, options, (records) => finish(records, options))) as Analyser<Name, Result>;
  const streamer =
    <Item>(command: CommandName) =>
    (parts: Parts, options?: LibraryOptions) =>
      calls.stream<Item>(command, parts, options);
  return {
    extract: analyser("extract", (records) => records),
    extractStream: streamer("extract"),
    graph: analyser("graph", graphOf),
    parse: analyser("parse", (records) => records.join("")),
    entities: analyser("entities", (records) => records),
    entitiesStream: streamer("entities"),
    chunks: analyser("chunks", (records) => records),
    chunksStream: streamer("chunks"),
  };
}
