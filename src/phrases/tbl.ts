import { CLUE_NAMES, CLUES, FIRST_LABEL_CLUE, LABEL_OFFSETS, MAX_VALUES, ROW } from "./clues.js";
import { Label } from "./labels.js";
import type { Correction, Engine, RuleModel } from "./model.js";

// A sentence is cut into blocks of 32 words, and the words of a block that share a value of a clue are the bits of one
// int. A rule is then tried on a whole block with a few ANDs, and a hundred rules cost less than reading the words.

const BLOCK = ROW * MAX_VALUES;
/** Ends a rule in a program. */
const END = -1;
/** Is added to an alternative that is not the last of its condition. */
const OR = 1 << 16;

const setOf = (clue: number, value: string): number => clue * MAX_VALUES + CLUES[clue].values.indexOf(value);

/** For each rule: its two labels, the sets of words that its conditions name, and `END`. */
function compile(rules: readonly Correction[]): Int32Array {
  return Int32Array.from(
    rules.flatMap((rule) => {
      const sets = Object.entries(rule.if).flatMap(([name, wanted = []]) =>
        [wanted]
          .flat()
          .map((value, at, all) => setOf(CLUE_NAMES.indexOf(name), value) + (at < all.length - 1 ? OR : 0)),
      );
      return [Label[rule.from], Label[rule.to], ...sets, END];
    }),
  );
}

/** Labels each word by one clue, then applies the corrections in order, each to all its words at once. */
export function ruleEngine({ start, rules }: RuleModel): Engine {
  const program = compile(rules);
  const named = new Set(rules.flatMap((rule) => Object.keys(rule.if).map((name) => CLUE_NAMES.indexOf(name))));
  const used = Int32Array.from(named).filter((clue) => clue < FIRST_LABEL_CLUE);
  const startClue = CLUE_NAMES.indexOf(start.by);
  const firstGuess = Uint8Array.from(CLUES[startClue].values, (value) => {
    if (start.B.includes(value)) return Label.B;
    return start.I.includes(value) ? Label.I : Label.O;
  });
  let sets = new Int32Array(0);
  /** Four ints a block, one for each `Label`, with a block of `None` at both ends. */
  let labelled = new Int32Array(0);
  let hits = new Int32Array(0);

  function shiftLabels(blocks: number): void {
    for (let block = 0; block < blocks; block++) {
      for (let index = 0; index < LABEL_OFFSETS.length; index++) {
        const offset = LABEL_OFFSETS[index];
        for (let label = 0, at = 4 * block + 4; label < 4; label++, at++) {
          sets[block * BLOCK + (FIRST_LABEL_CLUE + index) * MAX_VALUES + label] =
            offset < 0
              ? (labelled[at] << -offset) | (labelled[at - 4] >>> (32 + offset))
              : (labelled[at] >>> offset) | (labelled[at + 4] << (32 - offset));
        }
      }
    }
  }

  function correct(blocks: number): void {
    for (let rule = 0, at = 0; rule < program.length; rule = at + 1) {
      const from = program[rule];
      let any = 0;
      for (let block = 0; block < blocks; block++) {
        let words = labelled[4 * block + 4 + from];
        let either = 0;
        for (at = rule + 2; program[at] !== END; at++) {
          either |= sets[block * BLOCK + (program[at] & (OR - 1))];
          if (program[at] >= OR) continue;
          words &= either;
          either = 0;
        }
        hits[block] = words;
        any |= words;
      }
      if (any === 0) continue;
      for (let block = 0; block < blocks; block++) {
        labelled[4 * block + 4 + from] &= ~hits[block];
        labelled[4 * block + 4 + program[rule + 1]] |= hits[block];
      }
      shiftLabels(blocks);
    }
  }

  return ({ rows, length }, labels) => {
    const blocks = (length >> 5) + 1;
    if (blocks > hits.length) {
      sets = new Int32Array(blocks * BLOCK);
      labelled = new Int32Array(4 * blocks + 8);
      hits = new Int32Array(blocks);
    }
    sets.fill(0, 0, blocks * BLOCK);
    for (let at = 0; at < 4 * blocks + 8; at++) labelled[at] = (at & 3) === Label.None ? -1 : 0;
    for (let word = 1; word <= length; word++) {
      const block = word >> 5;
      const bit = 1 << word;
      for (let index = 0; index < used.length; index++) {
        sets[block * BLOCK + used[index] * MAX_VALUES + rows[word * ROW + used[index]]] |= bit;
      }
      labelled[4 * block + 4 + Label.None] &= ~bit;
      labelled[4 * block + 4 + firstGuess[rows[word * ROW + startClue]]] |= bit;
    }
    shiftLabels(blocks);
    correct(blocks);
    for (let word = 1; word <= length; word++) {
      const at = 4 * (word >> 5) + 4;
      labels[word] = Label.O - 2 * ((labelled[at + Label.B] >>> word) & 1) - ((labelled[at + Label.I] >>> word) & 1);
    }
  };
}
