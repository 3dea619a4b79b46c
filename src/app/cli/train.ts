import { Command } from "commander";
import { trainChunksCommand } from "./train-chunks.js";
import { trainConfidenceCommand } from "./train-confidence.js";
import { trainEntitiesCommand } from "./train-entities.js";
import { trainParserCommand } from "./train-parser.js";

export function trainCommand(): Command {
  const command = new Command("train").description("train a model of your own");
  command.addCommand(trainParserCommand());
  command.addCommand(trainEntitiesCommand());
  command.addCommand(trainConfidenceCommand());
  command.addCommand(trainChunksCommand());
  return command.addHelpText(
    "after",
    `
Examples:
  tripla train parser es_gsd-ud-train.conllu --output es.safetensors
  tripla train parser --help`,
  );
}
