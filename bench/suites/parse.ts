import { against, type Cost, measure, tripla } from "../measure.js";
import { settings } from "../settings.js";
import { python, spacy, WITHOUT_SPACY } from "../spacy.js";
import { atLeast, atMost, type Row } from "../table.js";
import { devText, wordRate, written } from "../text.js";

const fastest = <Item extends Cost>(costs: Item[]): Item => costs.reduce((a, b) => (b.seconds < a.seconds ? b : a));

export default async function (): Promise<Row[]> {
  const { path, words } = devText();
  const sentence = written("sentence.txt", "A fundação doou computadores à escola.\n");
  const runs = [tripla("parse", "--workers", "1", path), tripla("parse", sentence), tripla("parse", path)];
  const ours: Cost[][] = runs.map(() => []);
  const theirs: ReturnType<typeof spacy>[][] = [[], []];
  for (let round = 0; round < settings.rounds; round++) {
    for (const [i, run] of runs.entries()) ours[i].push(await measure(run));
    if (python) for (const [i, input] of [path, sentence].entries()) theirs[i].push(spacy("parse", input));
  }

  const [whole, first, pooled] = ours.map(fastest);
  const rate = (seconds: number): string => wordRate(words, seconds);
  const rows: Row[] = [
    { measure: `parse, ${words.toLocaleString("en")} words, one thread, with start-up`, value: rate(whole.seconds) },
    { measure: "the same with the pool", value: rate(pooled.seconds) },
  ];
  if (!python) return [...rows, WITHOUT_SPACY];
  const [peer, peerFirst] = theirs.map(fastest);
  const parsing = whole.seconds - first.seconds;
  const memory = `${whole.peakMegabytes.toFixed(0)} MB against ${peer.peakMegabytes.toFixed(0)} MB`;
  return [
    ...rows,
    atLeast(
      "speed against spaCy, start-up left out",
      peer.working / parsing,
      2,
      `${rate(parsing)} against ${rate(peer.working)}`,
    ),
    atMost("time to the first sentence", first.seconds / peerFirst.seconds, 0.33, against(first, peerFirst)),
    atMost("peak memory", whole.peakMegabytes / peer.peakMegabytes, 0.5, memory),
  ];
}
