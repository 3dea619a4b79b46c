import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { GIVEN_NAME } from "../../src/entities/gazetteer/build.js";
import { type ListedName, readNameList } from "../../src/entities/gazetteer/list.js";
import { Class } from "../../src/entities/mention.js";

/** How many mentions in Wikipedia each kind of listed place stands for. */
const WEIGHT = { state: 500, portuguese: 50, brazilian: 1 };
/** Rarer census names are mostly misspellings and ordinary words. */
const FEWEST_BEARERS = 300;

/** The lists of `data/entities/gazetteers`, each with its own columns, as one list. */
export function readNameLists(folder: string): ListedName[] {
  const table = (name: string): Record<string, string>[] =>
    parse(readFileSync(join(folder, name)), { columns: true, bom: true });
  const place = (name: string, count: number, within?: string): ListedName => ({
    name,
    label: Class.Division,
    count,
    within,
  });
  const given = (name: string): ListedName => ({ name, label: GIVEN_NAME, count: 1 });
  const states = table("states-br.csv");
  const stateOf = new Map(states.map((state) => [state.codigo_uf, state.nome]));
  const towns = table("municipalities-br.csv");
  const bearers = ({ Nome: _, ...decades }: Record<string, string>): number =>
    Object.values(decades).reduce((sum, n) => sum + Number(n), 0);
  const wikipedia = readFileSync(join(folder, "wikipedia-names.tsv"), "utf8").replace(/^[^\p{L}\p{N}]*\t.*\n/gmu, "");
  return [
    ...states.flatMap(({ nome, uf }) => [
      place(nome, WEIGHT.state, "Brasil"),
      { ...place(uf, WEIGHT.brazilian), sameAs: nome },
    ]),
    ...towns
      .filter((town) => town.capital === "1")
      .map((town) => place(town.nome, WEIGHT.state, stateOf.get(town.codigo_uf))),
    ...table("districts-pt.csv").map((district) => place(district.nome_distrito, WEIGHT.state, "Portugal")),
    ...table("municipalities-pt.csv").map((town) => place(town.nome_concelho, WEIGHT.portuguese, "Portugal")),
    ...towns.map((town) => place(town.nome, WEIGHT.brazilian, stateOf.get(town.codigo_uf))),
    ...readNameList(wikipedia),
    ...table("first-names-br.csv")
      .filter((row) => bearers(row) >= FEWEST_BEARERS)
      .map((row) => given(row.Nome)),
    ...table("first-names-pt.csv").map((row) => given(row.nome)),
  ];
}
