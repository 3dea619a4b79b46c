import { InputError } from "../base/problem.js";
import { FILES_OF, type InputOptions } from "../pipeline/options/schema.js";
import { outlookFor } from "../pipeline/outlook.js";
import type { Task } from "../pipeline/task.js";
import { findInputs } from "./endings.js";
import { type Destination, singleDestination } from "./files/destination.js";
import { withoutResults } from "./files/earlier.js";
import type { Input } from "./files/inputs.js";
import type { ResultKind } from "./files/kinds.js";
import { claimOutputs, openOutput, outputsOf } from "./files/replacing.js";
import { outputsIn, severalDestination } from "./files/several.js";
import { isStandardOutput } from "./files/sink.js";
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

/** What each command writes. */
const RESULTS = {
  extract: "triples",
  parse: "parses",
  entities: "entities",
  chunks: "phrases",
  graph: "graph",
} satisfies Record<string, ResultKind>;

/** A run that ends sooner shows no progress bar. */
const PROGRESS_AFTER_MS = 300;

/** Runs a task over files, folders and standard input (`-`), and returns the exit status. */
export async function run(request: Request, paths: readonly string[], options: RunOptions): Promise<number> {
  const files = await readFiles(request);
  const loaded = await loadOptions(request, files);
  if ("rules" in loaded) for (const warning of loaded.rules?.warnings ?? []) say(warning);
  const kind = RESULTS[request.name];
  const several = "format" in loaded ? FILES_OF[String(loaded.format)] : undefined;
  const results = several ? outputsIn(options, several, kind) : outputsOf({ "--output": [options.output, kind] });
  const outputs = [...results, ...outputsOf({ "--stats": [options.stats, "counts"] })];
  const { endings, ...listing } = findInputs(request.name, loaded as InputOptions, paths, options.stdinName);
  const { inputs, passedOver } = await withoutResults(listing, kind, outputs, options.outDir);
  await claimOutputs([...inputs.map(({ path }) => path), ...files.keys()], outputs, options.force);
  const names = inputs.map(({ path, label }) => label ?? path);
  const isJoined = names.length > 1 && options.outDir === undefined;
  const spec = { ...request, ...outlookFor(request.name, loaded as InputOptions, names), isJoined, files };
  const task = await createTask(spec, loaded);
  const report = new Report(options);
  const destination = await (several
    ? severalDestination(task, inputs, results)
    : destinationOf(task, spec, inputs, options));
  const wanted = endings.map((ending) => `.${ending}`).join(", ");
  report.passedOver(passedOver, wanted);
  report.resumed(destination);
  if (destination.inputs.length + destination.resumed.length === 0) {
    await destination.close();
    const cause = `No input here ends in ${wanted}, with or without .gz. Name other files one by one.`;
    throw new InputError(cause, { file: paths.join(", ") });
  }
  const statsOutput = outputs.find((output) => output.kind === "counts");
  const stats = statsOutput && (await openOutput(statsOutput));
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
    await Promise.all([destination.close(), threads.close()]);
  }

  if (status < 2 && !delivery.stopped) report.result(destination.remarks?.() ?? []);
  const seconds = Number(process.uptime().toFixed(3));
  report.close(seconds);
  const summary = { ...report.toJSON(), bytes: pipeline.bytesRead, seconds, worker_jobs: threads.delegated };
  await stats?.write(Buffer.from(`${JSON.stringify({ version: 1, ...summary }, null, 2)}\n`));
  await stats?.commit();
  return status;
}

async function destinationOf(
  task: Task,
  spec: TaskSpec,
  inputs: readonly Input[],
  options: RunOptions,
): Promise<Destination> {
  const { outDir, output: path = "-" } = options;
  const kind = RESULTS[spec.name];
  if (outDir === undefined) return singleDestination(task, inputs, isStandardOutput(path) ? undefined : { path, kind });
  return new (await import("./files/folder.js")).FolderDestination(task, kind, spec, inputs, outDir, options);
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
