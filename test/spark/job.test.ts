import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { BIN, inProject } from "../support/command.js";
import { badSentence, sentence, sentences, workspace } from "../support/runs.js";

const SETTINGS = {
  "spark.driver.host": "127.0.0.1",
  "spark.driver.bindAddress": "127.0.0.1",
  "spark.ui.enabled": false,
  "spark.task.maxFailures": 1,
  // Several partitions for each file.
  "spark.sql.files.maxPartitionBytes": 16_384,
};

function submit({ path }, ...options) {
  const home = spawnSync("python", ["-c", "import pyspark; print(pyspark.__path__[0])"], { encoding: "utf8" });
  expect(home.status, "pyspark must be installed: see docs/scale.md").toBe(0);
  const settings = Object.entries(SETTINGS).flatMap(([name, value]) => ["--conf", `${name}=${value}`]);
  const job = [inProject("spark/extract.py"), path("in"), path("out"), "--tripla", `'${process.execPath}' '${BIN}'`];
  return spawnSync("spark-submit", ["--master", "local-cluster[2,1,1024]", ...settings, ...job, ...options], {
    cwd: path("."),
    encoding: "utf8",
    maxBuffer: 1 << 30,
    env: {
      ...process.env,
      SPARK_HOME: home.stdout.trim(),
      SPARK_LOCAL_IP: "127.0.0.1",
      SPARK_LOCAL_HOSTNAME: "localhost",
      SPARK_SCALA_VERSION: "2.13",
    },
  });
}

test("the job gives the triples of a direct run, from files that it splits", () => {
  const corpus = readFileSync(inProject("corpora/challenge.conllu"), "utf8");
  const space = workspace({
    "in/a.conllu": corpus,
    "in/b crlf.conllu": corpus.replaceAll("\n", "\r\n"),
    "in/c.conllu.gz": gzipSync(sentences(10)),
    "in/d/no-ids.conllu": sentences(200, (n) => sentence(n, { id: false })),
  });
  const { status, stderr } = submit(space, "--profile", "relational");
  expect(status, stderr).toBe(0);

  const parts = space.list("out").filter((name) => name.startsWith("part-"));
  const texts = parts.map((name) => space.read(`out/${name}`).replaceAll(`file:${space.path(".")}/`, ""));
  expect(texts.join("")).toBe(space.extract(["in", "--profile", "relational", "--no-header"]).stdout);
  for (const file of ["a.conllu", "b crlf.conllu", "no-ids.conllu"]) {
    expect(texts.filter((text) => text.includes(file)).length, file).toBeGreaterThan(1);
  }
});

test("a failing task fails the job", () => {
  const space = workspace({ "in/a.conllu": sentences(200) + badSentence(0) });
  const { status, stdout, stderr } = submit(space);
  expect(status).not.toBe(0);
  expect(stdout + stderr).toContain("exited with 1");
  expect(existsSync(space.path("out/_SUCCESS"))).toBe(false);
});
