import patterns from "../../base/generated/entities.json" with { type: "json" };
import { Class } from "../mention.js";
import { either, listed, optional, type Pattern, sequence } from "./pattern.js";
import { approximately, digits, numeric, of, ordinal, type PatternRule, spelledNumber } from "./times.js";

const lists = patterns.times;

const escaped = (entries: readonly string[]): string =>
  entries.map((entry) => entry.replace(/[$.]/g, "\\$&")).join("|");
/** "100km", "20€" */
const joinedTo = (units: readonly string[]) => numeric(new RegExp(`^[-−+]?[\\d.,]+(${escaped(units)})$`));

const multiplier = listed(lists.multipliers);
const thousands = optional(numeric(/^\d{3}(,\d+)?$/));
const number = sequence(digits, thousands, thousands, optional(multiplier), optional(multiplier));
const spelled = sequence(either(spelledNumber, sequence(listed(lists.one), multiplier)), optional(multiplier));
const hedge = optional(either(approximately, listed(lists.upTo)));
const range = optional(listed(lists.from), number, listed(lists.to));
const currency = listed(lists.currencies);
const measure = sequence(optional(of), listed(lists.measures), optional(listed(lists.measureTails)));

/** What turns a count into an amount. */
export const UNIT: Pattern = either(
  listed(lists.measures, lists.currencies, lists.currencySigns, lists.units),
  joinedTo([...lists.measures, ...lists.currencies]),
);

/** A value takes in its hedge ("mais de") and its unit, but not the thing counted. */
export const VALUE_RULES: readonly PatternRule[] = [
  // "R$ 3 milhões", "cerca de 20 mil euros"
  { label: Class.Money, pattern: sequence(hedge, listed(lists.currencySigns), number) },
  { label: Class.Money, pattern: sequence(hedge, range, either(number, spelled), optional(of), currency) },
  { label: Class.Money, pattern: sequence(hedge, either(joinedTo(lists.currencies), numeric(/^[\d.]+\$\d\d$/))) },
  // "12,5%", "entre 3 e 4 km", "43 anos"
  {
    label: Class.Quantity,
    pattern: sequence(hedge, range, either(sequence(number, measure), joinedTo(lists.measures))),
  },
  { label: Class.Quantity, pattern: sequence(hedge, range, number, listed(lists.years)) },
  { label: Class.Quantity, pattern: sequence(hedge, spelled, measure) },
  // "2-1", "3.º"
  {
    label: Class.Rank,
    pattern: either(
      numeric(/^\d\d?[-x]\d\d?$/),
      sequence(numeric(/^\d$/), listed(["-", "x"]), numeric(/^\d$/)),
      ordinal,
    ),
  },
  // "mais de 700"
  { label: Class.Quantity, pattern: sequence(hedge, number) },
];
