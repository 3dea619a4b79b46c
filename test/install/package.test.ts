import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { afterAll, beforeAll, expect, test } from "vitest";
import { inProject } from "../support/command.js";
import { npm, run } from "../support/npm.js";
import { column, sentence, sentences, workspace } from "../support/runs.js";

const QUICK = ["--prefer-offline", "--no-audit", "--no-fund"];

/** A repository of the working tree's files, since packing builds afresh and other tests are running `dist/`. */
let repository = "";
let tarball = "";
let packed = { filename: "", unpackedSize: 0, files: [] };

beforeAll(() => {
  repository = mkdtempSync(join(tmpdir(), "tripla-"));
  const files = run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], inProject()).split("\0");
  for (const file of files) if (file && existsSync(inProject(file))) cpSync(inProject(file), join(repository, file));
  run("git", ["init"], repository);
  run("git", ["add", "."], repository);
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"];
  run("git", [...identity, "commit", "--no-verify", "-m", "Snapshot"], repository);
  symlinkSync(inProject("node_modules"), join(repository, "node_modules"), "junction");
  const report = npm(["pack", "--json", "--silent", "--foreground-scripts=false"], repository);
  [packed] = JSON.parse(report.slice(report.search(/^\[/m)));
  tarball = join(repository, packed.filename);
}, 300_000);

afterAll(() => rmSync(repository, { recursive: true, force: true }));

test("the package holds only what users need, in under 45 MB", () => {
  const needed = /^(bin|dist|models|patterns|schema|spark)\/|^(package\.json|LICENSE|README\.md)$/;
  const paths = packed.files.map(({ path }) => path);
  expect(paths).toContain("models/parser-pt.safetensors");
  expect(paths.filter((path) => !needed.test(path) || /^dist\/types\/app\//.test(path))).toEqual([]);
  expect(packed.unpackedSize).toBeLessThan(45e6);
});

test("publint finds nothing to say", async () => {
  const { messages, pkg } = await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer } });
  expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
});

test.each([
  ["its tarball", () => tarball],
  ["a git URL", () => `git+${pathToFileURL(repository)}`],
])("installed from %s, it extracts with workers and as a library", { timeout: 300_000 }, (_, source) => {
  const { path, read } = workspace({
    "package.json": '{ "type": "module" }',
    "a.conllu": sentences(80_000),
    "consumer.ts": readFileSync(inProject("test/install/consumer.ts"), "utf8"),
    "use.js": `import { extract } from "tripla"; console.log(extract(${JSON.stringify(sentence(7))})[0].arg2);`,
  });
  npm(["install", ...QUICK, source()], path("."));
  const args = ["exec", "--no", "--", "tripla", "extract", "a.conllu", "--workers", "2", "--stats", "stats.json"];
  expect(column(npm(args, path(".")), "rel")).toHaveLength(80_000);
  expect(JSON.parse(read("stats.json")).worker_jobs).toBeGreaterThan(0);
  expect(run(process.execPath, ["use.js"], path("."))).toBe("7 pães\n");
  const strictly = "--noEmit --strict --target es2023 --lib es2023,dom --ignoreConfig consumer.ts".split(" ");
  for (const modules of ["--module nodenext", "--module preserve --moduleResolution bundler"]) {
    const tsc = [inProject("node_modules/typescript/bin/tsc"), ...strictly, ...modules.split(" ")];
    expect(run(process.execPath, tsc, path("."))).toBe("");
  }
});
