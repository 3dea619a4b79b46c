import { InputError } from "../../base/problem.js";
import { CLUE_NAMES } from "../clues.js";
import type { TreeModel } from "../model.js";
import { type ChunkTrainingOptions, ENGINE_NAMES, FEATURE_SETS, MAX_TREES, TRAINING_DEFAULTS } from "../options.js";
import { boost } from "./boost.js";
import { type Examples, joinExamples } from "./examples.js";
import { type LearnedModel, learnRules } from "./transform.js";

const window = (trait: string): string[] => ["", "before.", "after.", "before2.", "after2."].map((at) => at + trait);
const LABEL_CLUES = window("label").slice(1);

/** Rules have fewer clues to choose from than trees, since the templates are every choice of up to three. */
const RULE_CLUES = [
  "tag role form link has before.tag before.role after.tag after.role head.tag head.role",
  "host.tag host.role host.form host.link host.has host.opener governor.tag governor.role",
  "before.label after.label before2.label",
].flatMap((line) => line.split(" "));
const MAX_CONDITIONS = 3;

function cluesFor({ engine, features }: ChunkTrainingOptions): number[] {
  const all = engine === "tbl" ? RULE_CLUES : CLUE_NAMES;
  const names = features === "all" ? all : [...window(features === "tags" ? "tag" : "role"), ...LABEL_CLUES];
  // Trees label from left to right, so the labels ahead are not known to them.
  return names
    .filter((name) => engine === "tbl" || !/^after2?\.label/.test(name))
    .map((name) => CLUE_NAMES.indexOf(name));
}

function choices(items: readonly number[], size: number): number[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, at) => choices(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));
}

/** The options with their defaults. Throws an `InputError` if they cannot be used. */
export function trainingSettings(options: ChunkTrainingOptions): Required<ChunkTrainingOptions> {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const settings = { ...TRAINING_DEFAULTS, credit: "", ...(Object.fromEntries(given) as ChunkTrainingOptions) };
  const { engine, features, minGain, rounds, forest } = settings;
  if (!ENGINE_NAMES.includes(engine)) throw new InputError(`The engine must be one of ${ENGINE_NAMES.join(", ")}.`);
  if (!FEATURE_SETS.includes(features)) throw new InputError(`The features must be one of ${FEATURE_SETS.join(", ")}.`);
  if (![minGain, rounds, forest].every((count) => Number.isInteger(count) && count > 0)) {
    throw new InputError("The least gain, the rounds and the size of the forest must be whole numbers, 1 or more.");
  }
  if (rounds * forest > MAX_TREES) {
    throw new InputError(`${rounds} rounds of ${forest} trees are more than ${MAX_TREES} trees, the limit.`);
  }
  return settings;
}

function writeTrees({ version, engine, trees }: TreeModel, credit: string): string[] {
  const opening = JSON.stringify({ version, engine, credit: credit || undefined }).slice(0, -1);
  return [`${opening},"trees":[`, trees.map((tree) => JSON.stringify(tree)).join(",\n"), "]}"];
}

function writeRules({ version, engine, start, rules }: LearnedModel, credit: string): string[] {
  const lines = rules.map(({ from, to, if: conditions, gain }) => {
    const pairs = Object.entries(conditions).map(([clue, value]) => `${clue}: ${value}`);
    return `  - {from: ${from}, to: ${to}, if: {${pairs.join(", ")}}}  # ${gain}`;
  });
  return [
    "# Rules for lexical noun phrases, learned by tripla train chunks --engine tbl. docs/chunks.md explains each clue.",
    "# Edit a copy and pass it to tripla chunks --chunk-model. A word is B (opens a phrase), I (goes on) or O (outside).",
    `version: ${version}`,
    `engine: ${engine}`,
    ...(credit === "" ? [] : [`credit: ${JSON.stringify(credit)}`]),
    "",
    "# The first guess. Any other word starts as O.",
    `start: {by: ${start.by}, B: [${start.B.join(", ")}], I: [${start.I.join(", ")}]}`,
    "",
    "# The corrections, in order. Each changes at once all the words that meet its conditions. A condition may list",
    "# alternatives, as in tag: [Noun, Name]. The number is how many more words it mended than spoiled in training.",
    rules.length === 0 ? "rules: []" : "rules:",
    ...lines,
  ];
}

/** The text of a model: YAML for rules, JSON for trees. */
export function train(sentences: readonly Examples[], settings: Required<ChunkTrainingOptions>): string {
  const examples = joinExamples(sentences);
  const clues = cluesFor(settings);
  if (settings.engine === "trees") {
    return `${writeTrees(boost(examples, { ...settings, clues }), settings.credit).join("\n")}\n`;
  }
  const templates = Array.from({ length: MAX_CONDITIONS }, (_, size) => choices(clues, size + 1)).flat();
  const model = learnRules(examples, { start: clues[0], templates, minGain: settings.minGain });
  return `${writeRules(model, settings.credit).join("\n")}\n`;
}
