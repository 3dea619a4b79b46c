import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { inProject } from "../support/command.js";
import { npm, run } from "../support/npm.js";

/**
 * Installs the tarball of `npm pack` under `folder`, and returns the package's root. Its declared dependencies, and no
 * others, are linked beside it, so that no network is needed.
 */
export function installPacked(folder) {
  const root = join(folder, "node_modules/tripla");
  mkdirSync(root, { recursive: true });
  const pack = ["pack", "--ignore-scripts", "--silent", "--pack-destination", folder];
  const tarball = npm(pack, inProject()).trim().split("\n").at(-1);
  run("tar", ["-xzf", join(folder, tarball), "-C", root, "--strip-components=1"]);
  for (const name of Object.keys(JSON.parse(readFileSync(join(root, "package.json"), "utf8")).dependencies)) {
    const link = join(folder, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(inProject(`node_modules/${name}`), link, "junction");
  }
  return root;
}
