import type { OpenReader } from "../formats.js";
import { SourceIndex } from "../source-index.js";
import { Input, Prose } from "./prose.js";

/** A file of plain text is one document. */
export const readPlainText: OpenReader = (options, sink) => {
  const source = new SourceIndex();
  const prose = new Prose(new Input(options, sink), null, options.date ?? null, (position) => source.lineOf(position));
  return {
    push(text) {
      const position = source.positionOf(source.length);
      source.add(text);
      prose.copy(text, position);
    },
    pause: () => prose.pause(),
    end: () => prose.end(),
  };
};
