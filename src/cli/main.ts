import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { InputError } from "../task/problem.js";

const program = new Command("tripla").description(manifest.description).version(manifest.version);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 2;
}
