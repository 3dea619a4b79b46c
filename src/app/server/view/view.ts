// Everything that the page shows of an input, as one more format of `extract`.

import { InputError } from "../../../base/problem.js";
import type { Format } from "../../../output/triples/format.js";
import { extractTask } from "../../../pipeline/extract/task.js";
import { importing } from "../../../pipeline/modules.js";
import { checkResultSize, outlookOf, partsOf, runInputs, store } from "../inputs.js";
import { messagesOf, type Reply, reply } from "../reply.js";
import type { Request } from "../requests.js";
import { SentenceViews } from "./sentence.js";
import { inPageWords } from "./wording.js";

function viewFormat(views: SentenceViews): Format {
  let size = 0;
  return {
    header: "",
    extension: "",
    showsSentenceId: true,
    showsDocumentId: true,
    showsEverySentence: true,
    write(_out, sentence) {
      size += JSON.stringify(views.add(sentence)).length;
      checkResultSize(size);
    },
  };
}

/** On the page each verb says why it gave no fact, so the command's advice on an empty result is not wanted. */
const isWanted = (warning: string): boolean => !warning.startsWith("No triples");

export async function view(request: Request<"extract">): Promise<Reply> {
  const { inputs, options } = partsOf(request);
  const views = new SentenceViews(options);
  try {
    const setup = { ...outlookOf("extract", inputs, options), options, store };
    const task = await importing(extractTask(setup, viewFormat(views)));
    const { problems, warnings } = await runInputs(task, inputs, () => {});
    return reply({ sentences: views.finish(), ...messagesOf(problems, warnings.filter(isWanted), inPageWords) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // Typed text has no name, where a reader would call it "-".
    throw new InputError(inPageWords(error.reason), { file: request.file, line: error.place.line });
  }
}
