import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { BIN, scratchFolder, tripla } from "./command.js";

/** "A fábrica vendeu N pães.": six lines and a blank one, with one triple. */
export const sentence = (n, { id = true, head = 3 } = {}) =>
  `${id ? `# sent_id = s${n}` : "# no id"}
1\tA\to\tDET\t_\tDefinite=Def|Gender=Fem|Number=Sing|PronType=Art\t2\tdet\t_\t_
2\tfábrica\tfábrica\tNOUN\t_\tGender=Fem|Number=Sing\t${head}\tnsubj\t_\t_
3\tvendeu\tvender\tVERB\t_\tMood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin\t0\troot\t_\t_
4\t${n}\t${n}\tNUM\t_\tNumType=Card\t5\tnummod\t_\t_
5\tpães\tpão\tNOUN\t_\tGender=Masc|Number=Plur\t3\tobj\t_\t_

`;

/** A sentence whose third line has a head out of range. */
export const badSentence = (n) => sentence(n, { head: 99 });

export const sentences = (count, make = sentence) => Array.from({ length: count }, (_, i) => make(i + 1)).join("");

/** The values of one column of `tsv` output. */
export function column(tsv, name) {
  const [header, ...rows] = tsv.trimEnd().split("\n");
  const index = header.split("\t").indexOf(name);
  return rows.map((row) => row.split("\t")[index]);
}

/** A scratch folder that holds `files`, and ways to run `tripla extract` in it. */
export function workspace(files = {}) {
  const cwd = scratchFolder();
  const path = (name) => join(cwd, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    path,
    write,
    read: (name) => readFileSync(path(name), "utf8"),
    /** Every file under a folder, hidden ones too. */
    list: (folder = ".") =>
      readdirSync(path(folder), { recursive: true })
        .filter((name) => statSync(join(path(folder), name), { throwIfNoEntry: false })?.isFile())
        .map((name) => name.replaceAll("\\", "/"))
        .sort(),
    extract: (args, options = {}) => tripla(["extract", ...args], { cwd, ...options }),
    start: (args, options = {}) => start(["extract", ...args], { cwd, ...options }),
  };
}

/** Starts the command. `stdout` and `stderr` grow as it writes, and `ended` gives its exit status. */
function start(args, options) {
  const child = spawn(process.execPath, [BIN, ...args], options);
  const run = { child, stdout: "", stderr: "", ended: once(child, "close").then(([status]) => status) };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      run[name] += text;
    });
  }
  child.stdin.on("error", () => {});
  onTestFinished(() => void child.kill("SIGKILL"));
  return run;
}

export const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 2 });
