import { shippedModels } from "../../src/node/models.js";
import { assemble } from "../../src/pipeline/assemble.js";
import { importing } from "../../src/pipeline/modules.js";
import { outlookFor } from "../../src/pipeline/outlook.js";
import { Session } from "../../src/pipeline/session.js";

export const store = shippedModels();

export const taskFor = (command, options = {}, file = "-") =>
  importing(assemble(command, { options, store, ...outlookFor(command, options, [file]) }));

/** What a task writes for an input, which is a string or a list of its pieces. */
export async function runTask(task, input, file = "-") {
  let output = task.header;
  const problems = [];
  const session = new Session(task, file, (outcome) => {
    output += new TextDecoder("utf-8", { ignoreBOM: true }).decode(outcome.output);
    problems.push(...outcome.problems);
  });
  for (const piece of Array.isArray(input) ? input : [input])
    await importing(session.push(piece, Array.isArray(input)));
  await importing(session.end());
  return { output: output + (task.footer ?? ""), problems, remarks: session.remarks() };
}

/** What the command would write and remark for a file, with no process started. */
export const written = async (command, input, options = {}, file = "-") =>
  runTask(await taskFor(command, options, file), input, file);
