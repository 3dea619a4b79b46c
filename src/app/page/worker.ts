// The library's extractor, in a thread of the browser.
import type { ExtractOptions } from "../../pipeline/extract/options.js";
import { type Analysis, analyse } from "./view.js";

export interface Question {
  readonly conllu: string;
  readonly options: ExtractOptions;
}

export type Answer = Analysis | { readonly error: string };

addEventListener("message", ({ data: { conllu, options } }: MessageEvent<Question>) => {
  try {
    postMessage(analyse(conllu, options) satisfies Answer);
  } catch (error) {
    postMessage({ error: (error as Error).message } satisfies Answer);
  }
});
