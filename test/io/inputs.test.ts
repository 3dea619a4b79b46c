import { closeSync, openSync, symlinkSync, truncateSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { readText } from "../../src/node/files/source.js";
import { badSentence, column, sentence, sentences, workspace } from "../support/runs.js";

describe("files and folders", () => {
  test("a folder yields its CoNLL files in order, and counts the others", () => {
    const { extract, path } = workspace({
      "in/b.conllu": sentence(3),
      "in/a/z.CONLLU.GZ": gzipSync(sentence(2)),
      "in/a/y.conll": sentence(1),
      "in/notes.md": "Notes",
      "in/._b.conllu": "\0",
    });
    symlinkSync(path("in"), path("in/loop"), "junction");
    const { stdout, stderr, status } = extract(["in", "-", "--stdin-name", "pipe"], { input: sentence(4) });
    expect(column(stdout, "sent_id")).toEqual(["s1", "s2", "s3", "s4"]);
    expect(column(stdout.replaceAll("\\", "/"), "file")).toEqual([
      "in/a/y.conll",
      "in/a/z.CONLLU.GZ",
      "in/b.conllu",
      "pipe",
    ]);
    expect(stderr).toMatch(/^Passed over 1 file .*notes\.md\.\n$/);
    expect(status).toBe(0);
  });

  test("an unreadable file is reported, and the rest go on", () => {
    const { stdout, stderr, status } = workspace({ a: sentence(1), c: sentence(2) }).extract(["a", "b", "c"]);
    expect(column(stdout, "sent_id")).toEqual(["s1", "s2"]);
    expect([stderr, status]).toEqual(["b: Cannot be read: no such file or directory.\n", 1]);
  });

  test("a folder with no file of a known kind is an error", () => {
    const { stderr, status } = workspace({ "in/a.png": "" }).extract(["in"]);
    expect(stderr).toContain("in: No input here ends in .conll");
    expect(status).toBe(2);
  });

  test("an empty file gets a warning, and fails a run that has nothing else", () => {
    const { extract } = workspace({ empty: "\n", full: sentence(1) });
    const stderr = "empty: The input is empty. Check the step that wrote it.\n";
    expect(extract(["empty"])).toMatchObject({ stdout: "", stderr, status: 2 });
    expect(extract(["empty", "full"])).toMatchObject({ stderr, status: 0 });
  });

  test("standard input may be a file", () => {
    const { extract, path } = workspace({ a: sentence(1) });
    const file = openSync(path("a"));
    expect(column(extract([], { stdio: [file, "pipe", "pipe"] }).stdout, "file")).toEqual(["-"]);
    closeSync(file);
  });
});

describe("bytes", () => {
  const text = sentences(3).replace("\t3\t3\t", "\t3€\t3€\t");

  test.each([
    ["a byte order mark", Buffer.from(`\ufeff${text}`), []],
    ["no final line break", text.trimEnd(), []],
    ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le"), ["--encoding", "UTF-16LE"]],
    ["Windows-1252", Buffer.from(text.replaceAll("€", "\x80"), "latin1"), ["--encoding", "latin1"]],
  ])("%s gives the triples of the clean file", (_, content, options) => {
    const { stdout, status } = workspace({ a: content }).extract(["a", ...options]);
    expect(column(stdout, "sent_id")).toEqual(["s1", "s2", "s3"]);
    expect(column(stdout, "arg2")).toEqual(["1 pães", "2 pães", "3€ pães"]);
    expect(status).toBe(0);
  });

  test("invalid bytes are reported with their line and the option, after the sound sentences", () => {
    const content = Buffer.concat([Buffer.from(sentences(2000)), Buffer.from(sentences(2), "latin1")]);
    const { stdout, stderr, status } = workspace({ a: content }).extract(["a"]);
    expect(column(stdout, "sent_id")).toHaveLength(2000);
    expect(stderr).toMatch(/^a:14003: This line is not valid UTF-8\..*--encoding[^\n]*\n$/);
    expect(status).toBe(2);
  });

  test("so are bytes that are invalid in a named encoding", () => {
    const content = Buffer.from(sentence(1) + sentence("\ud800"), "utf16le");
    const { stderr } = workspace({ a: content }).extract(["a", "--encoding", "utf-16le"]);
    expect(stderr).toMatch(/^a:8: This line is not valid utf-16le\..*--encoding/);
  });

  test.each([
    ["gzip under another name", gzipSync(text), /^a(:1)?: This is compressed with gzip[^\n]*\n$/],
    ["UTF-16 with no option", Buffer.from(text, "utf16le"), /^a:1: This is binary data[^\n]*\n$/],
  ])("%s is refused", (_, content, message) => {
    expect(workspace({ a: content }).extract(["a"])).toMatchObject({
      stdout: "",
      stderr: expect.stringMatching(message),
      status: 2,
    });
  });

  test.each([300, 20_000])("a cut-off .gz of %i sentences is an error, and leaves no result", (count) => {
    const packed = gzipSync(sentences(count));
    const { extract, list } = workspace({ "a.gz": packed.subarray(0, packed.length - 100) });
    const { stderr, status } = extract(["a.gz", "--output", "out.tsv"]);
    expect(stderr).toMatch(/^a\.gz:\d+: The gzip data is cut off[^\n]*\n$/);
    expect([status, list()]).toEqual([2, ["a.gz"]]);
  });

  test("a .gz that is not gzip is an error", () => {
    expect(workspace({ "a.gz": text }).extract(["a.gz"]).stderr).toMatch(/^a\.gz.*is not gzip data/);
  });

  test("2 GB with no line break are refused after the first 8 MiB", () => {
    const { extract, path, read } = workspace({ a: "x".repeat(9 << 20) });
    truncateSync(path("a"), 2e9);
    const { stderr, status } = extract(["a", "--stats", "stats.json"]);
    expect(stderr).toMatch(/^a:1: This line .* limit of 8 MiB/);
    expect([status, JSON.parse(read("stats.json")).bytes]).toEqual([2, 8 << 20]);
  });

  test("a whole file is read by the same rules", async () => {
    const { path } = workspace({ "a.gz": gzipSync("\ufeffpão"), b: Buffer.from("a\npão", "latin1") });
    expect(await readText(path("a.gz"))).toBe("pão");
    expect(await readText(path("b"), "windows-1252")).toBe("a\npão");
    await expect(readText(path("b"))).rejects.toThrow(/b:2: .*--encoding/);
  });
});

test("an input that declares its encoding is read in it", async () => {
  const declared = (start) => /^in (\S+)/.exec(Buffer.from(start).toString())?.[1];
  const { path } = workspace({
    "a.gz": gzipSync(Buffer.from("in ISO-8859-1\npão", "latin1")),
    b: "pão",
    c: "in runes",
  });
  expect(await readText(path("a.gz"), declared)).toBe("in ISO-8859-1\npão");
  expect(await readText(path("b"), declared)).toBe("pão");
  await expect(readText(path("c"), declared)).rejects.toThrow(/declares the encoding runes/);
});

describe("bad sentences", () => {
  const mixed = sentence(1) + badSentence(2) + sentence(3) + badSentence(4);

  test("each is reported with its line and skipped, and the run exits 1", () => {
    const { stdout, stderr, status } = workspace({ a: mixed }).extract(["a"]);
    expect(column(stdout, "sent_id")).toEqual(["s1", "s3"]);
    expect(stderr).toMatch(/^a:10: .*99.*skipped\.\na:24: .*\n$/);
    expect(status).toBe(1);
  });

  test("--max-skipped allows so many and no more", () => {
    const { extract } = workspace({ a: mixed });
    expect(["2", "1"].map((limit) => extract(["a", "--max-skipped", limit]).status)).toEqual([0, 1]);
  });

  test("--strict stops at the first, even while the pipe stays open", async () => {
    const run = workspace().start(["--strict"]);
    run.child.stdin.write(mixed);
    expect(await run.ended).toBe(1);
    expect(column(run.stdout, "sent_id")).toEqual(["s1"]);
    expect(run.stderr).toMatch(/^-:10: .*--strict\.\n$/);
  });

  test("repeats are summed up, unless --verbose", () => {
    const { extract } = workspace({ a: sentence(0) + sentences(500, badSentence) });
    const lines = extract(["a"]).stderr.trimEnd().split("\n");
    expect(lines).toHaveLength(21);
    expect(lines[20]).toMatch(/^And 480 more like this/);
    expect(extract(["a", "--verbose"]).stderr.match(/^a:\d+: /gm)).toHaveLength(500);
  });

  test("--stats counts them by cause, beside the rest", () => {
    const { extract, read } = workspace({ a: mixed });
    extract(["a", "--stats", "stats.json"]);
    expect(JSON.parse(read("stats.json"))).toMatchObject({
      version: 1,
      files: { read: 1, failed: 0 },
      triples: 2,
      structure: { SVO: 2 },
      status: { asserted: 2 },
      skipped: 2,
      skips: { "head-out-of-range": 2 },
    });
  });
});
