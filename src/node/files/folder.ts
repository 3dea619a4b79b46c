import { createHash } from "node:crypto";
import type { Stats } from "node:fs";
import { join, relative, resolve } from "node:path";
import manifest from "../../../package.json" with { type: "json" };
import { InputError } from "../../base/problem.js";
import type { Task } from "../../pipeline/task.js";
import type { RunOptions } from "../run.js";
import type { TaskSpec } from "../spec.js";
import { type Destination, protectInputs, type Tally } from "./destination.js";
import { type Input, statOf } from "./inputs.js";
import { Journal, stampOf } from "./journal.js";
import { resultNames } from "./names.js";
import { Result } from "./result.js";
import { openFile } from "./sink.js";
import { STANDARD_INPUT } from "./source.js";

/** One result for each input, in a tree under `folder` that mirrors theirs. */
export class FolderDestination implements Destination {
  readonly inputs: Input[] = [];
  readonly resumed: Tally[] = [];
  readonly #task: Task;
  readonly #folder: string;
  readonly #journal: Journal;
  readonly #names = new Map<Input, string>();
  /** What every result of the run depends on. */
  readonly #settings: string;
  #result?: Result;

  constructor(task: Task, spec: TaskSpec, listed: readonly Input[], folder: string, options: RunOptions) {
    if (listed.some(({ path }) => path === STANDARD_INPUT)) {
      throw new InputError("--out-dir needs files or folders as input. For standard input, use --output.");
    }
    const dependencies = [...spec.files.keys()];
    const versions = dependencies.map((path) => versionOf(statOf(path)));
    this.#task = task;
    this.#folder = folder;
    this.#journal = new Journal(folder);
    this.#settings = JSON.stringify([manifest.version, spec, options.encoding ?? "utf-8", versions]);

    const once = new Map(listed.map((input) => [resolve(input.path), input]));
    const inputs = [...once.values()].filter((input) => !(input.inFolder && this.isResult(input.path)));
    const names = resultNames(inputs, options.gzip ? `${task.extension}.gz` : task.extension);
    protectInputs(
      [...inputs.map(({ path }) => path), ...dependencies],
      names.map((name) => join(folder, name)),
    );
    inputs.forEach((input, i) => {
      this.#names.set(input, names[i]);
      const entry = options.resume ? this.#journal.find(names[i]) : undefined;
      const isDone = entry !== undefined && entry.recipe === this.#recipe(input, statOf(input.path));
      if (isDone && !(options.strict && Object.keys(entry.skips).length > 0)) this.resumed.push(entry);
      else this.inputs.push(input);
    });
    this.#journal.open();
  }

  isResult(path: string): boolean {
    const isOfThisKind = path.replace(/\.gz$/, "").endsWith(`.${this.#task.extension}`);
    return isOfThisKind && this.#journal.knows(relative(this.#folder, path));
  }

  async open(input: Input): Promise<Result> {
    this.#result ??= new Result(this.#task, await openFile(join(this.#folder, this.#nameOf(input))));
    return this.#result;
  }

  async complete(input: Input, read: Stats, { counts, skips }: Tally): Promise<void> {
    const result = await this.open(input);
    const entry = { name: this.#nameOf(input), recipe: this.#recipe(input, read), counts, skips };
    await result.commit((stats) => this.#journal.add({ ...entry, written: stampOf(stats) }));
    this.#result = undefined;
  }

  abandon(): void {
    this.#result?.discard();
    this.#result = undefined;
  }

  commit(): void {}

  close(): void {
    this.abandon();
    this.#journal.close();
  }

  #nameOf(input: Input): string {
    return this.#names.get(input) as string;
  }

  /** The path counts as written, since results quote it. */
  #recipe({ path }: Input, stats?: Stats): string {
    return createHash("sha256")
      .update(`${this.#settings}\n${path}\n${versionOf(stats)}`)
      .digest("base64url");
  }
}

/** The change time catches an edit that kept the size and restored the modification time. */
const versionOf = (stats?: Stats): string => (stats ? `${stampOf(stats)}/${stats.ctimeMs}` : "absent");
