import { addCounts, type Counts } from "../base/counts.js";
import { located, type Problem, type Remark } from "../base/problem.js";
import { figure, plural } from "../base/wording.js";
import type { Destination } from "./files/destination.js";
import { type MessageOptions, Messages, outcomeOf } from "./messages.js";
import type { Reading } from "./workers/batch.js";

/** How many remarks of one kind are printed, where they only say what went well. */
const MAX_NOTES = 3;

/** Counts what a run does, and tells the user on standard error. */
export class Report {
  readonly counts: Counts = {};
  readonly skips: Counts = {};
  readonly files = { read: 0, resumed: 0, empty: 0, failed: 0, passed_over: 0 };
  readonly messages: Messages;
  readonly #options: MessageOptions;
  /** Whether to say what went well, too. */
  readonly #chatty: boolean;

  constructor(options: MessageOptions) {
    this.#options = options;
    this.messages = new Messages(options);
    this.#chatty = !options.quiet && (options.verbose === true || process.stderr.isTTY === true);
  }

  get skipped(): number {
    return sum(this.skips);
  }

  problem({ file, lines, skips }: Reading, { code, line, message, skipped, unit }: Problem): void {
    const place = { file, line: lines + line };
    if (skipped) {
      addCounts(skips, { [code]: 1 });
      addCounts(this.skips, { [code]: 1 });
      this.messages.add(code, `${message} ${outcomeOf(this.#options, unit ?? "Sentence")}`, place);
    } else if (!this.#options.quiet) this.messages.add(code, message, place);
  }

  file({ file, counts, lines, intake, error }: Reading, remarks: readonly Remark[]): void {
    addCounts(this.counts, counts);
    if (error) {
      this.files.failed++;
      const { line } = error.place;
      const message = intake.isOpen ? `${error.reason} The rest of the file was not read.` : error.reason;
      const outcome = this.#options.strict ? ` ${outcomeOf(this.#options)}` : "";
      this.messages.print(located(message + outcome, { file, line: line === undefined ? undefined : lines + line }));
    } else if (intake.isOpen) this.files.read++;
    else {
      this.files.empty++;
      this.messages.add("empty", "The input is empty. Check the step that wrote it.", { file });
    }
    for (const { message, warning } of remarks) {
      if (warning || this.#chatty) {
        this.messages.add(message.replace(/\d[\d,]*/g, ""), message, { file }, warning ? undefined : MAX_NOTES);
      }
    }
  }

  result(remarks: readonly Remark[]): void {
    for (const { message, warning } of remarks) if (warning || !this.#options.quiet) this.messages.print(message);
  }

  resumed({ resumed: tallies, warnings }: Destination): void {
    for (const { file, code, message } of warnings) this.messages.add(code, message, { file });
    for (const { counts, skips } of tallies) {
      addCounts(this.counts, counts);
      addCounts(this.skips, skips);
    }
    this.files.resumed = tallies.length;
    if (this.skipped > 0)
      this.messages.print(`The results kept by --resume lack ${plural(this.skipped, "skipped sentence")}.`);
  }

  passedOver(paths: readonly string[], endings: string): void {
    this.files.passed_over = paths.length;
    if (paths.length === 0 || this.#options.quiet) return;
    this.messages.print(`Passed over ${plural(paths.length, "file")} not ending in ${endings}, such as ${paths[0]}.`);
  }

  /** Sums up the messages that were held back and, on a terminal, the run. */
  close(seconds: number): void {
    this.messages.close();
    const { read, resumed, failed } = this.files;
    if (!this.#chatty || read + resumed + sum(this.counts) === 0) return;
    const totals = Object.entries(this.counts).filter(([name]) => !name.includes("."));
    const parts = [...totals.map(([name, count]) => `${figure(count)} ${name}`), `${figure(this.skipped)} skipped`];
    if (read > 1) parts.unshift(plural(read, "file"));
    if (resumed > 0) parts.push(`${plural(resumed, "file")} already done`);
    if (failed > 0) parts.push(`${plural(failed, "file")} failed`);
    this.messages.print(`${parts.join(", ")} in ${seconds.toFixed(1)} s`);
  }

  /** The counts as `--stats` writes them: `structure.SVO` goes under `structure`. */
  toJSON(): object {
    const totals: Counts = {};
    const groups: Record<string, Counts> = {};
    for (const [name, count] of sorted(this.counts)) {
      const dot = name.indexOf(".");
      if (dot < 0) totals[name] = count;
      else groups[name.slice(0, dot)] = { ...groups[name.slice(0, dot)], [name.slice(dot + 1)]: count };
    }
    const skips = Object.fromEntries(sorted(this.skips));
    return { files: this.files, ...totals, ...groups, skipped: this.skipped, skips };
  }
}

const sum = (counts: Counts): number => Object.values(counts).reduce((total, count) => total + count, 0);
const sorted = (counts: Counts): [string, number][] => Object.entries(counts).sort(([a], [b]) => (a < b ? -1 : 1));
