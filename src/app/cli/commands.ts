import { Command } from "commander";
import { formatOfOutput } from "../../node/endings.js";
import { optionsFor } from "../../pipeline/options/kinds.js";
import { type CommandName, OPTIONS } from "../../pipeline/options/schema.js";
import { flagFor } from "./flags.js";
import { runCommand, withRunOptions } from "./options.js";

const HELP: Record<CommandName, { description: string; examples: readonly string[] }> = {
  extract: {
    description: "extract triples from dependency parses, raw text or documents",
    examples: [
      "tripla extract news.conllu",
      'echo "A fundação doou computadores à escola." | tripla extract --text',
      "tripla extract articles.jsonl --resolve --output facts.jsonl",
      "tripla extract news.conllu --status asserted --profile relational",
      "tripla extract news.conllu --format text --explain",
      "tripla extract news.conllu --entities --between PESSOA:LOCAL",
      "udpipe --parse model news.conllu | tripla extract --format jsonl",
      "tripla extract news.conllu --format ttl --profile relational --base-iri https://example.org/news/",
      "tripla extract corpus/ --out-dir triples/ --resume",
    ],
  },
  graph: {
    description: "build a knowledge graph from documents, or merge graphs",
    examples: [
      "tripla graph articles/ --output graph.json",
      'tripla graph graph.json --about "Marta Reis" --format text',
      "tripla graph graph.json new-articles/ --output larger.json",
      "tripla graph articles/ --status attributed,denied --output graph.graphml",
      "tripla graph graph.json --format neo4j --output import/",
    ],
  },
  parse: {
    description: "parse raw text or documents into CoNLL-U",
    examples: [
      'echo "A fundação doou computadores à escola." | tripla parse',
      "tripla parse --lines sentences.txt --output sentences.conllu",
      "tripla parse texts/ --out-dir parses/ --resume",
    ],
  },
  entities: {
    description: "find named entities in text, documents, parses, BIO files or HAREM XML",
    examples: [
      'echo "Ana Lima nasceu em Faro em 1980." | tripla entities',
      "tripla entities notícias.txt --relations",
      "tripla entities news.conllu --labels --format conll",
      "tripla entities collection.xml --engine rules --format harem --output run.xml",
    ],
  },
  chunks: {
    description: "find lexical noun phrases in dependency parses or raw text",
    examples: [
      "tripla chunks news.conllu",
      "tripla chunks corpus/ --top 100",
      'echo "A fundação doou vinte computadores à escola do bairro." | tripla chunks --text',
      "tripla chunks gold.conllu --engine tbl --format conllu | tripla score - --task chunks --gold gold.conllu",
    ],
  },
};

/** One of the commands that stream their input through a task. */
export function taskCommand(name: CommandName): Command {
  const { description, examples } = HELP[name];
  const command = new Command(name).description(description);
  const own = optionsFor(OPTIONS[name], "command");
  for (const [key, option] of own) command.addOption(flagFor(key, option));
  return withRunOptions(command)
    .addHelpText("after", `\nExamples:\n  ${examples.join("\n  ")}`)
    .action((_inputs, given) => {
      const values = { format: formatOfOutput(name, given.output), ...given };
      const options = own.flatMap(([key]) => (values[key] === undefined ? [] : [[key, values[key]]]));
      return runCommand(command, { name, options: Object.fromEntries(options) });
    });
}
