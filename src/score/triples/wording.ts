/** Words of a BenchIE slot that are kept or left out together. */
export interface Unit {
  readonly text: string;
  readonly optional: boolean;
}

/** "[the] Minister [of Australia]" has three units. A bracket with no partner takes its token with it. */
export function unitsOf(pattern: string): Unit[] {
  const tokens = pattern.split(" ");
  const lastClosing = tokens.findLastIndex((token) => token.includes("]"));
  const units: Unit[] = [];
  for (let at = 0; at < tokens.length; at++) {
    if (!tokens[at].includes("[")) {
      if (!tokens[at].includes("]")) units.push({ text: tokens[at], optional: false });
    } else if (at <= lastClosing) {
      const start = at;
      while (!tokens[at].includes("]")) at++;
      const words = tokens.slice(start, at + 1).join(" ");
      units.push({ text: words.replace(/[[\]]/g, ""), optional: true });
    }
  }
  return units;
}

export const inFull = (pattern: string): string =>
  unitsOf(pattern)
    .map((unit) => unit.text)
    .join(" ");

/** Follows every offset of `slot` that the units so far can reach, so n optional units cost n steps, not 2^n. */
export function fits(units: readonly Unit[], slot: string): boolean {
  const spaced = slot === "" ? "" : `${slot} `;
  let offsets = [0];
  for (const { text, optional } of units) {
    const after = offsets
      .filter((offset) => spaced.startsWith(text, offset) && spaced[offset + text.length] === " ")
      .map((offset) => offset + text.length + 1);
    offsets = optional ? [...new Set([...offsets, ...after])] : after;
    if (offsets.length === 0) return false;
  }
  return offsets.includes(spaced.length);
}
