import { InputError } from "../../base/problem.js";
import type { Document } from "../../input/document.js";
import { nameOfLanguage } from "../../language/registry.js";
import { writeDocument } from "../../output/conllu.js";
import { Results } from "../results.js";
import type { Setup } from "../setup.js";
import { isProblem, type Task } from "../task.js";
import { TEXT_PACE, textWork } from "../text.js";

function refuseParses(): never {
  throw new InputError("This is already a parse, not raw text. tripla extract reads it as it is.");
}

/** Raw text to CoNLL-U. */
export function parseTask({ options, store, givesObjects, isJoined }: Setup<"parse">): Task {
  // Lines are sentences that someone has prepared, often to compare their parse with a treebank's.
  const text = textWork(options, store, { verbatim: options.lines });
  const results = new Results();
  return {
    header: "",
    extension: "conllu",
    pace: TEXT_PACE,
    cut: (bytes) => bytes.length,
    settle: refuseParses,
    guessNext: refuseParses,
    run: refuseParses,
    remarks({ counts }) {
      const names = text.parsers.languages.filter((code) => counts[`language.${code}`] > 0).map(nameOfLanguage);
      return names.length === 0 ? [] : [{ message: `Parsed as ${names.join(", ")}.`, warning: false }];
    },
    documents: {
      ...text,
      looksBack: false,
      run(items) {
        const parsed = text.parse(items.filter((item): item is Document => !isProblem(item))).reverse();
        for (const item of items) {
          if (isProblem(item)) results.problems.push(item);
          else {
            const document = parsed.pop() as (typeof parsed)[number];
            const conllu = writeDocument(document, { ...options, isJoined });
            if (givesObjects) results.records.push(conllu);
            else results.out.text(conllu);
            for (const { parse, language } of document.sentences) {
              results.count({ sentences: 1, words: parse.words.length, [`language.${language}`]: 1 });
            }
          }
          results.settle();
        }
        return results.take();
      },
    },
  };
}
