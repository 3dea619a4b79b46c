import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { InputError } from "../../base/problem.js";
import { explained } from "../../node/files/failure.js";
import { escapeControls, say } from "../../node/messages.js";
import { taskCommand } from "./commands.js";
import { exitWhenWritten } from "./options.js";
import { scoreCommand } from "./score.js";
import { serveCommand } from "./serve.js";
import { trainCommand } from "./train.js";

const program = new Command("tripla").description(manifest.description).version(manifest.version);

program.addCommand(taskCommand("extract"));
program.addCommand(taskCommand("graph"));
program.addCommand(scoreCommand());
program.addCommand(taskCommand("parse"));
program.addCommand(taskCommand("entities"));
program.addCommand(taskCommand("chunks"));
program.addCommand(trainCommand());
program.addCommand(serveCommand());

program.addHelpText(
  "after",
  `
Examples:
  tripla extract news.conllu
  tripla extract --help

Exit status: 0 if all input was used, 1 if some was skipped, 2 if usage, input or output is wrong.`,
);

/** Makes commander throw on wrong usage, which has its own exit status. */
function throwOnWrongUsage(command: Command): void {
  command.configureOutput({ outputError: (text, write) => write(escapeControls(text)) });
  command.exitOverride().showHelpAfterError("(--help shows the usage)").commands.forEach(throwOnWrongUsage);
}

function describe(error: unknown): string {
  if (error instanceof InputError) return error.message;
  if (process.env.TRIPLA_DEBUG && error instanceof Error) return error.stack ?? error.message;
  const cause = error instanceof Error ? error.message : String(error);
  return `tripla failed: ${cause}\nIf this looks like a bug, TRIPLA_DEBUG=1 shows where it happened.`;
}

function fail(error: unknown): Promise<never> {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    say(describe(error));
    process.exitCode = error instanceof InputError ? error.exitStatus : 2;
  }
  return exitWhenWritten();
}

process.on("uncaughtException", fail);
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // The reader has all it wants, as in `| head`.
  if (error.code === "EPIPE") process.exit(0);
  fail(explained(error, "standard output", "written"));
});
// With nobody left to read the messages, the results are still wanted.
process.stderr.on("error", () => {});

throwOnWrongUsage(program);
await program.parseAsync().catch(fail);
