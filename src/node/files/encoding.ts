import { InputError } from "../../base/problem.js";

/** An encoding's canonical name, or a function that reads the name from the start of an input that declares it. */
export type Encoding = string | ((start: Uint8Array) => string | undefined);

/** A declaration that has not ended by then is none. */
const DECLARATION_BYTES = 200;

/** Recodes to UTF-8. Input that is UTF-8 already passes unchecked. */
export function asUtf8(blocks: AsyncGenerator<Uint8Array>, encoding: Encoding): AsyncGenerator<Uint8Array> {
  if (typeof encoding === "function") return asDeclared(blocks, encoding);
  return encoding === "utf-8" ? blocks : transcoded(blocks, encoding);
}

async function* asDeclared(
  blocks: AsyncGenerator<Uint8Array>,
  declared: Exclude<Encoding, string>,
): AsyncGenerator<Uint8Array> {
  let start = Buffer.alloc(0);
  async function* all(): AsyncGenerator<Uint8Array> {
    yield start;
    yield* blocks;
  }
  try {
    while (start.length < DECLARATION_BYTES && !start.includes("\n")) {
      const { done, value } = await blocks.next();
      if (done) break;
      start = Buffer.concat([start, value]);
    }
    yield* asUtf8(all(), canonical(declared(start) ?? "utf-8"));
  } finally {
    await blocks.return(undefined);
  }
}

function canonical(name: string): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new InputError(`The file declares the encoding ${name}, which is not known. Name another with --encoding.`);
  }
}

async function* transcoded(blocks: AsyncIterable<Uint8Array>, encoding: string): AsyncGenerator<Uint8Array> {
  // The strict decoder says that there is a fault, and the lenient one where.
  const strict = new TextDecoder(encoding, { fatal: true });
  const lenient = new TextDecoder(encoding);

  function* decode(block?: Uint8Array): Generator<Uint8Array> {
    const options = { stream: block !== undefined };
    const text = lenient.decode(block, options);
    try {
      strict.decode(block, options);
    } catch {
      yield Buffer.from(text.slice(0, text.indexOf("\ufffd")));
      throw new InputError(`This line is not valid ${encoding}. Name the file's true encoding with --encoding.`);
    }
    yield Buffer.from(text);
  }

  for await (const block of blocks) yield* decode(block);
  yield* decode();
}
