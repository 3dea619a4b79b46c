import { execFileSync } from "node:child_process";

/** Runs a program with no shell, and gives its output. */
export const run = (command, args, cwd) =>
  execFileSync(command, args, { cwd, encoding: "utf8", maxBuffer: 1 << 30, stdio: ["ignore", "pipe", "pipe"] });

/** On Windows, `npm` itself is a batch file, which only a shell can start. */
export const npm = (args, cwd) =>
  process.env.npm_execpath ? run(process.execPath, [process.env.npm_execpath, ...args], cwd) : run("npm", args, cwd);
