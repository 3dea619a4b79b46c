/** One line of a suite's results. */
export interface Row {
  readonly measure: string;
  readonly value: string;
  readonly target?: string;
  readonly met?: boolean;
}

export const atLeast = (measure: string, ratio: number, target: number, detail: string): Row => ({
  measure,
  value: `${ratio.toFixed(2)}× (${detail})`,
  target: `${target}× or more`,
  met: ratio >= target,
});

export const atMost = (measure: string, ratio: number, target: number, detail: string): Row => ({
  measure,
  value: `${ratio.toFixed(2)}× (${detail})`,
  target: `${target}× or less`,
  met: ratio <= target,
});

export function markdown(rows: readonly Row[]): string {
  const lines = rows.map(({ measure, value, target = "", met }) => {
    const verdict = met === undefined ? "" : met ? "yes" : "**no**";
    return `| ${measure} | ${value} | ${target} | ${verdict} |`;
  });
  return ["| Measure | Result | Target | Met |", "|---|---|---|---|", ...lines].join("\n");
}
