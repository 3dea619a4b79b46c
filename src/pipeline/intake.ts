import { START } from "../input/chunk.js";
import { countLines } from "../input/chunker.js";
import { SNIFF_BYTES } from "../input/conll/sniff.js";
import type { DocumentReader } from "../input/document.js";
import type { Loading } from "./modules.js";
import type { Item, ObjectReader, Task } from "./task.js";

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Comments, and then a first line that has not ended and is not yet plainly prose: too little to tell a format by. */
const UNDECIDED = /^\s*(?:#.*\r?\n\s*)*(?:[#1<{[].*|(?:(?![.!?] ).)*)\r?$/;

/** The length of the longest prefix that ends between two characters. */
function cutAfterCharacters(bytes: Uint8Array): number {
  let last = bytes.length - 1;
  while (last > 0 && last > bytes.length - 4 && (bytes[last] & 0xc0) === 0x80) last--;
  const size = bytes[last] >= 0xc0 ? Math.clz32(~bytes[last] << 24) : 1;
  return last + size > bytes.length ? last : bytes.length;
}

/** Decides how one input reaches a task, as chunks or as documents, and reads the documents. */
export class Intake {
  /** What the task settled, if the input is not text. */
  dialect: unknown;
  /** Whether anything but white space has come. */
  isOpen = false;
  /** How many lines have gone to the reader of documents. */
  lines = 0;
  private readonly task: Task;
  private readonly file: string;
  private decided: { readonly format: string | undefined } | undefined;
  private reader: DocumentReader | undefined;
  private items: Item[] = [];
  private readonly sink = {
    document: (item: Item): void => void this.items.push(item),
    problem: (item: Item): void => void this.items.push(item),
  };

  constructor(task: Task, file: string) {
    this.task = task;
    this.file = file;
  }

  /** Whether the chunks go to `Task.run` as they are. If not, they go to `push`. */
  get takesChunks(): boolean {
    return this.reader === undefined;
  }

  /** For the `Chunker` of this input. */
  cut(bytes: Uint8Array): number {
    if (this.decided === undefined && this.task.documents !== undefined) {
      if (bytes.length < SNIFF_BYTES && UNDECIDED.test(decoder.decode(bytes))) return 0;
      this.decide(bytes);
    }
    return this.decided?.format === undefined ? this.task.cut(bytes) : cutAfterCharacters(bytes);
  }

  /** Takes a look at the first chunk. Throws an `InputError` if the input is of no use. */
  *open(bytes: Uint8Array): Loading<void> {
    const { task, file, sink } = this;
    const format = this.decide(bytes);
    if (format !== undefined && task.documents) this.reader = yield* task.documents.openText(format, file, sink);
    else {
      this.dialect = task.settle({ bytes, file, position: START });
      this.reader = task.documents?.openParses?.(file, sink);
    }
    this.isOpen = true;
  }

  /** For an input of objects, in place of `open` and `push`. */
  *openObjects(): Loading<ObjectReader> {
    if (this.task.documents === undefined) throw new Error("The task was not assembled for text.");
    this.isOpen = true;
    return yield* this.task.documents.openObjects(this.file, this.sink);
  }

  /** `mayWait` is set if the next bytes may be long in coming. */
  push(bytes: Uint8Array, mayWait: boolean): void {
    this.lines += countLines(bytes);
    this.reader?.push(decoder.decode(bytes));
    if (mayWait) this.reader?.pause();
  }

  end(): void {
    this.reader?.end();
  }

  /** What has been read since the last call. */
  take(): Item[] {
    const { items } = this;
    this.items = [];
    return items;
  }

  private decide(bytes: Uint8Array): string | undefined {
    this.decided ??= {
      format: this.task.documents?.formatOf(this.file, decoder.decode(bytes.subarray(0, SNIFF_BYTES))),
    };
    return this.decided.format;
  }
}
