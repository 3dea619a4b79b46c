import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse as parsePath } from "node:path";
import { parse } from "yaml";

const readYaml = (path: string): unknown => parse(readFileSync(path, "utf8"), { merge: true });
const isYaml = (name: string): boolean => name.endsWith(".yaml");

function readFolder(folder: string): Record<string, unknown> {
  const names = readdirSync(folder).filter(isYaml).sort();
  return Object.fromEntries(names.map((name) => [parsePath(name).name, readYaml(join(folder, name))]));
}

/** `patterns/NAME.yaml` becomes `NAME.json`; so does the folder `patterns/NAME/`, with one key for each file. */
export function compilePatterns(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    if (!entry.isDirectory() && !isYaml(entry.name)) continue;
    const path = join(from, entry.name);
    const data = entry.isDirectory() ? readFolder(path) : readYaml(path);
    writeFileSync(join(to, `${parsePath(entry.name).name}.json`), JSON.stringify(data));
  }
}
