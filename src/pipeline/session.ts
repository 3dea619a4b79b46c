import { InputError, type Problem, type Remark } from "../base/problem.js";
import { START } from "../input/chunk.js";
import { Chunker, decodes } from "../input/chunker.js";
import { Intake } from "./intake.js";
import type { Loading } from "./modules.js";
import { DEFAULT_PACE, type ObjectReader, type Outcome, type Task, Totals } from "./task.js";

/** Text, UTF-8 bytes or a document. Text and bytes may be split anywhere. */
export type Piece = string | Uint8Array | object;

/** How many documents given as objects are parsed together. */
const OBJECTS_AT_ONCE = 256;

const encoder = new TextEncoder();

/** One input on its way through a task, on the caller's thread. The library, the server and the page use this. */
export class Session {
  readonly totals = new Totals();
  private readonly task: Task;
  private readonly file: string | undefined;
  private readonly intake: Intake;
  private readonly deliver: (outcome: Outcome) => void;
  private chunker: Chunker | undefined;
  private objects: ObjectReader | undefined;
  private waiting = 0;
  /** Strings are always encoded rightly, so only bytes need checking. */
  private hasBytes = false;
  /** The first half of a character such as an emoji, if a string ended with one. */
  private half = "";
  private lines = 0;
  private position = START;

  /** An outcome's bytes hold only until `deliver` returns. Its problems have their lines in the whole input. */
  constructor(task: Task, file: string | undefined, deliver: (outcome: Outcome) => void) {
    this.task = task;
    this.file = file;
    this.intake = new Intake(task, file ?? "-");
    this.deliver = deliver;
  }

  /** `mayWait` is set if the next piece may be long in coming, so that all that is complete should come out now. */
  *push(piece: Piece, mayWait: boolean): Loading<void> {
    const isText = typeof piece === "string" || piece instanceof Uint8Array;
    if (isText ? this.objects : this.chunker) throw new InputError("The input mixes documents with pieces of text.");
    this.hasBytes ||= piece instanceof Uint8Array;
    if (isText) return yield* this.read(this.bytesOf(piece), mayWait);
    this.objects ??= yield* this.intake.openObjects();
    this.objects.add(piece);
    if (mayWait || ++this.waiting % OBJECTS_AT_ONCE === 0) this.runItems();
  }

  *end(): Loading<void> {
    if (this.half !== "") yield* this.read(encoder.encode(this.half), false);
    if (this.chunker) yield* this.run(this.chunker.end(), false);
    try {
      this.objects?.end();
      this.intake.end();
    } catch (error) {
      throw this.placed(error, 0);
    }
    this.runItems();
  }

  /** What the command would say of the input as a whole. */
  remarks(): Remark[] {
    return this.intake.isOpen ? this.task.remarks(this.totals, this.intake.dialect) : [];
  }

  private bytesOf(piece: string | Uint8Array): Uint8Array {
    if (typeof piece !== "string") return piece;
    const text = this.half + piece;
    this.half = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
    return encoder.encode(this.half ? text.slice(0, -1) : text);
  }

  private *read(bytes: Uint8Array, mayWait: boolean): Loading<void> {
    const { chunkBytes } = this.task.pace ?? DEFAULT_PACE;
    this.chunker ??= new Chunker({
      cut: (part) => this.intake.cut(part),
      isUtf8: (part) => !this.hasBytes || decodes(part),
      chunkBytes: mayWait ? chunkBytes : Math.min(chunkBytes, bytes.length + 1),
    });
    yield* this.run(this.chunker.push(bytes), mayWait);
  }

  private *run(chunks: Iterator<Uint8Array>, mayWait: boolean): Loading<void> {
    const { intake } = this;
    for (let bytes = this.next(chunks); bytes !== undefined; bytes = this.next(chunks)) {
      try {
        if (!intake.isOpen) yield* intake.open(bytes);
        if (!intake.takesChunks) intake.push(bytes, mayWait);
      } catch (error) {
        throw this.placed(error, 0);
      }
      if (intake.takesChunks) this.runChunk(bytes);
      else this.runItems();
    }
  }

  private next(chunks: Iterator<Uint8Array>): Uint8Array | undefined {
    try {
      return chunks.next().value;
    } catch (error) {
      throw this.placed(error, this.lines + this.intake.lines);
    }
  }

  private runChunk(bytes: Uint8Array): void {
    const result = this.task.run({ bytes, file: this.file ?? "-", position: this.position }, this.intake.dialect);
    const problems: Problem[] = result.problems.map((problem) => ({ ...problem, line: this.lines + problem.line }));
    this.lines += result.lines;
    this.position = result.next;
    this.totals.add(result);
    this.deliver({ ...result, problems });
  }

  private runItems(): void {
    const items = this.intake.take();
    if (items.length === 0 || this.task.documents === undefined) return;
    const outcome = this.task.documents.run(items, this.intake.dialect);
    this.totals.add(outcome);
    this.deliver(outcome);
  }

  /** An `InputError` with the input's name, and its line counted from the start of the input. */
  private placed(error: unknown, linesBefore: number): unknown {
    if (!(error instanceof InputError) || error.place.file !== undefined) return error;
    const { line } = error.place;
    return new InputError(error.reason, { file: this.file, line: line === undefined ? line : linesBefore + line });
  }
}

/** Runs a task over an input that is all at hand. */
export function* runWhole(
  task: Task,
  input: string | Uint8Array | Iterable<object>,
  file: string | undefined,
  deliver: (outcome: Outcome) => void,
): Loading<Session> {
  const session = new Session(task, file, deliver);
  for (const piece of typeof input === "string" || input instanceof Uint8Array ? [input] : input) {
    yield* session.push(piece, false);
  }
  yield* session.end();
  return session;
}
