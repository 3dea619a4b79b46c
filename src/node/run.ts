import { resolve } from "node:path";
import { InputError } from "../base/problem.js";
import type { InputOptions } from "../pipeline/options/schema.js";
import { outlookFor } from "../pipeline/outlook.js";
import type { Task } from "../pipeline/task.js";
import { findInputs } from "./endings.js";
import { type Destination, protectInputs, singleDestination } from "./files/destination.js";
import type { Listing } from "./files/inputs.js";
import { isStandardOutput, openFile } from "./files/sink.js";
import { type MessageOptions, say } from "./messages.js";
import { Report } from "./report.js";
import { createTask, loadOptions, type Request, readFiles, type TaskSpec } from "./spec.js";
import { Delivery } from "./workers/delivery.js";
import { Pipeline } from "./workers/pipeline.js";
import { Threads } from "./workers/threads.js";

/** The options that every streaming command shares. */
export interface RunOptions extends MessageOptions {
  readonly output?: string;
  readonly outDir?: string;
  readonly gzip?: boolean;
  readonly resume?: boolean;
  readonly force?: boolean;
  readonly workers?: number;
  /** The canonical name, as `TextDecoder` gives it. */
  readonly encoding?: string;
  readonly stdinName?: string;
  readonly maxSkipped?: number;
  readonly stats?: string;
}

/** A run that ends sooner shows no progress bar. */
const PROGRESS_AFTER_MS = 300;

/** Runs a task over files, folders and standard input (`-`), and returns the exit status. */
export async function run(request: Request, paths: readonly string[], options: RunOptions): Promise<number> {
  const files = await readFiles(request);
  const loaded = await loadOptions(request, files);
  if ("rules" in loaded) for (const warning of loaded.rules?.warnings ?? []) say(warning);
  const listing = findInputs(request.name, loaded as InputOptions, paths, options.stdinName);
  const names = listing.inputs.map(({ path, label }) => label ?? path);
  const isJoined = names.length > 1 && options.outDir === undefined;
  const spec = { ...request, ...outlookFor(request.name, loaded as InputOptions, names), isJoined, files };
  const task = await createTask(spec, loaded);
  const report = new Report(options);
  const destination = await prepare(task, spec, paths, listing, options, report);
  const stats = options.stats === undefined ? undefined : await openFile(options.stats);
  const threads = new Threads(task, spec, options.workers);
  const delivery = new Delivery(task, destination, report, options.strict === true);
  const pipeline = new Pipeline(task, threads, delivery);
  const hideProgress = scheduleProgress(destination, pipeline, report, options);

  let status: number;
  try {
    await pipeline.run(destination.inputs, options.encoding);
    status = exitStatus(report, delivery.stopped, options.maxSkipped ?? 0);
    if (status < 2 && !delivery.stopped) await destination.commit();
  } finally {
    hideProgress();
    destination.close();
    await threads.close();
  }

  const seconds = Number(process.uptime().toFixed(3));
  report.close(seconds);
  const summary = { ...report.toJSON(), bytes: pipeline.bytesRead, seconds, worker_jobs: threads.delegated };
  await stats?.write(Buffer.from(`${JSON.stringify({ version: 1, ...summary }, null, 2)}\n`));
  await stats?.commit();
  return status;
}

async function prepare(
  task: Task,
  spec: TaskSpec,
  paths: readonly string[],
  { inputs, passedOver, endings }: Listing & { endings: readonly string[] },
  options: RunOptions,
  report: Report,
): Promise<Destination> {
  const { outDir, stats } = options;
  const output = isStandardOutput(options.output ?? "-") ? undefined : options.output;
  if (output !== undefined && stats !== undefined && resolve(output) === resolve(stats)) {
    throw new InputError("--output and --stats name the same file.");
  }
  const outputs = [output, stats].filter((path): path is string => path !== undefined && !isStandardOutput(path));
  protectInputs([...inputs.map(({ path }) => path), ...spec.files.keys()], outputs);

  const destination =
    outDir === undefined
      ? await singleDestination(task, inputs, output)
      : new (await import("./files/folder.js")).FolderDestination(task, spec, inputs, outDir, options);
  const wanted = endings.map((ending) => `.${ending}`).join(", ");
  const own = outputs.map((path) => resolve(path));
  report.passedOver(
    passedOver.filter((path) => !own.includes(resolve(path)) && !destination.isResult(path)),
    wanted,
  );
  report.resumed(destination.resumed);
  if (destination.inputs.length + destination.resumed.length > 0) return destination;
  destination.close();
  throw new InputError(`No input here ends in ${wanted}, with or without .gz. Name other files one by one.`, {
    file: paths.join(", "),
  });
}

function exitStatus({ files, skipped }: Report, stopped: boolean, maxSkipped: number): number {
  if (stopped && skipped > 0) return 1;
  if (files.read + files.resumed === 0) return 2;
  return files.failed > 0 || skipped > maxSkipped ? 1 : 0;
}

/** Returns the function that ends the bar. There is none where results scroll by on the same terminal. */
function scheduleProgress(destination: Destination, pipeline: Pipeline, report: Report, options: RunOptions) {
  const toScreen = (options.outDir ?? options.output ?? "-") === "-" && process.stdout.isTTY;
  if (options.quiet || !process.stderr.isTTY || toScreen) return (): void => {};
  let hide: (() => void) | undefined;
  let isOver = false;
  const timer = setTimeout(async () => {
    const { showProgress } = await import("./progress.js");
    if (!isOver) hide = showProgress(destination.inputs, () => pipeline.bytesRead, report);
  }, PROGRESS_AFTER_MS);
  return (): void => {
    isOver = true;
    clearTimeout(timer);
    hide?.();
  };
}
