import { addCounts, type Counts } from "../base/counts.js";
import { InputError, located, type Problem } from "../base/problem.js";
import { START } from "../input/chunk.js";
import { Chunker } from "../input/chunker.js";
import { type Parts, readChunks } from "./stream.js";
import { DEFAULT_PACE, type Task } from "./task.js";

// The library's side of a task that writes JSON lines: the same work as the command's, read back as objects.

/** The options that all library functions share. */
export interface LibraryOptions {
  /** What results and messages call the input. By default, `-`. */
  readonly file?: string;
  /** Throw an `InputError` at the first bad sentence. By default it is reported and skipped. */
  readonly strict?: boolean;
  /** Hears of each skipped sentence and each notice. By default they go to `console.warn`. */
  readonly onProblem?: (problem: Problem) => void;
}

const [LINE_FEED, COMMA, OPEN, CLOSE] = new TextEncoder().encode("\n,[]");
const decoder = new TextDecoder();

/** JSON holds no raw line feed, so the lines become one array, which parses faster than they do one by one. */
function jsonLines<Item>(output: Uint8Array): Item[] {
  if (output.length === 0) return [];
  const array = new Uint8Array(output.length + 1);
  array.set(output, 1);
  for (let at = array.indexOf(LINE_FEED); at >= 0; at = array.indexOf(LINE_FEED, at)) array[at] = COMMA;
  [array[0], array[output.length]] = [OPEN, CLOSE];
  return JSON.parse(decoder.decode(array));
}

/** One input on its way through a task. */
class Reading<Item> {
  private lines = 0;
  private readonly task: Task;
  private readonly options: LibraryOptions;
  private readonly itemsOf: (output: Uint8Array) => Item[];
  private readonly counts: Counts = {};
  private position = START;
  private settled: { dialect: unknown } | undefined;

  constructor(task: Task, options: LibraryOptions, itemsOf = jsonLines<Item>) {
    this.itemsOf = itemsOf;
    this.task = task;
    this.options = options;
  }

  read(bytes: Uint8Array): Item[] {
    const { file } = this.options;
    const chunk = { bytes, file: file ?? "-", position: this.position };
    this.settled ??= { dialect: this.task.settle(chunk) };
    const { output, problems, lines, next, counts } = this.task.run(chunk, this.settled.dialect);
    const items = this.itemsOf(output);
    for (const problem of problems) this.report({ ...problem, line: problem.line + this.lines });
    addCounts(this.counts, counts);
    this.lines += lines;
    this.position = next;
    return items;
  }

  finish(): void {
    if (this.settled === undefined) return;
    for (const { code, message } of this.task.remarks(this.counts, this.settled.dialect)) {
      if (code !== undefined) this.report({ code, message, line: 1, skipped: false });
    }
  }

  private report(problem: Problem): void {
    const { file, strict, onProblem } = this.options;
    const place = { file, line: problem.line };
    const outcome = problem.skipped ? ` ${problem.unit ?? "Sentence"} skipped.` : "";
    if (strict && problem.skipped) throw new InputError(problem.message, place);
    if (onProblem) onProblem(problem);
    else console.warn(`tripla: ${located(problem.message, place)}${outcome}`);
  }
}

export function recordsOf<Item>(task: Task, text: string, options: LibraryOptions, itemsOf = jsonLines<Item>): Item[] {
  if (typeof text !== "string") throw new TypeError("The input must be a string.");
  const bytes = new TextEncoder().encode(text);
  const chunkBytes = Math.min((task.pace ?? DEFAULT_PACE).chunkBytes, bytes.length + 1);
  const chunker = new Chunker({ cut: (part) => task.cut(part), chunkBytes, isUtf8: () => true });
  const reading = new Reading(task, options, itemsOf);
  const items: Item[] = [];
  for (const chunks of [chunker.push(bytes), chunker.end()]) {
    for (const chunk of chunks) for (const item of reading.read(chunk)) items.push(item);
  }
  reading.finish();
  return items;
}

export async function* streamRecords<Item>(task: Task, parts: Parts, options: LibraryOptions): AsyncGenerator<Item> {
  const reading = new Reading<Item>(task, options);
  for await (const { bytes } of readChunks(parts, task, options.file)) {
    for (const item of reading.read(bytes)) yield item;
  }
  reading.finish();
}
