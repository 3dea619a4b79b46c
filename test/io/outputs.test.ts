import { closeSync, linkSync, openSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { resultNames } from "../../src/node/files/names.js";
import { badSentence, column, sentence, sentences, until, workspace } from "../support/runs.js";

const STATE = ".tripla-state.jsonl";

describe("--output", () => {
  test("holds what standard output would, compressed under a .gz name", () => {
    const { extract, path, list } = workspace({ a: sentences(12_000) });
    expect(extract(["a", "--output", "new/out.tsv.gz"])).toMatchObject({ stdout: "", status: 0 });
    expect(gunzipSync(readFileSync(path("new/out.tsv.gz"))).toString()).toBe(extract(["a"]).stdout);
    expect(list()).toEqual(["a", "new/out.tsv.gz"]);
  });

  test("a failed run leaves the earlier result as it was", () => {
    const { extract, read, list } = workspace({ a: sentence(1) + badSentence(2), out: "earlier" });
    expect(extract(["a", "--output", "out", "--strict", "--force"]).status).toBe(1);
    expect([read("out"), list()]).toEqual(["earlier", ["a", "out"]]);
  });

  test.each([
    ["in/a.conllu", "--output", "in/../in/a.conllu"],
    ["in", "--output", "link"],
    ["in", "--stats", "in/a.conllu"],
  ])("never overwrites an input: %s %s %s", (...args) => {
    const { extract, path, read } = workspace({ "in/a.conllu": sentence(1) });
    linkSync(path("in/a.conllu"), path("link"));
    expect(extract(args)).toMatchObject({ stderr: expect.stringContaining("would be overwritten"), status: 2 });
    expect(read("in/a.conllu")).toBe(sentence(1));
  });

  test.runIf(process.platform === "linux")("a log that the shell opened is added to, not replaced", () => {
    const { extract, path, read } = workspace({ a: sentence(1), log: "earlier\n" });
    const log = openSync(path("log"), "a");
    extract(["a", "--output", "/dev/stdout", "--stats", "/dev/stderr"], { stdio: ["ignore", log, log] });
    closeSync(log);
    expect(read("log")).toMatch(/^earlier\nsent_id.*1 pães.*"triples": 1/s);
  });

  test("standard output sent into the input folder is not read back", () => {
    const { extract, path, read } = workspace({ "in/a.conllu": sentences(2000) });
    const output = openSync(path("in/z.conllu"), "w");
    expect(extract(["in"], { stdio: ["ignore", output, "pipe"] })).toMatchObject({ stderr: "", status: 0 });
    closeSync(output);
    expect(column(read("in/z.conllu"), "file")).toHaveLength(2000);
  });
});

describe("--out-dir", () => {
  test("mirrors the tree, with no result for a file that failed", () => {
    const { extract, read, list } = workspace({
      "in/a/b.conllu.gz": gzipSync(sentence(1)),
      "in/broken.conllu": Buffer.concat([Buffer.from(sentence(2)), Buffer.of(0xff)]),
      "in/c.conllx": sentence(3),
    });
    expect(extract(["in", "--out-dir", "out"]).status).toBe(1);
    expect(list("out")).toEqual([STATE, "a/b.tsv", "c.tsv"]);
    expect(read("out/c.tsv")).toBe(extract(["in/c.conllx"]).stdout);
    extract(["in/c.conllx", "--out-dir", "packed", "--gzip", "--format", "jsonl"]);
    expect(list("packed")).toEqual([STATE, "c.jsonl.gz"]);
  });

  test.each([
    ["x/a.conllu x/a.conllu.gz x/b.conllu", "a.conllu.tsv a.conllu.gz.tsv b.tsv"],
    ["c/x/dev.conllu c/y/dev.conllu c/y/b.conllu", "x/dev.tsv y/dev.tsv b.tsv"],
    ["x/a.conll x/a.conllu y/a.conll y/a.conllu", "x/a.conll.tsv x/a.conllu.tsv y/a.conll.tsv y/a.conllu.tsv"],
  ])("two inputs never share a result: %s", (paths, expected) => {
    const inputs = paths.split(" ").map((path) => ({ path, name: path.split("/").at(-1) }));
    expect(resultNames(inputs, "tsv").join(" ").replaceAll("\\", "/")).toBe(expected);
  });

  test("results within the input folder are neither read nor counted", () => {
    const { extract, list } = workspace({ "in/a.conllu": sentence(1) });
    for (const _ of [1, 2]) expect(extract(["in", "--out-dir", "in/out"])).toMatchObject({ stderr: "", status: 0 });
    expect(list("in")).toEqual(["a.conllu", `out/${STATE}`, "out/a.tsv"]);
  });

  test("never overwrites an input", () => {
    const { extract, read } = workspace({ "a.tsv": sentence(1) });
    expect(extract(["a.tsv", "--out-dir", "."]).status).toBe(2);
    expect(read("a.tsv")).toBe(sentence(1));
  });
});

describe("--resume", () => {
  function resumable(files) {
    const space = workspace(files);
    const resume = (...options) => {
      const { status } = space.extract(["in", "--out-dir", "out", "--resume", "--stats", "stats.json", ...options]);
      return { exit: status, ...JSON.parse(space.read("stats.json")) };
    };
    return { ...space, resume };
  }

  test("skips what is done, and still counts it", () => {
    const { resume, path } = resumable({ "in/a.conllu": sentence(1), "in/b.conllu": sentence(2) + badSentence(3) });
    resume();
    const { ino } = statSync(path("out/a.tsv"));
    expect(resume()).toMatchObject({ files: { read: 0, resumed: 2 }, triples: 2, skipped: 1, exit: 1 });
    expect(statSync(path("out/a.tsv")).ino).toBe(ino);
  });

  test("redoes a file whose input changed or whose result is lost, and all files when an option does", () => {
    const inputs = Object.fromEntries([..."abcd"].map((name) => [`in/${name}.conllu`, sentence(1)]));
    const { resume, write, path, read } = resumable(inputs);
    utimesSync(path("in/a.conllu"), 1000, 1000);
    resume();
    write("in/a.conllu", sentence(2));
    utimesSync(path("in/a.conllu"), 1000, 1000);
    write("out/b.tsv", "");
    rmSync(path("out/c.tsv"));
    expect(resume().files).toMatchObject({ read: 3, resumed: 1 });
    expect(column(read("out/a.tsv"), "sent_id")).toEqual(["s2"]);
    expect(resume("--workers", "2").files).toMatchObject({ read: 0, resumed: 4 });
    expect(resume("--encoding", "latin1").files).toMatchObject({ read: 4, resumed: 0 });
  });

  test("after kill -9, gives the files of an unbroken run", async () => {
    const inputs = Array.from({ length: 30 }, (_, i) => [`in/${10 + i}.conllu`, sentences(1000 + i)]);
    const { extract, start, list, read, write } = workspace({ ...Object.fromEntries(inputs), "out/.keep": "" });
    const results = (folder) => list(folder).filter((name) => !name.startsWith("."));
    extract(["in", "--out-dir", "whole"]);
    for (const done of [1, 8, 15]) {
      const run = start(["in", "--out-dir", "out", "--resume", "--workers", "2"]);
      await until(() => results("out").length >= done);
      run.child.kill("SIGKILL");
      await run.ended;
      for (const name of results("out")) expect(read(`out/${name}`) === read(`whole/${name}`), name).toBe(true);
      write(`out/${STATE}`, `${read(`out/${STATE}`)}{"version":1,"na`);
    }
    expect(extract(["in", "--out-dir", "out", "--resume"]).status).toBe(0);
    expect(list("out")).toEqual([".keep", ...list("whole")]);
    for (const name of results("whole")) expect(read(`out/${name}`) === read(`whole/${name}`), name).toBe(true);
  });
});
