import kernel from "./generated/separators.wasm.json" with { type: "json" };
import { compileKernel } from "./kernel.js";

type FindSeparators = (length: number, separators: number, lineEnds: number) => number;

const PAGE = 65536;
/** The kernel reads and writes in whole blocks, and so a little past the end of each region. */
const SLACK = 512;
/** The room for a text and the cells that `addCell` adds to it. */
const roomFor = (length: number): number => 4 * length + (1 << 20);
const TAB = 9;
const LINE_FEED = 10;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
let compiled: WebAssembly.Module | undefined;

/**
 * A tab-separated text with an index of its cells, numbered from 0 straight through the lines.
 * `bytes` may be read a few bytes past the end of any cell.
 */
export class Table {
  bytes = new Uint8Array(0);
  view: DataView = new DataView(this.bytes.buffer);
  /** How many lines there are, the last one included even if no line feed ends it. */
  lines = 0;

  private nextCell = 0;
  private findSeparators: FindSeparators = () => 0;
  /** Entry `c` is the offset of the separator before cell `c`. */
  private separators = new Int32Array(0);
  /** Entry `l` is the last cell before line `l`. */
  private lineEnds = new Int32Array(0);

  load(text: Uint8Array): void {
    if (roomFor(text.length) > this.bytes.length) this.reserve(text.length);
    this.bytes.set(text);
    this.bytes.fill(0, text.length, text.length + SLACK);
    let length = text.length;
    if (length > 0 && text[length - 1] !== LINE_FEED) this.bytes[length++] = LINE_FEED;
    this.separators[0] = this.lineEnds[0] = -1;
    this.lines = this.findSeparators(length, this.separators.byteOffset + 4, this.lineEnds.byteOffset + 4);
    this.nextCell = this.firstCell(this.lines);
  }

  /** Whether this many bytes of new cells would fit. */
  hasRoomFor(size: number): boolean {
    return this.start(this.nextCell) + size + SLACK < this.bytes.length;
  }

  /** Adds a cell after the last one, and returns its number. */
  addCell(from: Uint8Array, start: number, end: number): number {
    const { bytes } = this;
    let at = this.start(this.nextCell);
    for (let index = start; index < end; index++) bytes[at++] = from[index];
    bytes[at] = TAB;
    this.separators[this.nextCell + 1] = at;
    return this.nextCell++;
  }

  /** The first cell of a line, counted from 0. That of the next line marks its end. */
  firstCell(line: number): number {
    return this.lineEnds[line] + 1;
  }

  start(cell: number): number {
    return this.separators[cell] + 1;
  }

  end(cell: number): number {
    return this.separators[cell + 1];
  }

  text(start: number, end: number): string {
    return decoder.decode(this.bytes.subarray(start, end));
  }

  cellText(cell: number): string {
    return this.text(this.start(cell), this.end(cell));
  }

  /** Makes room for the text and two lists of four bytes for each of its bytes. Only what is used is ever paged in. */
  private reserve(length: number): void {
    const pages = Math.ceil(roomFor(1.25 * length) / PAGE);
    const size = pages * PAGE;
    // A new memory, not a grown one: once any buffer has been detached, V8 checks for that at each use of every array.
    const memory = new WebAssembly.Memory({ initial: 9 * pages });
    compiled ??= compileKernel(kernel);
    this.findSeparators = new WebAssembly.Instance(compiled, { env: { memory } }).exports
      .findSeparators as FindSeparators;
    const { buffer } = memory;
    this.bytes = new Uint8Array(buffer, 0, size);
    this.view = new DataView(buffer, 0, size);
    this.separators = new Int32Array(buffer, size, size);
    this.lineEnds = new Int32Array(buffer, 5 * size, size);
  }
}
