import type { HaremLabel, Relation } from "./document.js";

type Attributes = Readonly<Record<string, string | undefined>>;

/** `CATEG`, `TIPO` and `SUBTIPO` are parallel lists: position i of each makes one label. */
export function labelsIn({ CATEG = "", TIPO = "", SUBTIPO = "" }: Attributes): HaremLabel[] {
  const [categories, types, subtypes] = [CATEG, TIPO, SUBTIPO].map((list) => list.split("|").map((one) => one.trim()));
  return categories.flatMap((category, i) => {
    if (category === "") return [];
    return { category, ...(types[i] && { type: types[i] }), ...(types[i] && subtypes[i] && { subtype: subtypes[i] }) };
  });
}

/** An item of `TIPOREL` is a type, whose target is at its place in `COREL`, or `CATEGORY**type**id**CATEGORY`. */
export function relationsIn({ COREL = "", TIPOREL = "" }: Attributes, fault: (message: string) => void): Relation[] {
  const [targets, items] = [COREL, TIPOREL].map((list) => list.match(/\S+/g) ?? []);
  if (targets.length > items.length) fault(`COREL has ${targets.length} ids, but TIPOREL has ${items.length} types.`);
  return items.flatMap((item, i): Relation | [] => {
    const [sourceCategory, type, target, targetCategory] = item.split("**");
    if (targetCategory !== undefined) return { type, target, sourceCategory, targetCategory };
    if (type === undefined && targets[i] !== undefined) return { type: item, target: targets[i] };
    fault(`The relation "${item}" has no target: give its id in COREL, or write CATEGORY**type**id**CATEGORY.`);
    return [];
  });
}
