import { LOADED_READERS } from "../../src/input/readers.js";
import { slicer } from "../../src/input/slice.js";
import { locate } from "../../src/input/source-map.js";

/** Reads a source, given whole or as a list of pieces with a pause after each. */
export function read(format, source, options = {}) {
  const parts = [];
  const problems = [];
  const sink = { document: (part) => parts.push(part), problem: (problem) => problems.push(problem) };
  const reader = LOADED_READERS[format]({ file: "f", languages: ["pt", "en", "es", "gl"], ...options }, sink);
  for (const piece of [source].flat()) {
    reader.push(piece);
    if (Array.isArray(source)) reader.pause();
  }
  reader.end();
  return { parts, problems, sentences: sentencesOf(parts) };
}

export const sentencesOf = (parts) =>
  parts.flatMap(({ id, date, text, map, paragraphs }) =>
    paragraphs.flatMap(({ language, continues, sentences }) =>
      sentences.map(({ tokens, number, line, overlong }, index) => {
        const ranges = tokens.flatMap((start, i) => (i % 2 === 0 ? [[start, tokens[i + 1]]] : []));
        const forms = ranges.map(([start, end]) => text.slice(start, end));
        const places = ranges.map(([start, end]) => locate(map, start, end));
        return { id, date, language, opens: index === 0 && !continues, number, line, overlong, forms, places };
      }),
    ),
  );

/** Tokens with a space between, and sentences with a bar. */
export const shown = (format, source, options) =>
  read(format, source, { lang: "pt", ...options })
    .sentences.map(({ forms }) => forms.join(" "))
    .join(" | ");

/** What each token leads to in the source. */
export function written(format, source) {
  const slice = slicer(source);
  return read(format, source, { lang: "pt" }).sentences.flatMap(({ places }) =>
    places.map(({ start, end }) => slice(start, end)),
  );
}
