import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { small: { type: "boolean" }, cpu: { type: "boolean" }, rounds: { type: "string", default: "3" } },
});

export const settings = {
  /** None means all. */
  suites: positionals,
  /** The share of each input's full size. `--small` checks that a suite works; its ratios are mostly start-up. */
  scale: values.small ? 0.1 : 1,
  /** `--cpu` times by CPU, which a busy machine disturbs less. It cannot show what workers gain. */
  clock: values.cpu ? "cpu" : "wall",
  /** Each figure is the best of this many runs. */
  rounds: Number(values.rounds),
} as const;
