import patterns from "../../base/generated/entities.json" with { type: "json" };
import { Class, type Label } from "../mention.js";
import { Shape } from "../word.js";
import { either, listed, notBefore, optional, type Pattern, sequence, word } from "./pattern.js";

export interface PatternRule {
  readonly label: Label;
  readonly pattern: Pattern;
}

const lists = patterns.times;

/** A token that starts with a digit and has this form. */
export const numeric = (form: RegExp): Pattern =>
  word(({ shape, lower }) => (shape === Shape.Number || shape === Shape.Numeric) && form.test(lower));

export const digits = word(({ shape }) => shape === Shape.Number);
export const approximately = listed(lists.approximators);
export const of = listed(lists.of);
export const ordinal = either(numeric(/^\d+\.?[ºª°]$/), sequence(digits, listed(["º", "ª", ".º", ".ª"])));
const numberWord = listed(lists.numberWords);
export const spelledNumber = sequence(numberWord, optional(listed(lists.and), either(numberWord, listed(lists.one))));
const count = either(digits, spelledNumber);
const dash = listed(["-", "–", "—", "/", "--"]);
const comma = listed([","]);

const era = listed(lists.eras);
const counted = listed(lists.measures, lists.currencies, lists.multipliers, lists.units);
const year = either(sequence(numeric(/^(1\d|20)\d\d$/), notBefore(counted)), sequence(digits, era));
const yearRange = numeric(/^(1\d|20)\d\d[-–/](1\d|20)?\d\d$/);
const dayNumber = either(numeric(/^(0?[1-9]|[12]\d|3[01])$/), numeric(/^1\.?[º°]$/));
const month = listed(lists.months);
const anyMonth = listed(lists.months, lists.shortMonths);
const ofYear = sequence(optional(either(of, dash)), year);
const dayAndMonth = either(
  sequence(either(dayNumber, spelledNumber), optional(of), month, optional(ofYear)),
  sequence(dayNumber, optional(either(of, dash)), anyMonth, ofYear),
);
const numericDate = either(
  numeric(/^(\d\d?([./-])(\d\d?|\p{L}{3,9})\2(\d\d|\d{4})|\d{4}([./-])\d\d?\5\d\d?)$/u),
  sequence(dayNumber, dash, dayNumber, dash, digits),
);
const numberedDay = sequence(listed(lists.day), either(dayAndMonth, dayNumber, numericDate));
const weekday = sequence(listed(lists.weekdays), optional(optional(comma), either(numberedDay, dayAndMonth)));
const roman = word(({ text }) => /^[IVX]+$/i.test(text));
const century = sequence(listed(lists.century), either(roman, digits), optional(era));
const decade = sequence(listed(lists.decade), either(numeric(/^(1\d|20)?\d0$/), numberWord), notBefore(counted));
const adverb = listed(lists.adverbs);
const demonstrative = listed(lists.demonstratives);
const article = listed(lists.articles);
const before = listed(lists.placedBefore);
const after = listed(lists.placedAfter);
const unit = listed(lists.units);
const dayPart = listed(lists.dayParts);
const season = listed(lists.seasons);
const period = listed(lists.periods);
const stretch = listed(lists.units, lists.dayParts, lists.seasons, lists.periods, lists.weekdays, lists.months);

/** "3 de Maio de 1990", "século XV", "ano de 1500": a date that needs no other word to be one. */
const calendarDate = either(
  dayAndMonth,
  sequence(month, ofYear),
  numericDate,
  numberedDay,
  weekday,
  century,
  decade,
  sequence(listed(lists.year), optional(of), year),
);
/** "ano passado", "últimos três meses" */
const relativeDate = either(
  sequence(before, optional(count), stretch, optional(after)),
  sequence(stretch, after),
  sequence(before, listed(lists.shortWeekdays)),
);
const simpleDate = either(calendarDate, relativeDate, year, month);
const ofDate = either(sequence(of, either(simpleDate, adverb)), sequence(demonstrative, optional(before), stretch));
/** "fim da tarde de ontem", "meados de 1990", "verão de 2003" */
const partOfDate = either(
  sequence(listed(lists.portions), either(ofDate, sequence(of, stretch, optional(ofDate)))),
  sequence(either(dayPart, season, relativeDate, month, dayAndMonth), ofDate),
  sequence(listed(lists.units), of, month, optional(ofYear)),
);
const preposition = sequence(listed(lists.prepositions), optional(article));

const amount = either(count, listed(lists.one, lists.vagueCounts));
/** "cerca de dois anos e meio" */
const length = sequence(optional(approximately), amount, unit, optional(listed(lists.half)));
const vagueLength = either(length, sequence(listed(lists.vagueCounts), period));

const clockFace = numeric(/^([01]?\d|2[0-4])(h([0-5]\d(m|min)?)?|:[0-5]\d(:[0-5]\d)?h?)$/);
const ofDayPart = sequence(of, dayPart);
const hours = sequence(
  count,
  listed(lists.hours),
  optional(optional(listed(lists.and)), count, optional(listed(lists.minutes))),
);
const clock = sequence(either(clockFace, listed(lists.noon)), optional(listed(lists.hours)), optional(ofDayPart));
const bound = either(simpleDate, clock);

/** The words that name a date or an hour, with no preposition and no "dia". */
export const NAMED_TIME: Pattern = either(
  dayAndMonth,
  sequence(dayNumber, of, month, comma, year),
  sequence(anyMonth, ofYear),
  sequence(optional(dayNumber, of), month, of, numeric(/^[3-9]\d$/)),
  month,
  numericDate,
  century,
  decade,
  year,
  sequence(year, dash, year),
  yearRange,
  sequence(either(clockFace, listed(lists.noon)), optional(listed(lists.hours))),
  hours,
  sequence(dayNumber, notBefore(counted)),
);

/** Second HAREM's times take in their preposition. The longest match wins, and the first on a tie. */
export const TIME_RULES: readonly PatternRule[] = [
  // "de 12 a 16 de Maio", "entre 1914 e 1918"
  { label: Class.Interval, pattern: sequence(listed(lists.from), bound, listed(lists.to), bound) },
  { label: Class.Interval, pattern: sequence(listed(lists.from), dayNumber, listed(lists.to), dayAndMonth) },
  // "1914-1918", "2005/06"
  {
    label: Class.Interval,
    pattern: sequence(optional(preposition), either(yearRange, sequence(year, dash, year))),
  },
  // "às 17h30", "às cinco horas da manhã"
  { label: Class.Hour, pattern: sequence(optional(listed(lists.at)), clock) },
  {
    label: Class.Hour,
    pattern: sequence(listed(lists.at), either(sequence(hours, optional(ofDayPart)), sequence(count, ofDayPart))),
  },
  // "todos os dias", "duas vezes por ano"
  { label: Class.Frequency, pattern: listed(lists.frequencies) },
  {
    label: Class.Frequency,
    pattern: sequence(
      optional(count, listed(lists.occasions)),
      listed(lists.every),
      listed(lists.units, lists.dayParts, lists.recurringDays),
    ),
  },
  { label: Class.Frequency, pattern: sequence(listed(lists.at, lists.prepositions), listed(lists.recurringDays)) },
  // "em 1990", "no fim do ano passado"
  { label: Class.Date, pattern: sequence(preposition, either(simpleDate, partOfDate)) },
  { label: Class.Date, pattern: either(calendarDate, year) },
  // "nesse ano", "ontem à noite"
  { label: Class.Date, pattern: sequence(demonstrative, either(stretch, relativeDate, partOfDate, weekday)) },
  {
    label: Class.Date,
    pattern: sequence(optional(listed(lists.beforeAdverbs)), adverb, optional(preposition, dayPart)),
  },
  { label: Class.Date, pattern: listed(lists.fixedDates) },
  // "há dois anos", "três dias depois"
  {
    label: Class.Date,
    pattern: sequence(listed(lists.ago), either(vagueLength, unit), optional(listed(lists.offsets))),
  },
  { label: Class.Date, pattern: sequence(either(vagueLength, unit), listed(lists.offsets)) },
  // "durante três anos", "dois meses". A number of years in digits is more often an age, which is a value.
  { label: Class.Duration, pattern: sequence(listed(lists.lasting), either(vagueLength, unit)) },
  {
    label: Class.Duration,
    pattern: sequence(
      notBefore(sequence(optional(approximately), digits, listed(lists.years))),
      optional(of),
      optional(approximately),
      count,
      unit,
      optional(listed(lists.half)),
    ),
  },
  // "à noite", "no Inverno"
  { label: Class.GenericTime, pattern: sequence(preposition, either(dayPart, season)) },
];
