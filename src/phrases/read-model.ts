import * as v from "valibot";
import { oneOf, oneOrMore, UserFile, version } from "../base/user-file.js";
import { CLUE_NAMES, CLUES, FIRST_LABEL_CLUE } from "./clues.js";
import { LABEL_NAMES } from "./labels.js";
import { type ChunkModel, MAX_LEAVES, MODEL_VERSION, type RuleModel, type TreeModel, type TreeNodes } from "./model.js";
import { ENGINE_NAMES, MAX_TREES } from "./options.js";

const clueValue = (clue: number): v.GenericSchema<unknown, string> => oneOf(CLUES[clue].values, CLUES[clue].name);
const label = oneOf(LABEL_NAMES, "label");
const header = { version: version(MODEL_VERSION), credit: v.optional(v.string()) };

const conditions = v.strictObject(
  Object.fromEntries(CLUES.map(({ name }, clue) => [name, v.optional(oneOrMore(clueValue(clue)))])),
);

function readRules(source: UserFile): RuleModel {
  const by = oneOf(CLUE_NAMES.slice(0, FIRST_LABEL_CLUE), "clue");
  const { start } = source.read(v.object({ start: v.object({ by }) }));
  const values = v.optional(v.array(clueValue(CLUE_NAMES.indexOf(start.by))), []);
  return source.read(
    v.strictObject({
      ...header,
      engine: oneOf(["tbl"], "engine"),
      start: v.strictObject({ by, B: values, I: values }),
      rules: v.array(v.strictObject({ from: label, to: label, if: conditions })),
    }),
  );
}

function isQuestion(text: string): boolean {
  const [name, ...values] = text.split(" ");
  const clue = CLUES[CLUE_NAMES.indexOf(name)];
  return clue !== undefined && values.every((value) => clue.values.includes(value));
}

/** Whether every question has both its branches, with no node left over. */
function isWhole(nodes: TreeNodes): boolean {
  let open = 1;
  for (const node of nodes) {
    if (open === 0) return false;
    open += typeof node === "string" ? 1 : -1;
  }
  return open === 0 && nodes.length < 2 * MAX_LEAVES;
}

function readTrees(source: UserFile): TreeModel {
  const damaged = "This tree is damaged. Copy or train the model again.";
  const question = v.pipe(v.string(), v.check(isQuestion, damaged));
  const leaf = v.pipe(v.array(v.pipe(v.number(), v.integer(damaged))), v.length(LABEL_NAMES.length, damaged));
  const tree = v.pipe(
    v.array(v.union([question, leaf], damaged)),
    v.check((nodes) => isWhole(nodes), damaged),
  );
  const trees = v.pipe(v.array(tree), v.maxLength(MAX_TREES, `There are more than ${MAX_TREES} trees, the limit.`));
  return source.read(v.strictObject({ ...header, engine: oneOf(["trees"], "engine"), trees }));
}

/** Checks the text of a model that a user trained or edited. */
export function readChunkModel(text: string, file?: string): ChunkModel {
  const source = new UserFile(text, file);
  const { engine } = source.read(v.object({ ...header, engine: oneOf(ENGINE_NAMES, "engine") }));
  return engine === "tbl" ? readRules(source) : readTrees(source);
}
