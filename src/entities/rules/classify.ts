import { keyOf } from "../excerpt.js";
import { Usage } from "../gazetteer/gazetteer.js";
import { Class, categoryOf, isUnder, type Label, type Span } from "../mention.js";
import { Part, Shape, type WordForm } from "../word.js";
import { isQuoted, isRoman, type Scene, wordAt } from "./scene.js";

export interface ClassRule {
  readonly id: string;
  /** Whether the class is sure enough to be carried to the name's other mentions. */
  readonly clear: boolean;
  readonly find: (scene: Scene, name: Span) => Label | undefined;
}

/** The fullest label where only the category is known. */
const USUAL: Readonly<Record<Label, Label>> = {
  [Class.Person]: Class.Individual,
  [Class.Place]: Class.Division,
  [Class.Organisation]: Class.Institution,
};
export const usualLabel = (label: Label): Label => (Object.hasOwn(USUAL, label) ? USUAL[label] : label);

export const listedLabels = (
  { words, gazetteer }: Pick<Scene, "words" | "gazetteer">,
  { start, end }: Span,
): readonly Label[] => gazetteer.labelsOf(keyOf(words, start, end));

/** The class that a name's first word gives it, after any edition number: "II Congresso". */
export function headLabel(words: readonly WordForm[], { start, end }: Span): Label | undefined {
  const numbered = end - start > 1 && (words[start].shape === Shape.Numeric || isRoman(words[start]));
  return words[numbered ? start + 1 : start].head;
}

/** The class that the nearest trigger word gives a name; the left one on a tie. */
export function triggerLabel(scene: Scene, name: Span): Label | undefined {
  const quote = isQuoted(scene.words, name) ? 1 : 0;
  const [first, second] = [1, 2].map((n) => wordAt(scene, name.start - quote - n));
  const named = (word?: WordForm): Label | undefined =>
    word?.shape === Shape.Lower ? (word.beside ?? word.head) : word?.beside;
  if (first !== undefined && !(first.parts & Part.functionWords) && named(first) !== undefined) return named(first);
  if (first !== undefined && first.parts & Part.of && second?.linked !== undefined) return second.linked;
  const next = wordAt(scene, name.end + quote);
  if (next?.beside === Class.Individual) return next.beside;
  // "o escritor angolano Pepetela"
  if (first?.shape === Shape.Lower && !(first.parts & Part.functionWords) && second?.beside !== undefined)
    return second.beside;
  // "Ana Lima, presidente da...", "Sintra, uma vila..."
  if (next?.text !== ",") return undefined;
  const noun = [1, 2]
    .map((n) => wordAt(scene, name.end + quote + n))
    .find((word) => !(word && word.parts & Part.articles));
  if (noun?.shape !== Shape.Lower) return undefined;
  return noun.parts & (Part.offices | Part.titles) ? Class.Individual : noun.beside;
}

/** "ministra da Saúde" is an office; "ministra Ana Lima" and "Dr. Lima" are people. */
const titled: ClassRule = {
  id: "title",
  clear: true,
  find: ({ words }, { start, end }) => {
    const { parts } = words[start];
    if (parts & Part.officePlurals) return Class.Offices;
    if (!(parts & (Part.offices | Part.titles))) return undefined;
    if (!(parts & Part.offices)) return Class.Individual;
    const next = words[start + 1];
    return end === start + 1 || next.parts & Part.of || (next.usage & Usage.Ordinary && !(next.usage & Usage.GivenName))
      ? Class.Office
      : Class.Individual;
  },
};

/** "Viseu" is only ever a place. A common word is no evidence: "Saúde" is also a small town. */
const listedOnce: ClassRule = {
  id: "gazetteer",
  clear: true,
  find: (scene, name) => {
    const labels = listedLabels(scene, name);
    const first = scene.words[name.start];
    if (labels.length !== 1 || isQuoted(scene.words, name)) return undefined;
    const alone = name.end - name.start === 1;
    if (alone && first.usage & (Usage.Ordinary | Usage.GivenName) && labels[0] !== Class.Country) return undefined;
    const head = headLabel(scene.words, name);
    if (head === undefined || alone || labels[0].includes("/") || labels[0] === Class.Person)
      return usualLabel(labels[0]);
    return head;
  },
};

/** "Universidade de Évora", "Tavares & Filhos, Lda." */
const headed: ClassRule = {
  id: "head",
  clear: true,
  find: (scene, name) => {
    const { words } = scene;
    if (words[name.end - 1].parts & Part.companyForms) return Class.Company;
    if (name.end - name.start === 1 || isQuoted(words, name)) return undefined;
    return headLabel(words, name);
  },
};

/** "a cidade de Tomar", "a cantora Mariza" */
const triggered: ClassRule = { id: "trigger", clear: true, find: triggerLabel };

/** «Os Maias» */
const quoted: ClassRule = {
  id: "quotes",
  clear: true,
  find: ({ words }, name) => (isQuoted(words, name) ? Class.Publication : undefined),
};

/** "no Porto", "em Vitória" */
const listedPlace: ClassRule = {
  id: "locative",
  clear: true,
  find: (scene, name) => {
    const place = listedLabels(scene, name).find((label) => isUnder(label, Class.Place));
    const before = wordAt(scene, name.start - 1)?.parts ?? 0;
    return place !== undefined && before & Part.locatives ? usualLabel(place) : undefined;
  },
};

/** "Joana Peixoto" */
const givenName: ClassRule = {
  id: "given-name",
  clear: true,
  find: ({ words }, { start, end }) => {
    const { usage, shape } = words[start];
    const personal =
      shape === Shape.Initial || (usage & Usage.GivenName && (usage & Usage.InPerson || !(usage & Usage.Ordinary)));
    return personal && end - start > 1 ? Class.Individual : undefined;
  },
};

/** "o Governo", "Oliveira", "Acme Records" */
const byParts: ClassRule = {
  id: "parts",
  clear: false,
  find: (scene, name) => {
    const words = scene.words.slice(name.start, name.end).filter((word) => word.capitalised);
    const head = headLabel(scene.words, name) ?? words.at(-1)?.head;
    if (head !== undefined) return head;
    if (words.length === 1 && words[0].usage & Usage.GivenName && !(words[0].usage & (Usage.Ordinary | Usage.InPlace)))
      return Class.Individual;
    const [listed] = listedLabels(scene, name);
    if (listed !== undefined) return usualLabel(listed);
    const proper = words.filter((word) => !(word.usage & Usage.Ordinary) && word.shape !== Shape.Upper);
    if (proper.some((word) => word.usage & Usage.InPerson)) return Class.Individual;
    if (proper.some((word) => word.usage & Usage.InOrganisation)) return Class.Company;
    return proper.some((word) => word.usage & Usage.InPlace) ? Class.Division : undefined;
  },
};

/** An acronym is mostly an organisation's; a person's name mostly has no article, and a firm's has one. */
const byForm: ClassRule = {
  id: "form",
  clear: false,
  find: (scene, { start, end }) => {
    const first = scene.words[start];
    const before = wordAt(scene, start - 1);
    if (scene.words.slice(start, end).some((word) => /\d/.test(word.text))) return Class.Product;
    if (first.shape === Shape.Upper && !scene.shouted[start]) return Class.Institution;
    if (first.usage & Usage.Ordinary) return undefined;
    if (before !== undefined && before.parts & Part.locatives) return Class.Division;
    return before !== undefined && before.parts & Part.articles ? Class.Company : Class.Individual;
  },
};

const miscellaneous: ClassRule = { id: "miscellaneous", clear: false, find: () => Class.Other };

/** The first rule that finds a class decides. */
const CLASS_RULES: readonly ClassRule[] = [
  titled,
  listedOnce,
  headed,
  triggered,
  quoted,
  listedPlace,
  givenName,
  byParts,
  byForm,
  miscellaneous,
];

export interface Classified extends Span {
  readonly label: Label;
  readonly rule: ClassRule;
}

export function classifyName(scene: Scene, name: Span): Classified {
  for (const rule of CLASS_RULES) {
    const label = rule.find(scene, name);
    if (label !== undefined) return { start: name.start, end: name.end, label, rule };
  }
  throw new Error("The last rule classifies every name.");
}

/** The fullest label that a name's words or context give under `parent`: `LOCAL/FISICO` and "Rio Tejo" make a river. */
export function refine(parent: Label, evidence: readonly (Label | undefined)[]): Label {
  return (
    [...evidence, usualLabel(categoryOf(parent))].find(
      (label) => label !== undefined && label.length > parent.length && isUnder(label, parent),
    ) ?? parent
  );
}
