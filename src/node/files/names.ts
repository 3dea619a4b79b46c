import { dirname, parse, relative, resolve, sep } from "node:path";
import { InputError } from "../../base/problem.js";
import type { Input } from "./inputs.js";

/**
 * A result's path within the output folder, for each input: `a/b.conllu.gz` gives `a/b.tsv`. Inputs that would
 * share one keep their endings (`b.conllu.tsv`), or else the folders that tell them apart.
 */
export function resultNames(inputs: readonly Input[], extension: string): string[] {
  let root: string | undefined;
  const fromRoot = ({ path }: Input): string => {
    root ??= commonFolder(inputs);
    // On Windows, a path on another drive stays absolute.
    return relative(root, path).replace(/^([a-z]):(?=\\)/i, "$1");
  };
  const fallbacks = [(input: Input) => input.name, (input: Input) => stem(fromRoot(input)), fromRoot];

  const names = inputs.map((input) => `${stem(input.name)}.${extension}`);
  for (const fallback of fallbacks) {
    for (const i of clashes(names)) names[i] = `${fallback(inputs[i])}.${extension}`;
  }
  const [clash] = clashes(names);
  if (clash === undefined) return names;
  throw new InputError(`Another input would share its result, ${names[clash]}. Rename one of them.`, {
    file: inputs[clash].path,
  });
}

function stem(path: string): string {
  const plain = path.replace(/\.gz$/i, "");
  return plain.slice(0, plain.length - parse(plain).ext.length);
}

/** A name as the file systems of macOS and Windows compare it. */
export const folded = (name: string): string => name.normalize().toLowerCase();

function clashes(names: readonly string[]): number[] {
  const keys = names.map(folded);
  const uses = new Map<string, number>();
  for (const key of keys) uses.set(key, (uses.get(key) ?? 0) + 1);
  return keys.flatMap((key, i) => (uses.get(key) === 1 ? [] : [i]));
}

function commonFolder(inputs: readonly Input[]): string {
  let folder = dirname(resolve(inputs[0].path));
  for (const { path } of inputs) {
    while (relative(folder, path).startsWith(`..${sep}`)) folder = dirname(folder);
  }
  return folder;
}
