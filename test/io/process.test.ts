import { spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, writeSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { BIN, tripla } from "../support/command.js";
import { badSentence, column, sentence, sentences, until, workspace } from "../support/runs.js";

const onLinux = process.platform === "linux";
const block = sentences(3000);

/** Node options that run `code` in each worker thread. */
function inWorkers({ write, path }, code) {
  write(".preload.mjs", `import { isMainThread } from "node:worker_threads"; if (!isMainThread) { ${code} }`);
  return { env: { ...process.env, NODE_OPTIONS: `--import ${pathToFileURL(path(".preload.mjs"))}` } };
}

/** Writes sentences to a run until it ends. */
async function feed({ child, ended }) {
  while (child.exitCode === null) await new Promise((resolve) => child.stdin.write(block, () => setImmediate(resolve)));
  return ended;
}

describe("usage", () => {
  test.each([
    [[]],
    [["nothing"]],
    [["extract", "--nothing"]],
    [["extract", "--workers", "0"]],
    [["extract", "--encoding", "runes"]],
    [["extract", "--resume"]],
    [["extract", "--out-dir", "a", "--output", "b"]],
  ])("%j exits 2 with a message", (args) => {
    const { stdout, stderr, status } = tripla(args, { input: sentence(1) });
    expect([stdout, status]).toEqual(["", 2]);
    expect(stderr).toMatch(/^(error|Usage):/);
  });

  test("help has examples", () => {
    expect(tripla(["extract", "--help"])).toMatchObject({ stdout: expect.stringContaining("Examples:"), status: 0 });
  });
});

describe("in a pipe", () => {
  test("a sentence's triples come out while the producer pauses", async () => {
    const run = workspace().start([]);
    for (const n of [1, 2]) {
      run.child.stdin.write(sentence(n));
      await until(() => run.stdout.includes(`${n} pães`));
    }
    run.child.stdin.end();
    expect([await run.ended, run.stderr]).toEqual([0, ""]);
  });

  test.runIf(onLinux)("a named pipe is waited for, and does not keep a stopped run alive", async () => {
    const { start, path } = workspace({ a: sentence(1) });
    spawnSync("mkfifo", [path("pipe")]);
    const run = start(["a", "pipe", "--strict"]);
    await until(() => run.stdout.includes("1 pães"));
    const pipe = openSync(path("pipe"), "w");
    writeSync(pipe, sentence(2) + badSentence(3));
    expect([await run.ended, column(run.stdout, "sent_id")]).toEqual([1, ["s1", "s2"]]);
    closeSync(pipe);
  });

  test("a reader that leaves ends the run quietly", async () => {
    const run = workspace().start(["--workers", "2"]);
    run.child.stdout.once("data", () => run.child.stdout.destroy());
    expect([await feed(run), run.stderr]).toEqual([0, ""]);
  });

  test("a reader that pauses stops the reading", async () => {
    const run = workspace().start(["--workers", "2"]);
    run.child.stdin.write(sentence(0));
    await until(() => run.stdout !== "");
    run.child.stdout.pause();
    const accept = () => new Promise((resolve) => run.child.stdin.write(block, () => resolve(true)));
    let blocks = 1;
    for (; await Promise.race([accept(), setTimeout(500, false)]); blocks++) expect(blocks).toBeLessThan(20);
    run.child.stdout.resume();
    run.child.stdin.end();
    expect(await run.ended).toBe(0);
    expect(column(run.stdout, "sent_id")).toHaveLength(1 + 3000 * blocks);
  });
});

test("output, generated ids and line numbers are the same for any number of workers, file or pipe", () => {
  const make = (n) => (n % 9000 === 0 ? badSentence(n) : sentence(n, { id: n < 20_000 }));
  const input = sentences(100_000, (n) => (n % 7000 === 1 ? `# newdoc id = d${n}\n` : "") + make(n));
  const { extract, read } = workspace({ a: input });
  const run = (args, options) => {
    const { stdout, stderr } = extract([...args, "--format", "jsonl", "--stats", "stats.json"], options);
    return { stdout, stderr, jobs: JSON.parse(read("stats.json")).worker_jobs };
  };
  const inline = run(["a", "--workers", "1"]);
  expect(inline.jobs).toBe(0);
  expect(JSON.parse(inline.stdout.slice(inline.stdout.lastIndexOf("\n{")))).toMatchObject({
    sent_id: "100000",
    doc_id: "d98001",
  });
  for (const pooled of [run(["a", "--workers", "3"]), run(["--workers", "2", "--stdin-name", "a"], { input })]) {
    expect(pooled.jobs).toBeGreaterThan(0);
    expect(pooled.stderr).toBe(inline.stderr);
    expect(pooled.stdout === inline.stdout).toBe(true);
  }
});

describe("a run that is cut short says why, and leaves no torn result", () => {
  test.skipIf(process.platform === "win32")("Ctrl-C", async () => {
    const { start, list } = workspace();
    const run = start(["--output", "out.tsv"]);
    run.child.stdin.write(block);
    await until(() => list().length > 0);
    expect(list()).toEqual([".out.tsv.tmp"]);
    run.child.kill("SIGINT");
    expect([await run.ended, run.stderr, list()]).toEqual([130, "Interrupted by SIGINT.\n", []]);
  });

  test.runIf(existsSync("/dev/full"))("a full disk under standard output", () => {
    const full = openSync("/dev/full", "w");
    expect(workspace({ a: block }).extract(["a"], { stdio: ["ignore", full, "pipe"] })).toMatchObject({
      stderr: "standard output: Cannot be written: no space left on device.\n",
      status: 2,
    });
    closeSync(full);
  });

  test.runIf(onLinux)("a disk that fills up during a result", () => {
    const { path, list } = workspace({ "in/a.conllu": sentence(1), "in/b.conllu": block });
    const command = ["--fsize=50000", process.execPath, BIN, "extract", "in", "--out-dir", "out"];
    expect(spawnSync("prlimit", command, { cwd: path("."), encoding: "utf8" })).toMatchObject({
      stderr: "out/b.tsv: Cannot be written: file too large.\n",
      status: 2,
    });
    expect(list("out")).toEqual([".tripla-state.jsonl", "a.tsv"]);
  });

  test.each([
    ["at its start", "process.exit(9);"],
    [
      "in a job",
      `const { postMessage } = MessagePort.prototype;
       let sent = 0;
       MessagePort.prototype.postMessage = function (...message) {
         if (++sent > 4) process.exit(9);
         postMessage.apply(this, message);
       };`,
    ],
  ])("a worker that crashes %s", async (_, code) => {
    const space = workspace();
    const run = space.start(["--workers", "2", "--output", "out.tsv"], inWorkers(space, code));
    expect(await feed(run)).toBe(2);
    expect(run.stderr).toMatch(/^A worker thread crashed[^\n]*\n$/);
    expect(space.list()).toEqual([".preload.mjs"]);
  });
});

describe.runIf(onLinux)("on a terminal", () => {
  /** Runs a shell line under a pseudo-terminal, with `tripla` defined. */
  function onTerminal(line, files) {
    const script = `tripla() { '${process.execPath}' '${BIN}' "$@"; }; stty cols 100; ${line}`;
    const options = { cwd: workspace(files).path("."), encoding: "utf8", env: { ...process.env, SHELL: "/bin/sh" } };
    return spawnSync("script", ["--quiet", "--return", "--command", script, "/dev/null"], options);
  }

  test("no input prints the usage", () => {
    expect(onTerminal("tripla extract")).toMatchObject({ stdout: expect.stringContaining("Usage:"), status: 2 });
  });

  test("a long run shows its rate and the time left, then a summary", () => {
    const files = { a: sentences(30_000) + badSentence(0) };
    const { stdout } = onTerminal("tripla extract a | { head -c 1; sleep 1; cat; } > out", files);
    expect(stdout).toMatch(/\d+% .* [kM]B\/s .* left/);
    expect(stdout).toMatch(/30,00\d sentences, .*30,000 triples, 1 skipped in [\d.]+ s\r\n$/);
  });

  test("--quiet shows nothing", () => {
    expect(onTerminal("tripla extract a --quiet > out", { a: block })).toMatchObject({ stdout: "", status: 0 });
  });
});
