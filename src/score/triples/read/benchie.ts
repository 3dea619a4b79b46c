import { isBlank } from "../../source.js";
import { cleanSlot, type Row, type Slots } from "../tuple.js";
import { inFull } from "../wording.js";
import type { Layout, Reading } from "./reading.js";

const SENTENCE = /^sent_id:\s*(\S+)\s+(.*)$/;
const CLUSTER = /^\S+?\s*-->\s*Cluster \d+:$/;

function* readFacts({ lines, skip }: Reading): Generator<Row> {
  let sentence: Row | undefined;
  let wordings: Slots[] | undefined;
  let firstLine = 0;
  function* fact(): Generator<Row> {
    if (!wordings?.length) return;
    const [arg1, rel, arg2] = wordings[0].map(inFull);
    yield { ...sentence, wordings, tuple: { rel, args: [arg1, arg2], confidence: 1, line: firstLine } };
  }
  for (const { number, text: raw } of lines) {
    if (isBlank(raw)) continue;
    const text = raw.trim();
    const start = SENTENCE.exec(text);
    const slots = text.split("-->").map((slot) => cleanSlot(slot.trim()));
    if (start) {
      yield* fact();
      wordings = undefined;
      sentence = { id: start[1], text: start[2] };
      yield sentence;
    } else if (sentence && CLUSTER.test(text)) {
      yield* fact();
      wordings = [];
      firstLine = number + 1;
    } else if (slots.length !== 3) {
      skip(number, "bad-row", 'Expected "sent_id:N", "N--> Cluster K:" or "arg1 --> relation --> arg2".');
    } else if (wordings) wordings.push([slots[0], slots[1], slots[2]]);
    else skip(number, "bad-row", 'The pattern belongs to no fact. Put a line "N--> Cluster K:" before it.');
  }
  yield* fact();
}

/** BenchIE's gold: sentences, each with facts, each with all its acceptable wordings. */
export const benchieGold: Layout = (reading) =>
  reading.head.some(({ text }) => SENTENCE.test(text.trim())) ? readFacts(reading) : undefined;
