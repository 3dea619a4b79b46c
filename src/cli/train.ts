import { Command } from "commander";
import { trainParserCommand } from "./train-parser.js";

export function trainCommand(): Command {
  const command = new Command("train").description("train a model of your own");
  command.addCommand(trainParserCommand());
  return command.addHelpText(
    "after",
    `
Examples:
  tripla train parser es_gsd-ud-train.conllu --output es.safetensors
  tripla train parser --help`,
  );
}
