import { resolve } from "node:path";
import { InputError } from "../base/problem.js";
import { CONLL_ENDINGS } from "../input/chunk.js";
import type { Task } from "../pipeline/task.js";
import { type Destination, protectInputs, singleDestination } from "./files/destination.js";
import { listInputs } from "./files/inputs.js";
import { isStandardOutput, openFile } from "./files/sink.js";
import type { MessageOptions } from "./messages.js";
import { Report } from "./report.js";
import { Delivery } from "./workers/delivery.js";
import { Pipeline } from "./workers/pipeline.js";
import { createTask, type TaskSpec } from "./workers/tasks.js";
import { Threads } from "./workers/threads.js";

/** The options that every streaming command shares. */
export interface RunOptions extends MessageOptions {
  readonly output?: string;
  readonly outDir?: string;
  readonly gzip?: boolean;
  readonly resume?: boolean;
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
export async function run(spec: TaskSpec, paths: readonly string[], options: RunOptions): Promise<number> {
  const task = await createTask(spec);
  const report = new Report(options);
  const destination = await prepare(task, spec, paths, options, report);
  const stats = options.stats === undefined ? undefined : await openFile(options.stats);
  const threads = new Threads(task, spec, options.workers);
  const delivery = new Delivery(task, destination, report, options.strict === true);
  const pipeline = new Pipeline(task, threads, delivery);
  const hideProgress = scheduleProgress(destination, pipeline, report, options);

  let status: number;
  try {
    await pipeline.run(destination.inputs, options.encoding);
    status = exitStatus(report, delivery.stopped, options.maxSkipped ?? 0);
    if (status < 2 && !delivery.stopped) await destination.commit(report.counts);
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
  options: RunOptions,
  report: Report,
): Promise<Destination> {
  const { outDir, stats } = options;
  const output = isStandardOutput(options.output ?? "-") ? undefined : options.output;
  if (output !== undefined && stats !== undefined && resolve(output) === resolve(stats)) {
    throw new InputError("--output and --stats name the same file.");
  }
  const endings = task.endings ?? CONLL_ENDINGS;
  const { inputs, passedOver } = listInputs(paths, endings, options.stdinName);
  const outputs = [output, stats].filter((path): path is string => path !== undefined && !isStandardOutput(path));
  protectInputs([...inputs.map(({ path }) => path), ...(task.dependencies ?? [])], outputs);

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
