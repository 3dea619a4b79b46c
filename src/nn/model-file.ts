import { InputError } from "../base/problem.js";

const TYPES = { F32: Float32Array, I32: Int32Array, U16: Uint16Array, I8: Int8Array, U8: Uint8Array };

type ArrayType = (typeof TYPES)[keyof typeof TYPES];
type Numbers = Float32Array | Int32Array | Uint16Array | Int8Array | Uint8Array;

export type Arrays = Record<string, { readonly shape: readonly number[]; readonly data: Numbers }>;

/** What a file holds, such as `parser`, and the version of that layout. */
export interface Format {
  readonly kind: string;
  readonly version: number;
  /** The earliest version that is still read; by default, `version`. */
  readonly oldest?: number;
}

interface Entry {
  readonly dtype: string;
  readonly shape: readonly number[];
  readonly data_offsets: readonly [number, number];
}

/** The array that ends every file: a checksum of all the bytes before it, the header included. */
const CHECKSUM = "checksum";

/** Changing any one word changes the result, since each step is one-to-one. */
function checksum(words: Int32Array): number {
  let sum = words.length;
  for (let i = 0; i < words.length; i++) {
    sum = Math.imul(sum ^ words[i], 0x01000193);
    sum = (sum << 13) | (sum >>> 19);
  }
  return sum;
}

/** A safetensors file. `settings` is any JSON value: sizes, labels, credit. */
export function writeModel({ kind, version }: Format, settings: unknown, arrays: Arrays): Uint8Array {
  // The format allows no gaps, so wide types go first to keep every array aligned.
  const sorted = Object.entries(arrays).sort(([, a], [, b]) => b.data.BYTES_PER_ELEMENT - a.data.BYTES_PER_ELEMENT);
  const entries: Record<string, Entry> = {};
  let end = 0;
  for (const [name, { shape, data }] of sorted) {
    const [dtype] = Object.entries(TYPES).filter(([, type]) => data instanceof type)[0];
    entries[name] = { dtype, shape, data_offsets: [end, end + data.byteLength] };
    end += data.byteLength;
  }
  const tail = 4 + (-end & 3);
  entries[CHECKSUM] = { dtype: "U8", shape: [tail], data_offsets: [end, end + tail] };
  const metadata = { format: `tripla-${kind}`, version: String(version), settings: JSON.stringify(settings) };
  const header = new TextEncoder().encode(JSON.stringify({ __metadata__: metadata, ...entries }));
  const start = 8 + header.length + (-header.length & 7);

  const bytes = new Uint8Array(start + end + tail).fill(0x20, 8, start);
  new DataView(bytes.buffer).setUint32(0, start - 8, true);
  bytes.set(header, 8);
  for (const [name, { data }] of sorted) {
    bytes.set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), start + entries[name].data_offsets[0]);
  }
  const words = new Int32Array(bytes.buffer);
  words[words.length - 1] = checksum(words.subarray(0, -1));
  return bytes;
}

/** A file made by `writeModel`. Any other bytes give an `InputError` that names `file`. */
export class ModelFile<Settings = unknown> {
  readonly settings: Settings;
  readonly version: number;
  private readonly entries: Record<string, Entry | undefined>;
  private readonly body: Uint8Array;
  private readonly file: string | undefined;

  constructor(source: Uint8Array, { kind, version, oldest = version }: Format, file?: string) {
    this.file = file;
    const bytes = source.byteOffset % 4 === 0 ? source : new Uint8Array(source);
    const opening = new TextDecoder().decode(bytes.subarray(8, 64));
    if (!opening.startsWith('{"__metadata__":{"format":"tripla-')) {
      throw new InputError(`This is not a tripla ${kind} model, or its start is damaged.`, { file });
    }
    const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
    if (bytes.length % 4 !== 0 || checksum(words.subarray(0, -1)) !== words.at(-1)) throw this.damaged("its checksum");
    const { __metadata__: metadata, ...entries } = JSON.parse(
      new TextDecoder().decode(bytes.subarray(8, 8 + words[0])),
    );
    if (metadata.format !== `tripla-${kind}`) {
      throw new InputError(`This is a ${metadata.format} file, where a tripla-${kind} file is needed.`, { file });
    }
    this.version = Number(metadata.version);
    if (!(this.version >= oldest && this.version <= version)) {
      const cause = `This model has format version ${metadata.version}, and this release reads version ${version}.`;
      throw new InputError(`${cause} Update tripla.`, { file });
    }
    this.settings = JSON.parse(metadata.settings);
    this.entries = entries;
    this.body = bytes.subarray(8 + words[0]);
  }

  has(name: string, type?: ArrayType): boolean {
    const entry = this.entries[name];
    return entry !== undefined && (type === undefined || TYPES[entry.dtype as keyof typeof TYPES] === type);
  }

  /** A view of one array, checked against the type and, if given, the shape. */
  array<Type extends ArrayType>(name: string, type: Type, shape?: readonly number[]): Type["prototype"] {
    const entry = this.entries[name];
    const fits = entry && this.has(name, type) && `${shape ?? entry.shape}` === `${entry.shape}`;
    if (!fits) throw this.damaged(`the array "${name}"`);
    const [start, end] = entry.data_offsets;
    const { buffer, byteOffset } = this.body;
    return new type(buffer as ArrayBuffer, byteOffset + start, (end - start) / type.BYTES_PER_ELEMENT);
  }

  private damaged(part: string): InputError {
    const cause = `The model is damaged or cut short: ${part} does not match. Copy, install or train it again.`;
    return new InputError(cause, { file: this.file });
  }
}
