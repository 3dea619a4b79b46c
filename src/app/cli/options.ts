import { type Command, InvalidArgumentError, Option } from "commander";
import { LANGUAGES } from "../../language/registry.js";
import type { RunOptions } from "../../node/run.js";
import type { Request } from "../../node/spec.js";

const MAX_WORKERS = 256;
/** As shells report them: 128 and the signal's number. */
const SIGNAL_STATUS = { SIGINT: 130, SIGTERM: 143 };

/** A parser for an option that takes a whole number. */
export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (value: string) => number {
  const range = max === Number.MAX_SAFE_INTEGER ? `${min} or more` : `from ${min} to ${max}`;
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    throw new InvalidArgumentError(`Give a whole number, ${range}.`);
  };
}

/** A parser for an option that takes a share or a score. */
export function fraction(value: string): number {
  if (value.trim() !== "" && Number(value) >= 0 && Number(value) <= 1) return Number(value);
  throw new InvalidArgumentError("Give a number from 0 to 1, such as 0.5.");
}

/** Parsers for an option that may be repeated, and for one that may also be a list with commas. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
export const commaList = (value: string, earlier: string[] = []): string[] => [...earlier, ...value.split(",")];

/** Refuses each of these options that the user gave, since it has no effect without `needed`. */
export function refuseWithout(command: Command, needed: string, ...flags: string[]): void {
  for (const option of command.options) {
    if (flags.includes(option.long ?? "") && command.getOptionValueSource(option.attributeName()) === "cli") {
      command.error(`error: option '${option.long}' needs '${needed}'`);
    }
  }
}

export function languageOption(): Option {
  const description = "the language of the input (default: found from its words)";
  return new Option("-l, --lang <code>", description).choices(LANGUAGES);
}

export function encodingOption(): Option {
  const description = "the encoding of the input, such as latin1 or utf-16le (default: utf-8)";
  return new Option("--encoding <name>", description).argParser((name) => {
    try {
      return new TextDecoder(name).encoding;
    } catch {
      throw new InvalidArgumentError("Give a standard name, such as utf-8, latin1, windows-1252 or utf-16le.");
    }
  });
}

/** Adds the options of `MessageOptions`. */
export const withMessageOptions = (command: Command): Command =>
  command
    .optionsGroup("Bad input and messages:")
    .option("--strict", "stop at the first input that would be skipped")
    .option("-q, --quiet", "print only errors and warnings")
    .addOption(new Option("--verbose", "print every message, however often it repeats").conflicts("quiet"));

/** Adds the inputs and the options of `RunOptions`. Call it after the command's own options, which help lists first. */
export function withRunOptions(command: Command): Command {
  command
    .argument("[input...]", "files, .gz files, folders, or - for standard input (the default)")
    .optionsGroup("Input and output:")
    .option("-o, --output <file>", "write to this file once it is complete; a name in .gz is compressed")
    .addOption(new Option("--out-dir <dir>", "write one result for each input, mirroring folders").conflicts("output"))
    .option("--gzip", "with --out-dir, compress each result")
    .option("--resume", "with --out-dir, keep the results that are up to date")
    .option("--force", "replace a file even if it is not an unchanged result of tripla")
    .addOption(encodingOption())
    .option("--stdin-name <name>", "what results and messages call standard input (default: -)")
    .option("-j, --workers <n>", "threads to use; 1 runs inline (default: one a core)", wholeNumber(1, MAX_WORKERS));
  return withMessageOptions(command)
    .addOption(
      new Option("--max-skipped <n>", "exit with 0 if no more than n bad sentences were skipped")
        .argParser(wholeNumber(0))
        .conflicts("strict"),
    )
    .option("--stats <file>", "write the run's counts as JSON");
}

/** The action of a command made with `withRunOptions`. */
export async function runCommand(command: Command, request: Request): Promise<void> {
  const options = command.opts<RunOptions>();
  if (options.outDir === undefined) refuseWithout(command, "--out-dir", "--resume", "--gzip");
  if (command.args.length > 0 && !command.args.includes("-")) refuseWithout(command, "-", "--stdin-name");
  if (command.args.length === 0 && process.stdin.isTTY) command.help({ error: true });
  for (const [signal, status] of Object.entries(SIGNAL_STATUS)) {
    // Leaving through `exit` removes the unfinished result.
    process.once(signal, () => {
      const advice = options.outDir === undefined ? "" : " The finished results are kept: --resume goes on from there.";
      process.stderr.write(`${process.stderr.isTTY ? "\n" : ""}Interrupted by ${signal}.${advice}\n`);
      process.exit(status);
    });
  }
  const { run } = await import("../../node/run.js");
  process.exitCode = await run(request, command.args.length > 0 ? command.args : ["-"], options);
  // A strict run may have stopped while a pipe is still open.
  if (process.exitCode !== 0) await exitWhenWritten();
}

/** Ends the process, whatever it still waits for, once its messages are out. */
export async function exitWhenWritten(): Promise<never> {
  await new Promise((resolve) => process.stderr.write("", resolve));
  if (process.stdout.writableLength > 0) await new Promise((resolve) => process.stdout.write("", resolve));
  process.exit();
}
