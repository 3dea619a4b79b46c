import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const inProject = (path = "") => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const BIN = inProject("bin/tripla.js");

/** Runs the built command as a process. `options` are those of `spawnSync`, such as `input` and `cwd`. */
export const tripla = (args, options = {}) =>
  spawnSync(process.execPath, [BIN, ...args], { encoding: "utf8", maxBuffer: 1 << 30, ...options });

/** An empty folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tripla-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
