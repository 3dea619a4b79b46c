import { assemble } from "../pipeline/assemble.js";
import { kindOfWeights, readModel } from "../pipeline/model.js";
import { importing } from "../pipeline/modules.js";
import { checkOptions } from "../pipeline/options/check.js";
import type { Schema } from "../pipeline/options/kinds.js";
import { type CommandName, OPTIONS, type Options } from "../pipeline/options/schema.js";
import type { Outlook } from "../pipeline/setup.js";
import type { Task } from "../pipeline/task.js";
import { statOf } from "./files/inputs.js";
import { readUserText } from "./files/user-text.js";
import { readBytes, shippedModels } from "./models.js";

/** A command with its options as the user gave them, so with the paths of its files. */
export interface Request {
  readonly name: CommandName;
  readonly options: Readonly<Record<string, unknown>>;
}

/** What the files that the options name hold, by path. They are read once, since one may be a pipe. */
export type Files = ReadonlyMap<string, Uint8Array | string>;

/** All that a thread needs to make its own copy of a task. It is plain data. */
export interface TaskSpec extends Request, Outlook {
  readonly files: Files;
}

function pathsOf({ name, options }: Request, option: string): string[] {
  const { kind } = (OPTIONS[name] as Schema)[option];
  const paths = kind === "model" || kind === "loaded" ? [options[option] ?? []].flat().map(String) : [];
  // A scheme may be the name of a built-in one.
  return paths.filter((path) => option !== "scheme" || /[./\\]/.test(path));
}

async function contentsOf(path: string): Promise<Uint8Array | string> {
  const bytes = statOf(path)?.isFile() ? readBytes(path) : undefined;
  return bytes && (kindOfWeights(bytes) || /\.safetensors$/i.test(path)) ? bytes : readUserText(path);
}

export async function readFiles(request: Request): Promise<Files> {
  const files = new Map<string, Uint8Array | string>();
  for (const path of Object.keys(request.options).flatMap((option) => pathsOf(request, option))) {
    if (!files.has(path)) files.set(path, await contentsOf(path));
  }
  return files;
}

/** How the files that are not models are read. Any other is handed on as text. */
const READERS: Readonly<Record<string, (text: string, file: string) => Promise<unknown>>> = {
  rules: async (text, file) => (await import("../openie/user-rules/read.js")).readRules(text, file),
  scheme: async (text, file) => (await import("../openie/user-rules/scheme-file.js")).readScheme(text, file),
};

/** The options as the library has them. */
export async function loadOptions(request: Request, files: Files): Promise<Options<CommandName>> {
  const schema: Schema = OPTIONS[request.name];
  const options = { ...request.options };
  for (const name of Object.keys(options)) {
    const { kind, kinds } = schema[name];
    const paths = pathsOf(request, name);
    if (paths.length === 0) continue;
    const loaded = [];
    for (const path of paths) {
      const contents = files.get(path) ?? "";
      if (kind === "model") loaded.push(await readModel(contents, path, kinds));
      else loaded.push((await READERS[name]?.(String(contents), path)) ?? { file: path, text: contents });
    }
    options[name] = kind === "model" ? loaded : loaded[0];
  }
  return checkOptions(schema, options, "command");
}

/** `options` are the spec's, if they are loaded already. */
export async function createTask(spec: TaskSpec, options?: Options<CommandName>): Promise<Task> {
  const { name, files, hasText, hasIds, isJoined } = spec;
  const setup = {
    options: options ?? (await loadOptions(spec, files)),
    store: shippedModels(),
    hasText,
    hasIds,
    isJoined,
  };
  return importing(assemble(name, setup));
}
