// The library's extractor, in a thread of the browser.
import type { Options } from "../../pipeline/options/schema.js";
import { type Analysis, analyse } from "./view.js";

export interface Question {
  readonly conllu: string;
  readonly options: Options<"extract">;
}

export type Answer = Analysis | { readonly error: string };

addEventListener("message", async ({ data: { conllu, options } }: MessageEvent<Question>) => {
  try {
    postMessage((await analyse(conllu, options)) satisfies Answer);
  } catch (error) {
    postMessage({ error: (error as Error).message } satisfies Answer);
  }
});
