import { Command, Option } from "commander";
import { runCommand, withRunOptions } from "./options.js";

export function extractCommand(): Command {
  const command = new Command("extract")
    .description("extract triples from dependency parses")
    .addOption(
      new Option("-f, --format <name>", "the output format").choices(["tsv", "jsonl", "carb", "text"]).default("tsv"),
    );
  return withRunOptions(command)
    .addHelpText(
      "after",
      `
Examples:
  tripla extract news.conllu
  udpipe --parse model news.conllu | tripla extract --format jsonl
  tripla extract corpus/ --out-dir triples/ --resume`,
    )
    .action((_inputs, { format }) => runCommand(command, { name: "extract", options: { format } }));
}
