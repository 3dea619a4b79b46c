import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { BIN, inProject, tripla } from "../support/command.js";
import { badSentence, sentence, sentences, workspace } from "../support/runs.js";

const SETTINGS = {
  "spark.driver.host": "127.0.0.1",
  "spark.driver.bindAddress": "127.0.0.1",
  "spark.ui.enabled": false,
  "spark.task.maxFailures": 1,
  // Several partitions for each file.
  "spark.sql.files.maxPartitionBytes": 16_384,
};

function submit(script, { path }, ...options) {
  const home = spawnSync("python", ["-c", "import pyspark; print(pyspark.__path__[0])"], { encoding: "utf8" });
  expect(home.status, "pyspark must be installed: see docs/scale.md").toBe(0);
  const settings = Object.entries(SETTINGS).flatMap(([name, value]) => ["--conf", `${name}=${value}`]);
  const job = [inProject(`spark/${script}`), path("in"), path("out"), "--tripla", `'${process.execPath}' '${BIN}'`];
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

const withPaths = (space, text) => text.replaceAll(`file:${space.path(".")}/`, "");

const partsOf = (space) =>
  space
    .list("out")
    .filter((name) => name.startsWith("part-"))
    .map((name) => withPaths(space, space.read(`out/${name}`)));

test("the job gives the triples of a direct run, from files that it splits", () => {
  const corpus = readFileSync(inProject("corpora/challenge.conllu"), "utf8");
  const space = workspace({
    "in/_hidden.conllu": sentences(200),
    "in/a.conllu": corpus,
    "in/b[1].conllu.gz": gzipSync(sentences(3)),
    "in/b crlf.conllu": corpus.replaceAll("\n", "\r\n"),
    "in/c.conllu.gz": gzipSync(sentences(10)),
    "in/d/no-ids.conllu": sentences(200, (n) => sentence(n, { id: false })),
    "in/d-documents.conllu": sentences(
      200,
      (n) => (n % 7 === 1 ? `# newdoc id = d${n}\n` : "") + sentence(n, { id: false }),
    ),
    "in/palavras.conll": sentences(200, (n) => `<s id="p${n}">\n\n${sentence(n).replace(/^#.*\n|\n$/g, "")}</s>\n\n`),
  });
  const { status, stderr } = submit("extract.py", space, "--format", "jsonl");
  expect(status, stderr).toBe(0);

  const texts = partsOf(space);
  expect(texts.join("")).toBe(space.extract(["in", "--format", "jsonl"]).stdout);
  for (const file of [
    "_hidden.conllu",
    "a.conllu",
    "b crlf.conllu",
    "no-ids.conllu",
    "documents.conllu",
    "palavras.conll",
  ]) {
    expect(texts.filter((text) => text.includes(file)).length, file).toBeGreaterThan(1);
  }
});

test("a failing task fails the job", () => {
  const space = workspace({ "in/a.conllu": sentences(200) + badSentence(0) });
  const { status, stdout, stderr } = submit("extract.py", space);
  expect(status).not.toBe(0);
  expect(stdout + stderr).toContain("exited with 1");
  expect(existsSync(space.path("out/_SUCCESS"))).toBe(false);
});

const NEWS = Array.from({ length: 60 }, (_, i) => {
  const record = { text: `Marta Reis fundou a Lumarte em ${1900 + i}. Ela vive em Faro.`, padding: "x".repeat(500) };
  return `${JSON.stringify(i % 2 ? { id: `n${i}`, ...record } : record)}\n`;
}).join("");

test("documents give the triples of a direct run, with the same ids and positions", () => {
  const space = workspace({
    "in/a.txt": "\uFEFFRui Lopes comprou\r\numa casa.\r\n",
    "in/b.md": "# Notas\n\nAna **vendeu** o barco.\n",
    "in/c.html.gz": gzipSync("<p>Rui <b>leu</b> o livro.</p>"),
    "in/d.csv": 'id,text\nc1,"Ana escreveu\n\numa carta. Rui leu a carta."\n',
    "in/news.jsonl": NEWS,
  });
  const { status, stderr } = submit("extract.py", space, "--format", "jsonl");
  expect(status, stderr).toBe(0);
  const triples = (text) => text.replace(/"sent_id":"[^"]*",/g, "").split("\n");
  const texts = partsOf(space);
  expect(triples(texts.join(""))).toEqual(triples(space.extract(["in", "--format", "jsonl"]).stdout));
  expect(texts.filter((text) => text.includes("news.jsonl")).length).toBeGreaterThan(1);
});

test("the graph is that of a direct run", () => {
  const space = workspace({ "in/news.jsonl": NEWS });
  const { status, stderr } = submit("graph.py", space, "--format", "json");
  expect(status, stderr).toBe(0);
  const direct = JSON.parse(tripla(["graph", "in", "--format", "json"], { cwd: space.path(".") }).stdout);
  expect(direct.edges.length).toBeGreaterThan(0);
  expect(JSON.parse(withPaths(space, space.read("out")))).toEqual(direct);
});
