import { Command } from "commander";
import type { ParseOptions } from "../../node/parser-models.js";
import { languageOption, runCommand, withRunOptions } from "./options.js";

/** The options of every command that parses raw text. */
const withParserOptions = (command: Command): Command =>
  command
    .option("--lines", "the text has one sentence a line")
    .option("--model <file>", "parse with a model made by tripla train parser");

/** The options of a command that reads parses, or raw text on request. */
export const withTextOptions = (command: Command): Command =>
  withParserOptions(command.option("--text", "the input is raw text; a .txt file, --lines and --model imply it"));

/** For such a command: how to parse its input, or nothing if that is parsed already. */
export function textOptions(command: Command): ParseOptions | undefined {
  const { text, lines, model, lang, scheme } = command.opts();
  const isText = text || lines || model !== undefined || command.args.some((path) => /\.txt(\.gz)?$/i.test(path));
  if (isText && scheme !== undefined) command.error("error: option '--scheme' needs parses as input, not raw text");
  return isText ? { lang, lines, model } : undefined;
}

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
