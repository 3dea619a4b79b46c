import { type Tokenised, tokensAt } from "./excerpt.js";
import { Class, hasLabel, type Label, type Mention, overlay, type Span } from "./mention.js";
import type { Time } from "./times/timeline.js";

function labelOf({ meaning }: Time): Label {
  if (meaning.kind !== "point")
    return { range: Class.Interval, duration: Class.Duration, frequency: Class.Frequency }[meaning.kind];
  const { clock, day, weekday, shift } = meaning.point;
  return clock !== undefined && (day ?? weekday ?? shift) === undefined ? Class.Hour : Class.Date;
}

/** The times of a sentence as mentions. Of two that lie in one token, the first is kept. */
export function timeMentions(tokens: Tokenised, sentence: Span, times: readonly Time[]): Mention[] {
  const base = tokens.starts[sentence.start];
  const mentions: Mention[] = [];
  for (const time of times) {
    const { start, end } = tokensAt(tokens, base + time.start, base + time.end);
    if (start < end && start >= (mentions.at(-1)?.end ?? 0))
      mentions.push({ start, end, labels: [labelOf(time)], time });
  }
  return mentions;
}

const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;
const isTime = (mention: Mention): boolean => hasLabel(mention, Class.Time);
const isDated = ({ time }: Mention): boolean => time?.value != null && time.meaning.kind !== "duration";

/**
 * Gives the times that an engine found in a sentence their values. With `completes`, a date that it missed is added,
 * and one that it cut otherwise or took for a number is replaced.
 */
export function withValues(
  found: readonly Mention[],
  times: readonly Mention[],
  completes: boolean,
): readonly Mention[] {
  if (times.length === 0) return found;
  const valued = new Map<Mention, Mention>();
  const added: Mention[] = [];
  for (const time of times) {
    const met = found.filter((mention) => overlaps(mention, time));
    const [first] = met;
    const isAlone =
      met.length === 1 && times.every((other) => other === time || !overlaps(other, first) || !isDated(other));
    if (isAlone && isTime(first)) valued.set(first, { ...first, time: time.time });
    else if (completes && isDated(time) && met.every((mention) => isTime(mention) || hasLabel(mention, Class.Value)))
      added.push(time);
  }
  return overlay(
    added,
    found.map((mention) => valued.get(mention) ?? mention),
  );
}
