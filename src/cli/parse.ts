import { Command } from "commander";
import { languageOption, runCommand, withRunOptions } from "./options.js";

/** The options of every command that parses raw text. */
export const withParserOptions = (command: Command): Command =>
  command
    .option("--lines", "the text has one sentence a line")
    .option("--model <file>", "parse with a model made by tripla train parser");

export function parseCommand(): Command {
  const command = new Command("parse").description("parse raw text into CoNLL-U").addOption(languageOption());
  return withRunOptions(withParserOptions(command))
    .addHelpText(
      "after",
      `
Examples:
  echo "A fundação doou computadores à escola." | tripla parse
  tripla parse --lines sentences.txt --output sentences.conllu
  tripla parse texts/ --out-dir parses/ --resume`,
    )
    .action((_inputs, { lang, lines, model }) =>
      runCommand(command, { name: "parse", options: { lang, lines, model } }),
    );
}
