import type { NameClass } from "../syntax/parsed.js";
import type { Time } from "./times/timeline.js";

/** A path in a scheme of classes, from the category down: `LOCAL/HUMANO/PAIS`, or just `DRUG`. */
export type Label = string;

/** Tokens `start` to `end`, end exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** An entity as the engines see it: tokens of an excerpt. */
export interface Mention extends Span {
  /** The best first; several if the entity is vague. */
  readonly labels: readonly Label[];
  /** Other segmentations of the same tokens (HAREM's ALT). */
  readonly readings?: readonly (readonly Mention[])[];
  /** What a time means, if that is known. */
  readonly time?: Time;
}

export function categoryOf(label: Label): string {
  const slash = label.indexOf("/");
  return slash < 0 ? label : label.slice(0, slash);
}

export const isUnder = (label: Label, parent: Label): boolean =>
  label.startsWith(parent) && (label.length === parent.length || label[parent.length] === "/");

export const hasLabel = (mention: Mention, parent: Label): boolean =>
  mention.labels.some((label) => isUnder(label, parent));

export const isTime = (mention: Mention): boolean => hasLabel(mention, Class.Time);

export const byPosition = (a: Span, b: Span): number => a.start - b.start || b.end - a.end;

/** All of `first`, and those of `second` that overlap none of them, in text order. Both come in text order. */
export function overlay<T extends Span>(first: readonly T[], second: readonly T[]): T[] {
  const merged: T[] = [];
  let next = 0;
  for (const span of second) {
    while (next < first.length && first[next].end <= span.start) merged.push(first[next++]);
    if (next === first.length || first[next].start >= span.end) merged.push(span);
  }
  return merged.concat(first.slice(next));
}

/** The labels that rules name. The others appear only in `patterns/entities`. */
export const Class = {
  Person: "PESSOA",
  Individual: "PESSOA/INDIVIDUAL",
  Office: "PESSOA/CARGO",
  Offices: "PESSOA/GRUPOCARGO",
  People: "PESSOA/POVO",
  Member: "PESSOA/MEMBRO",
  Group: "PESSOA/GRUPOMEMBRO",
  Organisation: "ORGANIZACAO",
  Institution: "ORGANIZACAO/INSTITUICAO",
  Company: "ORGANIZACAO/EMPRESA",
  Government: "ORGANIZACAO/ADMINISTRACAO",
  Place: "LOCAL",
  Division: "LOCAL/HUMANO/DIVISAO",
  Country: "LOCAL/HUMANO/PAIS",
  Region: "LOCAL/HUMANO/REGIAO",
  Building: "LOCAL/HUMANO/CONSTRUCAO",
  Street: "LOCAL/HUMANO/RUA",
  Medium: "LOCAL/VIRTUAL",
  Press: "LOCAL/VIRTUAL/COMSOCIAL",
  Event: "ACONTECIMENTO",
  Work: "OBRA",
  Publication: "OBRA/REPRODUZIDA",
  Plan: "OBRA/PLANO",
  Abstraction: "ABSTRACCAO",
  Thing: "COISA",
  Product: "COISA/CLASSE",
  Time: "TEMPO",
  Calendar: "TEMPO/TEMPO_CALEND",
  Date: "TEMPO/TEMPO_CALEND/DATA",
  Hour: "TEMPO/TEMPO_CALEND/HORA",
  Interval: "TEMPO/TEMPO_CALEND/INTERVALO",
  Duration: "TEMPO/DURACAO",
  Frequency: "TEMPO/FREQUENCIA",
  GenericTime: "TEMPO/GENERICO",
  Value: "VALOR",
  Quantity: "VALOR/QUANTIDADE",
  Money: "VALOR/MOEDA",
  Rank: "VALOR/CLASSIFICACAO",
  Other: "OUTRO",
} as const;

/** The category of each class of names that the parsers know. */
export const NAME_CATEGORIES: Readonly<Record<NameClass, Label>> = {
  person: Class.Person,
  place: Class.Place,
  organisation: Class.Organisation,
  other: Class.Other,
};
