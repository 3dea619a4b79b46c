import { Command } from "commander";
import { OPTIONS } from "../../pipeline/options/schema.js";
import { flagFor } from "./flags.js";
import { collect, encodingOption, withMessageOptions } from "./options.js";

export function trainConfidenceCommand(): Command {
  const command = new Command("confidence")
    .description("fit the confidence of triples to a gold set of your own")
    .argument("<parses...>", "the parses of the gold's sentences, in CoNLL")
    .requiredOption(
      "-g, --gold <file>",
      "gold triples, in any layout that tripla score reads; one for each file of parses",
      collect,
    )
    .requiredOption("-o, --output <file>", "where to write the model")
    .addOption(flagFor("profile", OPTIONS.extract.profile).default("standard"))
    .option("-l, --lang <code>", "pt, en, es or gl (default: found from each sentence's words)")
    .addOption(encodingOption());
  return withMessageOptions(command)
    .addHelpText(
      "after",
      `
Examples:
  tripla train confidence news.conllu --gold news-gold.tsv --profile relational --output news.json
  tripla extract more.conllu --profile relational --confidence news.json --min-confidence 0.6`,
    )
    .action(async (parses: string[], options) => {
      if (parses.length !== options.gold.length)
        command.error("error: give one '--gold' for each file of parses, in the same order");
      const { trainConfidence } = await import("../train/train-confidence.js");
      process.exitCode = await trainConfidence(parses, options);
    });
}
