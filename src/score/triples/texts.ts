import { InputError, located } from "../../base/problem.js";
import { START } from "../../input/chunk.js";
import { Chunker } from "../../input/chunker.js";
import { cutAfterSentences } from "../../input/conll/boundaries.js";
import { Surface } from "../../input/conll/surface.js";
import { builtInLexicon } from "../../language/registry.js";
import { type Dialect, TreeReader } from "../../syntax/tree/tree-reader.js";
import { looksParsed } from "../parsed.js";
import { isBlank, linesOf, peek, quoted, type Source } from "../source.js";
import type { TextLookup } from "./pair.js";
import { TextStore } from "./store.js";

/** A sentence's text, by its id. */
export type Texts = (id: string) => string | undefined;

const REPEATED = -1;
const CHUNK_BYTES = 256 << 10;

/** The ids and texts of parses, exactly as `extract` gives them. */
export function parsedTexts(blocks: Iterable<Uint8Array>, file: string): Texts {
  const trees = new TreeReader(builtInLexicon(), null);
  const { reader } = trees;
  const surface = new Surface(reader.sentence);
  const chunker = new Chunker({ cut: cutAfterSentences, chunkBytes: CHUNK_BYTES });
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
    const advice = "Save the run in the format jsonl, which holds each triple's sentence.";
    throw new InputError(`Several sentences have the id ${quoted(id)}, so it tells none of them. ${advice}`, { file });
  };
}

/** From parses, or from a text with one sentence a line, where the nth sentence has the id n. */
export function textsById(source: Source): Texts {
  const { head, all } = peek(linesOf(source), 40);
  if (looksParsed(head.map(({ text }) => text))) {
    const encoder = new TextEncoder();
    function* blocks(): Generator<Uint8Array> {
      let block = "";
      for (const { text } of all) {
        block += `${text}\n`;
        if (block.length < CHUNK_BYTES) continue;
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

/** The sentences that the user gave. It is worth a notice if they serve no purpose. */
export function givenTexts(source: string, texts: Texts): TextLookup {
  let [asked, found] = [0, 0];
  const textOf = (id: string): string | undefined => {
    const text = texts(id);
    asked++;
    if (text !== undefined) found++;
    return text;
  };
  const notices = (): string[] => {
    const why = asked === 0 ? "every row has the text of its sentence" : "none of the ids is among them";
    return found > 0 ? [] : [located(`These sentences were not used, since ${why}.`, { file: source })];
  };
  return Object.assign(textOf, { source, notices });
}
