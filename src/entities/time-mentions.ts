import { type Tokenised, tokensAt } from "./excerpt.js";
import { Class, hasLabel, isTime, type Label, type Mention, overlay, type Span } from "./mention.js";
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
const isDated = ({ time }: Mention): boolean => time?.value != null && time.meaning.kind !== "duration";

/** The meaning of one of the pieces into which a time is cut. The two pieces of a range get its ends. */
export function pieceOf(time: Time, piece: number, pieces: number): Time {
  const ends = time.value?.split("/") ?? [];
  if (ends.length < 2 || pieces === 1) return time;
  return { ...time, value: pieces === 2 ? ends[piece] : null };
}

/** Two dates that an engine took for one interval: "entre 1887 a 1930". */
function joined(first: Time, last: Time): Time {
  const [from, to] = [first, last].map(({ value }) => value ?? "");
  if (first.meaning.kind !== "point" || last.meaning.kind !== "point") return first;
  const meaning = { kind: "range", point: first.meaning.point, to: last.meaning.point } as const;
  return {
    ...first,
    meaning,
    value: from !== "" && from < to && !`${from}${to}`.includes("/") ? `${from}/${to}` : null,
  };
}

/**
 * Gives the times that an engine found in a sentence their values. With `completes`, a date that it missed or took for a
 * number is added.
 */
export function withValues(
  found: readonly Mention[],
  times: readonly Mention[],
  completes: boolean,
): readonly Mention[] {
  if (times.length === 0) return found;
  const meanings = new Map<Mention, Time>();
  const added: Mention[] = [];
  for (const mention of times) {
    const met = found.filter((other) => overlaps(other, mention));
    const pieces = met.filter(isTime);
    for (const [i, piece] of pieces.entries()) {
      const [known, time] = [meanings.get(piece), pieceOf(mention.time as Time, i, pieces.length)];
      if (known !== undefined && hasLabel(piece, Class.Interval)) meanings.set(piece, joined(known, time));
      else if (known?.value == null || (isDated(mention) && known.meaning.kind === "duration"))
        meanings.set(piece, time);
    }
    if (completes && isDated(mention) && met.every((other) => hasLabel(other, Class.Value))) added.push(mention);
  }
  const valued = found.map((mention) =>
    meanings.has(mention) ? { ...mention, time: meanings.get(mention) } : mention,
  );
  return overlay(added, valued);
}

/** A parser's names of a sentence with its times. A name wins, unless it lies within a date: "in [January]". */
export function withTimes(names: readonly Mention[], times: readonly Mention[]): Mention[] {
  const isInDate = (name: Mention): boolean =>
    times.some((time) => isDated(time) && time.start <= name.start && name.end <= time.end);
  return overlay(
    names.filter((name) => !isInDate(name)),
    times,
  );
}
