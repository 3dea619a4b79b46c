import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { compare, tripla } from "../measure.js";
import { settings } from "../settings.js";
import { atLeast, type Row } from "../table.js";
import { devText, ONE_THREAD, written } from "./parse.js";

// SPACY_PYTHON names a Python that has spaCy and pt_core_news_md.

const SPACY = fileURLToPath(new URL("../programs/spacy-entities.py", import.meta.url));

/** Loading the model is left out. */
function spacySeconds(python: string, path: string): number {
  const env = { ...process.env, ...ONE_THREAD };
  return JSON.parse(execFileSync(python, [SPACY, path, settings.clock], { env, encoding: "utf8" })).seconds;
}

export default async function (): Promise<Row[]> {
  const python = process.env.SPACY_PYTHON;
  const { path, words } = devText();
  const entities = (...args: string[]) => tripla("entities", "--workers", "1", ...args);
  const { neural, rules, relations, first } = await compare({
    neural: entities(path),
    rules: entities("--engine", "rules", path),
    relations: entities("--relations", path),
    first: entities(written("sentence.txt", "Ana Lima nasceu em Faro.\n")),
  });
  const rate = (seconds: number): string => `${Math.round(words / seconds).toLocaleString("en")} words/s`;
  const rows: Row[] = [
    {
      measure: `entities, ${words.toLocaleString("en")} words, one thread, with start-up`,
      value: rate(neural.seconds),
    },
    { measure: "the same with --engine rules", value: rate(rules.seconds) },
    { measure: "the same with --relations", value: rate(relations.seconds) },
    { measure: "time to the first sentence", value: `${first.seconds.toFixed(2)} s` },
    { measure: "peak memory", value: `${neural.peakMegabytes.toFixed(0)} MB` },
  ];
  if (!python) return [...rows, { measure: "against spaCy", value: "skipped: SPACY_PYTHON is not set" }];
  const peer = Math.min(...Array.from({ length: settings.rounds }, () => spacySeconds(python, path)));
  const ours = neural.seconds - first.seconds;
  return [
    ...rows,
    atLeast("speed against spaCy's NER, start-up left out", peer / ours, 2, `${rate(ours)} against ${rate(peer)}`),
  ];
}
