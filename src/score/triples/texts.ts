import { InputError } from "../../base/problem.js";
import { START } from "../../input/chunk.js";
import { Chunker } from "../../input/chunker.js";
import { cutAfterSentences } from "../../input/conll/boundaries.js";
import { Surface } from "../../input/conll/surface.js";
import { resolveSettings } from "../../openie/settings.js";
import { DEFAULT_PACE } from "../../pipeline/task.js";
import { type Dialect, TreeReader } from "../../syntax/tree/tree-reader.js";
import { isBlank, linesOf, peek, quoted, type Source } from "../source.js";
import { TextStore } from "./store.js";

/** A sentence's text, by its id. */
export type Texts = (id: string) => string | undefined;

const REPEATED = -1;

/** The ids and texts of parses, exactly as `extract` gives them. */
export function parsedTexts(blocks: Iterable<Uint8Array>, file: string): Texts {
  const trees = new TreeReader(resolveSettings({}).lexicon, null);
  const { reader } = trees;
  const surface = new Surface(reader.sentence);
  const chunker = new Chunker({ cut: cutAfterSentences, chunkBytes: DEFAULT_PACE.chunkBytes });
  const texts = new TextStore();
  const places = new Map<string, number>();
  let dialect: Dialect | undefined;
  let position = START;
  const read = (bytes: Uint8Array): void => {
    const chunk = { bytes, file, position };
    dialect ??= trees.settle(chunk);
    trees.open(chunk, dialect);
    while (reader.next()) {
      surface.update();
      const [id, text] = [reader.sentence.id(), surface.text()];
      const earlier = places.get(id);
      if (earlier === undefined) places.set(id, texts.add(text));
      else if (earlier !== REPEATED && texts.get(earlier) !== text) places.set(id, REPEATED);
    }
    position = reader.position();
  };
  for (const block of blocks) for (const bytes of chunker.push(block)) read(bytes);
  for (const bytes of chunker.end()) read(bytes);
  return (id) => {
    const place = places.get(id);
    if (place !== REPEATED) return place === undefined ? undefined : texts.get(place);
    const advice = "Extract with --format jsonl, which holds each triple's sentence.";
    throw new InputError(`Several sentences have the id ${quoted(id)}, so it tells none of them. ${advice}`, { file });
  };
}

/** From parses, or from a text with one sentence a line, where the nth sentence has the id n. */
export function textsById(source: Source): Texts {
  const { head, all } = peek(linesOf(source), 40);
  if (head.some(({ text }) => /^\d+(\t[^\t]*){5}/.test(text))) {
    const encoder = new TextEncoder();
    function* blocks(): Generator<Uint8Array> {
      let block = "";
      for (const { text } of all) {
        block += `${text}\n`;
        if (block.length < DEFAULT_PACE.chunkBytes) continue;
        yield encoder.encode(block);
        block = "";
      }
      yield encoder.encode(block);
    }
    return parsedTexts(blocks(), source.name);
  }
  const texts = Array.from(all, ({ text }) => text).filter((text) => !isBlank(text));
  return (id) => texts[Number(id) - 1];
}
