import { Command } from "commander";
import { trainChunksCommand } from "./train-chunks.js";
import { trainConfidenceCommand } from "./train-confidence.js";
import { trainEntitiesCommand } from "./train-entities.js";
import { trainParserCommand } from "./train-parser.js";

export function trainCommand(): Command {
  const command = new Command("train").description("train a model of your own");
  for (const make of [trainParserCommand, trainEntitiesCommand, trainConfidenceCommand, trainChunksCommand]) {
    command.addCommand(make().optionsGroup("Output:").option("--force", "replace a file that is not an earlier model"));
  }
  return command.addHelpText(
    "after",
    `
Examples:
  tripla train parser es_gsd-ud-train.conllu --output es.safetensors
  tripla train parser --help`,
  );
}
