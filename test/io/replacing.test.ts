import { cpSync, existsSync, readFileSync, rmSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { startsLike } from "../../src/node/files/kinds.js";
import { inProject, tripla } from "../support/command.js";
import { badSentence, column, sentence, workspace } from "../support/runs.js";

const STATE = ".tripla-state.jsonl";
const TEXT = "Marta Reis vive em Faro.\n";
const GOLD = "sentence,arg1,rel,arg2\nA fábrica vendeu 1 pães,A fábrica,vendeu,1 pães\n";

function project(files) {
  const space = workspace(files);
  const run = (line, options) => tripla(line.split(" "), { cwd: space.path("."), ...options });
  /** Expects the command to stop before it changes anything. */
  function refuses(line, cause) {
    const contents = () => space.list().map((name) => [name, space.read(name)]);
    const before = contents();
    expect(run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    expect(contents()).toEqual(before);
  }
  /** Runs the command with `code` loaded first, to stand in for another system. */
  function runAfter(code, line) {
    const imports = 'import fs from "node:fs"; import { syncBuiltinESMExports } from "node:module";';
    space.write("first.mjs", `${imports}\n${code};\nsyncBuiltinESMExports();`);
    const NODE_OPTIONS = `--import=${pathToFileURL(space.path("first.mjs"))}`;
    return run(line, { env: { ...process.env, NODE_OPTIONS } });
  }
  return { ...space, run, refuses, runAfter };
}

describe("a file that an option names", () => {
  const files = () => ({ "g1.conllu": sentence(1), "g2.conllu": sentence(2), "a.txt": TEXT, "gold.csv": GOLD });

  test.each([
    "extract g2.conllu -o",
    "extract g2.conllu --stats",
    "parse a.txt -o",
    "entities a.txt -o",
    "chunks g2.conllu -o",
    "score gold.csv -g gold.csv -o",
    "score gold.csv -g gold.csv --html",
    "train chunks g2.conllu -o",
    "train confidence g2.conllu --gold gold.csv -o",
    "train parser g2.conllu -o",
    "train entities g2.conllu -o",
  ])("is kept if it is the user's: %s", (line) => {
    project(files()).refuses(`${line} g1.conllu`, "g1.conllu: This file is not an earlier result");
  });

  test("is replaced under --force, unless it is an input", () => {
    const { run, read, refuses } = project(files());
    refuses("extract g2.conllu -f tsv -o g2.conllu --force", "would be overwritten");
    expect(run("extract g2.conllu -f tsv -o g1.conllu --force").status).toBe(0);
    expect(column(read("g1.conllu"), "sent_id")).toEqual(["s2"]);
  });

  test("is replaced if it is an earlier result, in any format, which leaves no other file behind", () => {
    const { run, list, write } = project({ a: sentence(1) });
    write("out", run("extract a").stdout);
    const formats = ["jsonl", "csv", "text", "carb", "nt", "ttl", "tsv --no-header", "csv --no-header", "tsv"];
    for (const format of formats) expect(run(`extract a -o out --stats s -f ${format}`).status, format).toBe(0);
    for (const _ of [1, 2]) expect(run("extract a -o out.gz").status).toBe(0);
    expect(list()).toEqual(["a", "out", "out.gz", "s"]);
  });

  test.each([
    "entities a.txt -f conll -o out",
    "chunks g1.conllu -f conllu -o out",
    "extract g1.conllu -f linguakit -o out",
    "parse a.txt -o out",
  ])("in a format that people also write is replaced only until it is edited: %s", (line) => {
    const { run, read, write, refuses } = project(files());
    for (const _ of [1, 2]) expect(run(line).status).toBe(0);
    write("out", read("out").replace(/[Ff]/, "X"));
    refuses(line, "out: This file was changed after tripla wrote it");
  });

  test("is not replaced by the result of another command", () => {
    const { run, refuses } = project(files());
    run("extract g1.conllu -o run.tsv");
    refuses("score gold.csv -g gold.csv -o run.tsv", "not an earlier result");
  });

  test("is not read as input when it is an earlier result in the input folder", () => {
    const { run, read } = project({ "in/a.conllu": sentence(1) });
    for (const _ of [1, 2]) {
      expect(run("extract in -o in/all.tsv --stats in/run.json")).toMatchObject({ status: 0, stderr: "" });
    }
    expect(column(read("in/all.tsv"), "sent_id")).toEqual(["s1"]);
  });

  test("is not the parses that score reads through the file column, nor its other output", () => {
    const { run, refuses, path } = project(files());
    run("extract g1.conllu -o run.tsv");
    refuses("score run.tsv -g gold.csv -o g1.conllu --force", "would be overwritten");
    refuses("score run.tsv -g gold.csv --html r.html -o ./r.html", "--output and --html name the same file");
    refuses("extract g1.conllu --out-dir o --stats o/g1.tsv", "--stats names one of the results");
    for (const _ of [1, 2]) expect(run("score run.tsv -g gold.csv --html r.html -o r.txt").status).toBe(0);
    if (process.platform === "win32") return;
    symlinkSync(path("."), path("here"));
    expect(run("score run.tsv -g gold.csv --html new -o here/new").stderr).toContain("name the same file");
  });

  test.each(["parser-pt.safetensors", "entities-gazetteer.safetensors", "chunks-trees.json"])(
    "the model %s is known for one, and for nothing else",
    async (name) => {
      const path = inProject(`models/${name}`);
      expect([await startsLike("model", path), await startsLike("triples", path)]).toEqual([true, false]);
    },
  );
});

describe("a result in --out-dir", () => {
  test("does not take the place of the user's file", () => {
    const { refuses, run } = project({ "d/a.txt": TEXT, "d/a.conllu": sentence(1) });
    refuses("parse d --out-dir d", "a.conllu: This file is not on record");
    for (const more of [" --force", ""]) expect(run(`parse d --out-dir d${more}`).status).toBe(0);
  });

  test("does not take the place of another input's", () => {
    const { refuses, run } = project({ "x/dev.conllu": sentence(1), "y/dev.conllu": sentence(2) });
    for (const input of ["x", "./x/dev.conllu --profile minimal"])
      expect(run(`extract ${input} --out-dir o`).status).toBe(0);
    refuses("extract y --out-dir o", "is the result of another input");
  });

  test("keeps its edits, even one that restores the size and time", () => {
    const { refuses, run, read, write, path } = project({ "in/a.conllu": sentence(1) });
    run("extract in --out-dir o");
    const [made, { mtimeMs }] = [read("o/a.tsv"), statSync(path("o/a.tsv"))];
    const edited = made.replace("vendeu", "cozeu ");
    write("o/a.tsv", edited);
    expect(run("extract in --out-dir o --resume")).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("is kept"),
    });
    expect(read("o/a.tsv")).toBe(edited);
    utimesSync(path("o/a.tsv"), mtimeMs / 1000, mtimeMs / 1000);
    refuses("extract in --out-dir o", "was changed after");
    refuses("extract in --out-dir o --resume --profile minimal", "was changed after");
    write("o/a.tsv", edited);
    expect([run("extract in --out-dir o --resume --force").status, read("o/a.tsv")]).toEqual([0, made]);
  });

  test("is still known in a copy of the folder, and is made again if it was left empty", () => {
    const { run, read, write, path } = project({ "in/a.conllu": sentence(1), "in/b.conllu": sentence(2) });
    run("extract in --out-dir o");
    cpSync(path("o"), path("copy"), { recursive: true });
    write("copy/b.tsv", "");
    expect(run("extract in --out-dir copy --resume --stats s")).toMatchObject({ status: 0, stderr: "" });
    expect([JSON.parse(read("s")).files.resumed, read("copy/b.tsv")]).toEqual([1, read("o/b.tsv")]);
  });

  test("whose input is gone is kept, and named by --resume", () => {
    const { run, path } = project({ "in/a.conllu": sentence(1), "in/b.conllu": sentence(2) });
    run("extract in --out-dir o");
    expect(run("extract in/a.conllu --out-dir o --resume").stderr).toBe("");
    rmSync(path("in/b.conllu"));
    expect(run("extract in --out-dir o --resume -q").stderr).toMatch(/b\.tsv: .*b\.conllu no longer exists/);
    expect(existsSync(path("o/b.tsv"))).toBe(true);
  });

  test("of version 1 of the journal is known, and its edits are kept", () => {
    const { run, read, write, refuses, path } = project({});
    cpSync(inProject("test/fixtures/resume-1"), path("."), { recursive: true });
    // Git does not keep the times of files, so the journal is given those of the copies.
    const entries = readFileSync(path(`out/${STATE}`), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const stamped = (entry) => ({
      ...entry,
      written: entry.written.replace(/@.*/, `@${statSync(path(`out/${entry.name}`)).mtimeMs}`),
    });
    write(`out/${STATE}`, entries.map((entry) => `${JSON.stringify(stamped(entry))}\n`).join(""));
    write("out/b.tsv", `${read("out/b.tsv")}mine\n`);
    refuses("extract in --out-dir out --resume", "b.tsv: This file was changed after");
    expect(run("extract in/a.conllu --out-dir out --resume")).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("b.tsv"),
    });
  });

  test("and its line in the journal are on the disk before it has its name", () => {
    const code = `const { fsync, renameSync } = fs;
      fs.fsync = (file, done) => fsync(file, (error) => { console.log("sync"); done(error); });
      fs.renameSync = (...names) => { console.log("rename"); renameSync(...names); }`;
    expect(project({ a: sentence(1) }).runAfter(code, "extract a --out-dir o").stdout).toBe("sync\nsync\nrename\n");
  });
});

test("files are told apart where stat gives no device and their numbers pass 2^53, as on Windows", () => {
  const code = `for (const name of ["statSync", "fstatSync"]) {
    const real = fs[name];
    fs[name] = (...args) => {
      const stats = real(...args);
      const type = stats?.ino.constructor;
      return stats && Object.assign(stats, { ino: type(2n ** 62n + BigInt(stats.ino)) }, name === "statSync" && { dev: type(0) });
    };
  }`;
  const { runAfter } = project({ a: sentence(1) });
  for (const _ of [1, 2]) expect(runAfter(code, "extract a -o out")).toMatchObject({ status: 0, stderr: "" });
  expect(runAfter(code, "extract a -o ./a --force").stderr).toContain("would be overwritten");
});

test.skipIf(process.platform === "win32")("control characters in names and text never reach the terminal", () => {
  const name = "in/\u001b]0;x\u0007\u009b";
  const { run } = project({ [`${name}.conllu`]: badSentence(1).replace("99", "\u001b[2J"), [`${name}.pdf`]: "" });
  for (const line of ["extract in", `extract ${name}.absent`, `score ${name} -g ${name}`, `extract --${name}`]) {
    expect(run(line).stderr, line).toMatch(/^(\P{Cc}|\n)*\\u001b(\P{Cc}|\n)*$/u);
  }
});

test("--strict says why it stopped, even under --quiet", () => {
  const { run } = project({ a: badSentence(1), b: sentence(2) });
  for (const first of ["a", "absent"])
    expect(run(`extract ${first} b --strict -q`).stderr).toMatch(/^\w+:.* Stopped by --strict\.\n$/);
});
