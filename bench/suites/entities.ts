import { compare, tripla } from "../measure.js";
import { settings } from "../settings.js";
import { python, spacy, WITHOUT_SPACY } from "../spacy.js";
import { atLeast, type Row } from "../table.js";
import { devText, wordRate, written } from "../text.js";

export default async function (): Promise<Row[]> {
  const { path, words } = devText();
  const entities = (...args: string[]) => tripla("entities", "--workers", "1", ...args);
  const { neural, rules, relations, first } = await compare({
    neural: entities(path),
    rules: entities("--engine", "rules", path),
    relations: entities("--relations", path),
    first: entities(written("sentence.txt", "Ana Lima nasceu em Faro.\n")),
  });
  const rate = (seconds: number): string => wordRate(words, seconds);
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
  if (!python) return [...rows, WITHOUT_SPACY];
  const peer = Math.min(...Array.from({ length: settings.rounds }, () => spacy("entities", path).working));
  const ours = neural.seconds - first.seconds;
  return [
    ...rows,
    atLeast("speed against spaCy's NER, start-up left out", peer / ours, 2, `${rate(ours)} against ${rate(peer)}`),
  ];
}
