import type { Entity } from "../../entities/entities.js";

/** An entity within an argument of a triple. `start` and `end` index the sentence. */
export interface ArgumentEntity extends Omit<Entity, "id" | "alternatives" | "relations"> {
  /** Whether the argument stands for this entity ("a cantora Mariza"), and does not just mention it ("o pai de Mariza"). */
  readonly main: boolean;
  /** The fullest name of the same thing in the document: "José Saramago" for "Saramago". */
  readonly name: string;
}

export interface ArgumentEntities {
  readonly arg1: readonly ArgumentEntity[];
  readonly arg2: readonly ArgumentEntity[];
}

export const ENTITY_COLUMNS = ["arg1_class", "arg2_class", "arg1_entities", "arg2_entities"];

export const mainEntity = (entities: readonly ArgumentEntity[] = []): ArgumentEntity | undefined =>
  entities.find(({ main }) => main);

/** The cells of `ENTITY_COLUMNS`: the category of each argument, then its entities as `Ana Lima=PESSOA|Faro=LOCAL`. */
export function entityCells(entities: ArgumentEntities | undefined): string[] {
  const slots = [entities?.arg1 ?? [], entities?.arg2 ?? []];
  return [
    ...slots.map((slot) => mainEntity(slot)?.category ?? ""),
    ...slots.map((slot) => slot.map(({ text, category }) => `${text.replace(/\s/g, " ")}=${category}`).join("|")),
  ];
}
