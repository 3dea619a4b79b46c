import { createHash } from "node:crypto";
import type { Stats } from "node:fs";
import { join, relative, resolve } from "node:path";
import manifest from "../../../package.json" with { type: "json" };
import { InputError } from "../../base/problem.js";
import type { Task } from "../../pipeline/task.js";
import type { RunOptions } from "../run.js";
import type { TaskSpec } from "../spec.js";
import type { Destination, Tally, Warning } from "./destination.js";
import { type Input, statOf } from "./inputs.js";
import { type Entry, Journal, portable, stampOf } from "./journal.js";
import type { ResultKind } from "./kinds.js";
import { folded, resultNames } from "./names.js";
import { CHANGED, type Obstacle, placeOf, protectInputs, refuseToReplace } from "./replacing.js";
import { Result } from "./result.js";
import { openFile, type Written } from "./sink.js";
import { STANDARD_INPUT } from "./source.js";

/** How many finished results may wait for the disk, while the next ones are made. */
const MAX_SYNCING = 64;

/** One result for each input, in a tree under `folder` that mirrors theirs. */
export class FolderDestination implements Destination {
  readonly inputs: Input[] = [];
  readonly resumed: Tally[] = [];
  readonly warnings: Warning[] = [];
  readonly #task: Task;
  readonly #kind: ResultKind;
  readonly #folder: string;
  readonly #journal: Journal;
  /** Each result's name, and the state of the file that had it when the run began. */
  readonly #places = new Map<Input, { name: string; before: string }>();
  readonly #syncing: Promise<unknown>[] = [];
  /** What every result of the run depends on. */
  readonly #settings: string;
  #result?: Result;

  constructor(
    task: Task,
    kind: ResultKind,
    spec: TaskSpec,
    listed: readonly Input[],
    folder: string,
    options: RunOptions,
  ) {
    if (listed.some(({ path }) => path === STANDARD_INPUT)) {
      throw new InputError("--out-dir needs files or folders as input. For standard input, use --output.");
    }
    const dependencies = [...spec.files.keys()];
    const versions = dependencies.map((path) => versionOf(statOf(path)));
    this.#task = task;
    this.#kind = kind;
    this.#folder = folder;
    this.#journal = new Journal(folder);
    this.#settings = JSON.stringify([manifest.version, spec, options.encoding ?? "utf-8", versions]);

    const once = new Map(listed.map((input) => [resolve(input.path), input]));
    const inputs = [...once.values()];
    const names = resultNames(inputs, options.gzip ? `${task.extension}.gz` : task.extension);
    const paths = names.map((name) => join(folder, name));
    protectInputs([...inputs.map(({ path }) => path), ...dependencies], paths);
    if (options.stats !== undefined && names.map(folded).includes(relative(placeOf(folder), placeOf(options.stats)))) {
      throw new InputError("--stats names one of the results in --out-dir.");
    }
    const obstacles: Obstacle[] = [];
    inputs.forEach((input, i) => {
      if (options.resume && this.#keeps(input, names[i], options)) return;
      const why = options.force ? undefined : this.#objectionTo(input, names[i]);
      if (why) obstacles.push({ file: paths[i], why });
      this.#places.set(input, { name: names[i], before: versionOf(statOf(paths[i])) });
      this.inputs.push(input);
    });
    refuseToReplace(obstacles);
    if (options.resume) this.#noteOrphans(new Set(names.map(portable)));
    this.#journal.open();
  }

  async open(input: Input): Promise<Result> {
    this.#result ??= new Result(this.#task, await openFile(join(this.#folder, this.#placeOf(input).name)));
    return this.#result;
  }

  async complete(input: Input, read: Stats, { counts, skips }: Tally): Promise<void> {
    const result = await this.open(input);
    const { name, before } = this.#placeOf(input);
    const made = { name, kind: this.#kind, source: this.#sourceOf(input), recipe: this.#recipe(input, read) };
    const enter = async (written: Written): Promise<void> => {
      const file = join(this.#folder, name);
      if (versionOf(statOf(file)) !== before) refuseToReplace([{ file, why: "was changed during this run" }]);
      await this.#journal.add({ ...made, counts, skips }, written);
    };
    this.#result = undefined;
    this.#syncing.push(result.commit(enter).catch((error) => error));
    if (this.#syncing.length >= MAX_SYNCING) await this.#settle(MAX_SYNCING / 2);
  }

  abandon(): void {
    this.#result?.discard();
    this.#result = undefined;
  }

  commit(): void {}

  async close(): Promise<void> {
    this.abandon();
    await this.#settle(this.#syncing.length).finally(() => this.#journal.close());
  }

  /** Waits until the oldest results have their names. */
  async #settle(count: number): Promise<void> {
    const failure = (await Promise.all(this.#syncing.splice(0, count))).find(Boolean);
    if (failure) throw failure;
  }

  /** Keeps a result that is up to date, with any changes that the user has made to it. */
  #keeps(input: Input, name: string, { strict, force }: RunOptions): boolean {
    const file = join(this.#folder, name);
    const intact = this.#journal.untouched(name) ?? this.#journal.unchanged(name);
    const entry = intact ?? (force || !statOf(file)?.size ? undefined : this.#journal.latest(name));
    if (entry?.recipe !== this.#recipe(input, statOf(input.path))) return false;
    const { counts = {}, skips = {} } = entry;
    if (strict && Object.keys(skips).length > 0) return false;
    this.resumed.push({ counts, skips });
    const message = `This result ${CHANGED}, and is kept as it is. --force makes it anew.`;
    if (!intact) this.warnings.push({ file, code: "changed-result", message });
    return true;
  }

  /** Nobody named this file, so it must be the very result that this input gave before. */
  #objectionTo(input: Input, name: string): string | undefined {
    if (!statOf(join(this.#folder, name))?.size) return;
    const entry = this.#journal.unchanged(name);
    if (entry === undefined) return this.#journal.latest(name) ? CHANGED : "is not on record as a result of tripla";
    if (entry.recipe === undefined || (entry.kind ?? this.#kind) !== this.#kind)
      return "is the result of another command";
    const { source = this.#sourceOf(input) } = entry;
    if (source !== this.#sourceOf(input)) return `is the result of another input, ${join(this.#folder, source)}`;
  }

  /** Version 1 of the journal names no inputs, so any of its results that this run does not make is one. */
  #noteOrphans(current: ReadonlySet<string>): void {
    const isThere = (path: string): boolean => statOf(resolve(this.#folder, path)) !== undefined;
    for (const name of this.#journal.names) {
      const { source, recipe } = this.#journal.latest(name) as Entry;
      if (current.has(name) || recipe === undefined || !isThere(name)) continue;
      if (source !== undefined && (isThere(source) || isThere(`${source}.gz`))) continue;
      const whose = source === undefined ? "is not among this run's" : `${join(this.#folder, source)} no longer exists`;
      const message = `This result is kept, but its input ${whose}. Delete it if it is not wanted.`;
      this.warnings.push({ file: join(this.#folder, name), code: "result-without-input", message });
    }
  }

  #placeOf(input: Input): { name: string; before: string } {
    return this.#places.get(input) as { name: string; before: string };
  }

  /** An input that has since been compressed is still the same input. */
  #sourceOf({ path }: Input): string {
    return portable(relative(this.#folder, path)).replace(/\.gz$/i, "");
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
