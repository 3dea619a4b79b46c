import { readFileSync } from "node:fs";
import { Command, InvalidArgumentError, Option } from "commander";
import { say } from "../../node/messages.js";
import type { ConfidenceModel } from "../../openie/confidence/model.js";
import { STATUSES } from "../../openie/triple/triple.js";
import { loadRules } from "../../openie/user-rules/load.js";
import { type ExtractTaskOptions, FORMAT_NAMES, PROFILE_NAMES } from "../../pipeline/extract/options.js";
import { entityOptions, withEntityOptions } from "./entities.js";
import { commaList, fraction, runCommand, withRunOptions } from "./options.js";
import { textOptions, withTextOptions } from "./parse.js";
import { loadScheme, schemeOption } from "./scheme.js";

/** The options that shape the result, without those of the run. */
function taskOptions(given: ExtractTaskOptions): ExtractTaskOptions {
  const { format, header, lang, profile, status, minConfidence, confidence, implicitSubjects, explain } = given;
  return { format, header, lang, profile, status, minConfidence, confidence, implicitSubjects, explain };
}

export function profileOption(): Option {
  return new Option("-p, --profile <name>", "how a clause is cut into slots")
    .choices(PROFILE_NAMES)
    .default("standard");
}

function confidenceModel(path: string): ConfidenceModel {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    const cause = error instanceof SyntaxError ? "It is not JSON" : "It cannot be read";
    throw new InvalidArgumentError(`${cause}. Give a file that tripla train confidence wrote.`);
  }
}

/** The options that belong to one format. */
function formatOptions(command: Command): ExtractTaskOptions {
  const { lemmas, core, baseIri } = command.opts();
  // The default profile depends on the format.
  return {
    lemmas,
    core,
    baseIri,
    ...(command.getOptionValueSource("profile") === "default" && { profile: undefined }),
  };
}

async function ruleFile(file: string | undefined): Promise<ExtractTaskOptions["ruleFile"]> {
  if (file === undefined) return undefined;
  const { readUserText } = await import("../../node/files/user-text.js");
  const text = await readUserText(file);
  for (const warning of (await loadRules(text, { file })).warnings) say(warning);
  return { file, text };
}

export function extractCommand(): Command {
  const command = new Command("extract")
    .description("extract triples from dependency parses or raw text")
    .addOption(new Option("-f, --format <name>", "the output format").choices(FORMAT_NAMES).default("tsv"))
    .option("--no-header", "leave out the header row")
    .option("-l, --lang <code>", "pt, en, es, gl, or a language of --rules (default: found from each sentence's words)")
    .addOption(profileOption())
    .addOption(schemeOption())
    .option("--status <list>", `keep only these, separated by commas: ${STATUSES.join(", ")}`, commaList)
    .option("--min-confidence <x>", "keep only triples with at least this confidence", fraction)
    .option(
      "--confidence <file>",
      "a model made by tripla train confidence, in place of the built-in one",
      confidenceModel,
    )
    .option("--implicit-subjects", "give a dropped subject the pronoun of its verb, flagged as implicit")
    .option("--lemmas", "in jsonl, add the lemmas and the head word of each slot")
    .option("--core", "in jsonl, add each argument's core noun phrase; in nt and ttl, name nodes by it")
    .option("--base-iri <iri>", "in nt and ttl, what IRIs start with (default: http://example.org/)")
    .option("--rules <file>", "your own patterns, word lists, language or profile choices, in YAML")
    .option("--explain", "name the rules behind each triple and, in text, say why a verb gave none");
  return withRunOptions(withEntityOptions(withTextOptions(command)))
    .addHelpText(
      "after",
      `
Examples:
  tripla extract news.conllu
  tripla extract news.conllu --status asserted --profile relational
  tripla extract news.conllu --format text --explain
  echo "A fundação doou computadores à escola." | tripla extract --text
  tripla extract news.conllu --entities --between PESSOA:LOCAL
  udpipe --parse model news.conllu | tripla extract --format jsonl
  tripla extract news.conllu --format ttl --profile relational --base-iri https://example.org/news/
  tripla extract corpus/ --out-dir triples/ --resume`,
    )
    .action(async (_inputs, given) => {
      const text = textOptions(command);
      const options = {
        ...taskOptions(given),
        ...text,
        ...formatOptions(command),
        scheme: await loadScheme(given.scheme),
        ruleFile: await ruleFile(given.rules),
      };
      const entities = entityOptions(command);
      if (entities)
        return runCommand(command, { name: "extractEntities", options: { extraction: options, text, ...entities } });
      return runCommand(command, { name: text ? "extractText" : "extract", options });
    });
}
