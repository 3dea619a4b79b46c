import { type PlainUnit, padded, plainLength } from "./calendar.js";
import type { Length, Point, Relation } from "./expression.js";
import type { Time } from "./timeline.js";

/** The attributes of Second HAREM's TEMPO track, in the order in which its collection has them. */
export interface TempoAttributes {
  readonly TEMPO_REF?: "ABSOLUTO" | "ENUNCIACAO" | "TEXTUAL";
  readonly SENTIDO?: "ANTERIOR" | "SIMULT" | "POSTERIOR";
  readonly VAL_DELTA?: string;
  readonly VAL_NORM?: string;
}

const FIELDS: readonly (readonly [PlainUnit, string])[] = [
  ["year", "A"],
  ["month", "M"],
  ["week", "S"],
  ["day", "D"],
  ["hour", "H"],
  ["minute", "M"],
  ["second", "S"],
];
const DIRECTIONS = ["ANTERIOR", "SIMULT", "POSTERIOR"] as const;
const LIMITS: Readonly<Partial<Record<Relation, string>>> = { since: "P", after: "P", until: "A", before: "A" };

/** `A0M0S0D1H0M0S0` is one day. */
function delta({ unit, amount }: Length): string {
  if (amount === null) return "";
  const [plain, total] = plainLength(unit, amount);
  return FIELDS.map(([field, letter]) => letter + (field === plain ? Math.round(total) : 0)).join("");
}

/** `+19900424T1500E--LM-`: era, date, hour, season and limit, with dashes for what the words do not give. */
function norm({ year, month, day, clock, months }: Point, relation: Relation | null): string {
  if ((year ?? month ?? day ?? clock) === undefined) return "";
  const field = (value: number | undefined, width: number): string =>
    value === undefined ? "-".repeat(width) : padded(value, width);
  const isBeforeEra = year !== undefined && year <= 0;
  const date =
    field(isBeforeEra ? 1 - year : year, 4) + field(months === undefined ? month : undefined, 2) + field(day, 2);
  const hour = clock === undefined ? "----" : padded(Math.floor(clock / 60)) + padded(clock % 60);
  return `${isBeforeEra ? "-" : "+"}${date}T${hour}E--LM${(relation && LIMITS[relation]) ?? "-"}`;
}

/**
 * Ranges and frequencies have no attributes. A value that the words do not give is empty, as in the collection.
 * HAREM marks the hour of "ontem às 15h" apart from its day: `ofHour` asks for that part.
 */
export function tempoAttributes({ meaning, relation, direction }: Time, ofHour = false): TempoAttributes {
  if (meaning.kind === "range" || meaning.kind === "frequency") return {};
  const relative = (origin: string, distance: string): TempoAttributes => ({
    TEMPO_REF: origin === "text" || origin === "event" ? "TEXTUAL" : "ENUNCIACAO",
    ...(direction !== null && { SENTIDO: DIRECTIONS[direction + 1] }),
    VAL_DELTA: distance,
  });
  if (meaning.kind === "duration")
    return meaning.side ? relative(meaning.side.origin, delta(meaning.length)) : { VAL_NORM: delta(meaning.length) };
  const { point } = meaning;
  const { year, shortYear, month, day, clock, shift, side, season } = point;
  if (ofHour) return { VAL_NORM: norm({ clock }, relation) };
  if (shift !== undefined) return relative(shift.origin, delta(shift));
  if ((year ?? shortYear ?? month ?? day) !== undefined || (season && side === undefined))
    return { TEMPO_REF: "ABSOLUTO", VAL_NORM: norm(point, relation) };
  return clock !== undefined && point.weekday === undefined
    ? { VAL_NORM: norm(point, relation) }
    : relative(side?.origin ?? "document", "");
}
