import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { RolldownOutput } from "rolldown";

/**
 * Packages that another has built into its own files without declaring them as dependencies. They are installed for
 * their licences alone.
 */
const BUILT_IN: Readonly<Record<string, readonly string[]>> = { cytoscape: ["gl-matrix", "heap", "lodash"] };

const manifestIn = (folder: string) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** A package may come as one file with its dependencies inside, where the bundler does not see them. */
function dependenciesOf(folder: string): string[] {
  const { name, dependencies = {} } = manifestIn(folder);
  return [...Object.keys(dependencies), ...(BUILT_IN[name] ?? [])].map((dependency) => {
    const own = join(folder, "node_modules", dependency);
    return existsSync(own) ? own : join("node_modules", dependency);
  });
}

function noticeOf(folder: string): string {
  const { name, version, license } = manifestIn(folder);
  const file = readdirSync(folder).find((name) => /^licen[sc]e/i.test(name));
  if (file === undefined) throw new Error(`${name} is bundled, but has no licence file.`);
  return `${name} ${version} (${license})\n\n${readFileSync(join(folder, file), "utf8")}`;
}

/** The licences of the packages that a build took in, which ask to travel with their code. */
export function licences(output: RolldownOutput["output"]): string {
  const modules = output.flatMap((file) => ("moduleIds" in file ? file.moduleIds : []));
  const folders = new Set(modules.flatMap((id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []));
  // A set's iterator also visits what is added on the way.
  for (const folder of folders) for (const dependency of dependenciesOf(folder)) folders.add(dependency);
  return [...new Set(Array.from(folders, noticeOf))].sort().join("\n\n");
}
