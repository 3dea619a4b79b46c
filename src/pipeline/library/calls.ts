import { InputError, located, type Problem } from "../../base/problem.js";
import { assemble } from "../assemble.js";
import type { ModelStore } from "../models.js";
import { checkOptions } from "../options/check.js";
import { respell, respelled } from "../options/respell.js";
import { type CommandName, type InputOptions, OPTIONS, type Options } from "../options/schema.js";
import { outlookFor } from "../outlook.js";
import { type Piece, runWhole, Session } from "../session.js";
import type { Setup } from "../setup.js";
import type { Outcome } from "../task.js";
import { TaskCache } from "../task-cache.js";
import { atOnce } from "./modules.js";
import type { Input, LibraryOptions, Parts } from "./types.js";

const SHARED = ["file", "strict", "onProblem"];

const isText = (input: unknown): input is string | Uint8Array =>
  typeof input === "string" || input instanceof Uint8Array;
const has = (input: unknown, method: symbol): boolean => typeof input === "object" && input !== null && method in input;

/** Tells the caller of a problem, in the way that the options ask. */
export function report(problem: Problem, { file, strict, onProblem }: LibraryOptions): void {
  const place = { file, line: problem.line };
  const outcome = problem.skipped ? ` ${problem.unit ?? "Sentence"} skipped.` : "";
  if (strict && problem.skipped) throw new InputError(problem.message, place);
  if (onProblem) onProblem(problem);
  else console.warn(`tripla: ${located(problem.message, place)}${outcome}`);
}

/** One call of a library function. */
class Call<Name extends CommandName> {
  readonly records: unknown[] = [];
  readonly file: string | undefined;
  private readonly command: Name;
  private readonly given: LibraryOptions;
  private readonly options: Options<Name>;

  constructor(command: Name, given: LibraryOptions) {
    this.command = command;
    this.options = checkOptions(OPTIONS[command], given, "library", SHARED) as Options<Name>;
    this.given = given;
    this.file = given.file;
    if (typeof (given.onProblem ?? report) !== "function")
      throw new InputError('The option "onProblem" must be a function.');
    if (typeof (given.file ?? "") !== "string") throw new InputError('The option "file" must be a string.');
  }

  setup(store: ModelStore, isDocuments: boolean): Setup<Name> {
    const { options } = this;
    const outlook = outlookFor(this.command, options as InputOptions, this.file === undefined ? [] : [this.file]);
    return { options, store, givesObjects: true, hasIds: outlook.hasIds, hasText: isDocuments || outlook.hasText };
  }

  readonly deliver = ({ records = [], problems }: Outcome): void => {
    for (const problem of problems) this.report(problem);
    for (const record of records) this.records.push(record);
  };

  finish(session: Session): void {
    for (const { code, message } of session.remarks()) {
      if (code !== undefined) this.report({ code, message, line: 1, skipped: false });
    }
  }

  /** Does some work, whose errors then name options as the library spells them. */
  guard<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw respelled(error, OPTIONS[this.command]);
    }
  }

  private report(problem: Problem): void {
    report({ ...problem, message: respell(problem.message, OPTIONS[this.command]) }, this.given);
  }
}

/** Runs the commands for the library, with the models of one store. */
export class Calls {
  private readonly store: ModelStore;
  private readonly tasks = new TaskCache();

  constructor(store: ModelStore) {
    this.store = store;
  }

  /** What `finish` makes of all the records; a promise of it if the input is a stream. */
  whole<Result>(
    command: CommandName,
    input: unknown,
    options: LibraryOptions = {},
    finish: (records: never[]) => Result,
  ): Result | Promise<Result> {
    if (has(input, Symbol.asyncIterator)) return this.collect(command, input as Parts, options).then(finish);
    if (!isText(input) && !has(input, Symbol.iterator)) {
      throw new InputError(
        "The input must be a string, UTF-8 bytes, or a list or stream of documents such as { id, text }.",
      );
    }
    const call = new Call(command, options);
    const pieces = isText(input)
      ? input
      : [...(input as Iterable<object>)].map((one) => (typeof one === "string" ? { text: one } : one));
    return call.guard(() => {
      const task = atOnce(this.tasks.get(command, call.setup(this.store, !isText(input))));
      call.finish(atOnce(runWhole(task, pieces as Input, call.file, call.deliver)));
      return finish(call.records as never[]);
    });
  }

  async *stream<Item>(command: CommandName, parts: Parts, options: LibraryOptions = {}): AsyncGenerator<Item> {
    const call = new Call(command, options);
    let session: Session | undefined;
    const step = function* (work: () => void): Generator<Item> {
      try {
        call.guard(work);
      } finally {
        // What came before a fault still comes out.
        yield* call.records.splice(0) as Item[];
      }
    };
    for await (const part of isText(parts) ? [parts] : parts) {
      yield* step(() => {
        // A task of its own, since its stages remember the document at hand while other calls run.
        session ??= new Session(
          atOnce(assemble(command, call.setup(this.store, !isText(part)))),
          call.file,
          call.deliver,
        );
        atOnce(session.push(part as Piece, true));
      });
    }
    yield* step(() => {
      if (session === undefined) return;
      atOnce(session.end());
      call.finish(session);
    });
  }

  private async collect(command: CommandName, parts: Parts, options: LibraryOptions): Promise<never[]> {
    const records: never[] = [];
    for await (const record of this.stream<never>(command, parts, options)) records.push(record);
    return records;
  }
}
