/** Learns a value from lists of clues, most general first. It answers by the longest start of a list that it has seen enough. */
export class Votes {
  private readonly counts = new Map<string, Map<string, number>>();

  add(clues: readonly string[], value: string): void {
    for (let length = 1; length <= clues.length; length++) {
      const key = clues.slice(0, length).join("\t");
      const counts = this.counts.get(key) ?? new Map<string, number>();
      this.counts.set(key, counts.set(value, (counts.get(value) ?? 0) + 1));
    }
  }

  get(clues: readonly string[]): string | undefined {
    // Each level's answer is worth a vote and a half at the next, so that one odd example does not overturn it.
    let best: string | undefined;
    for (let length = 1; length <= clues.length; length++) {
      const counts = this.counts.get(clues.slice(0, length).join("\t"));
      if (!counts) break;
      let most = best === undefined ? 0 : (counts.get(best) ?? 0) + 1.5;
      for (const [value, count] of counts) if (count > most) [best, most] = [value, count];
    }
    return best;
  }
}
