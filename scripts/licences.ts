import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { RolldownOutput } from "rolldown";

/** The licences of the packages that a build took in, which ask to travel with their code. */
export function licences(output: RolldownOutput["output"]): string {
  const modules = output.flatMap((file) => ("moduleIds" in file ? file.moduleIds : []));
  const folders = new Set(modules.flatMap((id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []));
  const notice = (folder: string): string => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((name) => /^licen[sc]e/i.test(name));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8") : ""}`;
  };
  return [...folders].sort().map(notice).join("\n\n");
}
