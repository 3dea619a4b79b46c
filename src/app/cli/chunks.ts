import { Command, Option } from "commander";
import { CHUNK_FORMATS, ENGINE_NAMES } from "../../phrases/options.js";
import { languageOption, runCommand, wholeNumber, withRunOptions } from "./options.js";
import { textOptions, withTextOptions } from "./parse.js";
import { loadScheme, schemeOption } from "./scheme.js";

export function chunksCommand(): Command {
  const format = "jsonl, the default: a phrase a line; conllu: the input with NPL=B, I or O in MISC";
  const command = new Command("chunks")
    .description("find lexical noun phrases in dependency parses or raw text")
    .addOption(new Option("-e, --engine <name>", "boosted trees, the default, or learned rules").choices(ENGINE_NAMES))
    .addOption(new Option("-f, --format <name>", format).choices(CHUNK_FORMATS))
    .option("--top <n>", "list only the n most frequent phrases, as index terms", wholeNumber(1))
    .option("--chunk-model <file>", "use a model made by tripla train chunks, or edited rules")
    .addOption(languageOption())
    .addOption(schemeOption());
  return withRunOptions(withTextOptions(command))
    .addHelpText(
      "after",
      `
Examples:
  tripla chunks news.conllu
  tripla chunks corpus/ --top 100
  echo "A fundação doou vinte computadores à escola do bairro." | tripla chunks --text
  tripla chunks gold.conllu --engine tbl --format conllu | tripla score - --task chunks --gold gold.conllu`,
    )
    .action(async (_inputs, { engine, format, top, chunkModel, lang, scheme }) => {
      if (top !== undefined && format === "conllu") command.error("error: option '--top' has no conllu format");
      const options = {
        engine,
        format,
        top,
        chunkModel,
        lang,
        scheme: await loadScheme(scheme),
        text: textOptions(command),
      };
      return runCommand(command, { name: "chunks", options });
    });
}
