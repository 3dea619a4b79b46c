/** Copies run four bytes at a time, and so up to three bytes past their end. */
const SLACK = 8;
const ZERO = 0x30;

const NO_BYTES = new Uint8Array(SLACK);
const NO_VIEW = new DataView(NO_BYTES.buffer);

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** A fixed piece of output, encoded once. */
export interface Literal {
  readonly view: DataView;
  readonly length: number;
}

export function literal(text: string): Literal {
  const bytes = encoder.encode(text);
  const padded = new Uint8Array(bytes.length + SLACK);
  padded.set(bytes);
  return { view: new DataView(padded.buffer), length: bytes.length };
}

/** As `Output.fraction` writes it. */
export const decimal = (value: number): string => (Math.round(value * 100) / 100).toFixed(2);

/** A buffer of bytes that grows, and is used again for each chunk. */
export class Output {
  length = 0;
  /** Both are replaced when the buffer grows. */
  bytes: Uint8Array<ArrayBuffer> = NO_BYTES;
  view: DataView = NO_VIEW;

  byte(value: number): void {
    this.reserve(1);
    this.bytes[this.length++] = value;
  }

  put({ view, length }: Literal): void {
    this.copy(view, 0, length);
  }

  /** For the short stretches that make up a triple, this loop is three times as fast as `set` on a `subarray`. */
  copy(from: DataView, start: number, end: number): void {
    this.reserve(end - start);
    const { view } = this;
    const shift = this.length - start;
    for (let at = start; at < end; at += 4) view.setInt32(at + shift, from.getInt32(at, true), true);
    this.length = end + shift;
  }

  append(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.bytes.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** Writes again what was written from `start` to `end`. */
  repeat(start: number, end: number): void {
    this.reserve(end - start);
    this.bytes.copyWithin(this.length, start, end);
    this.length += end - start;
  }

  integer(value: number): void {
    if (value >= 10) this.integer((value / 10) | 0);
    this.byte(ZERO + (value % 10));
  }

  /** A number from 0 to 1, with two decimals. */
  fraction(value: number): void {
    const hundredths = Math.round(value * 100);
    this.integer((hundredths / 100) | 0);
    this.byte(0x2e);
    this.byte(ZERO + (((hundredths / 10) | 0) % 10));
    this.byte(ZERO + (hundredths % 10));
  }

  text(text: string): void {
    this.reserve(3 * text.length);
    this.length += encoder.encodeInto(text, this.bytes.subarray(this.length)).written;
  }

  /** Removes what was written from `start` on, and returns it as text. */
  takeText(start: number): string {
    const text = decoder.decode(this.bytes.subarray(start, this.length));
    this.length = start;
    return text;
  }

  /** Whether what was written from `start` on has a byte that the table marks. */
  hasAny(start: number, marked: Uint8Array): boolean {
    const { bytes, length } = this;
    let found = 0;
    for (let at = start; at < length; at++) found |= marked[bytes[at]];
    return found !== 0;
  }

  /** All that was written, as a view that the next write spoils. The buffer starts afresh. */
  take(): Uint8Array {
    const written = this.bytes.subarray(0, this.length);
    this.length = 0;
    return written;
  }

  private reserve(size: number): void {
    if (this.length + size + SLACK > this.bytes.length) this.grow(size);
  }

  private grow(size: number): void {
    const bytes = new Uint8Array(2 * (this.length + size + SLACK));
    bytes.set(this.bytes.subarray(0, this.length));
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer);
  }
}
