import type { Excerpt } from "../excerpt.js";
import type { Gazetteer } from "../gazetteer/gazetteer.js";
import { initialsOf, isAcronym } from "../identity/spelling.js";
import { NameMemory, renew } from "../memory.js";
import { Class, type Label, type Mention, overlay, type Span } from "../mention.js";
import { coreWords, definesAcronym } from "../name-words.js";
import { Part, type WordForm } from "../word.js";
import { type Classified, classifyName } from "./classify.js";
import { identifyNames } from "./identify.js";
import { findTimesAndValues } from "./numbers.js";
import { addNamesSeen, findShouting, type Scene } from "./scene.js";

export interface RuledMention extends Mention {
  /** The id of the rule that gave the class. */
  readonly rule: string;
}

/** What the rules find in an excerpt. The neural engine takes all of it as input. */
export interface Ruling {
  readonly mentions: readonly RuledMention[];
  /** The scene of a sentence, for further questions to the rules. */
  readonly sceneOf: (sentence: Span) => Scene;
}

const CARRIED = "document";
const BY_PATTERN = "pattern";

const spelling = (core: readonly WordForm[]): string => core.map((word) => word.folded).join(" ");

/** The classes of the names that had a clear one, under each form that they may take elsewhere in the document. */
function clearClasses(words: readonly WordForm[], names: readonly Classified[]): Map<string, Label> {
  const classes = new Map<string, Label>();
  const short = new Map<string, Label>();
  names.forEach((name, i) => {
    if (!name.rule.clear) return;
    const core = coreWords(words, name);
    if (!classes.has(spelling(core))) classes.set(spelling(core), name.label);
    if (core.length === 1) return;
    short.set(initialsOf(core.map((word) => word.folded)).toUpperCase(), name.label);
    const next = names[i + 1];
    if (next !== undefined && definesAcronym(words, name, next)) classes.set(words[next.start].folded, name.label);
    if (name.label !== Class.Individual) return;
    for (const word of core) short.set(word.folded, name.label);
    short.set(spelling(core.slice(-2)), name.label);
  });
  return new Map([...classes, ...short]);
}

/** A class found in a clear context goes to the name's other mentions, its short forms and its acronym. */
function carryClasses(
  words: readonly WordForm[],
  names: readonly Classified[],
  { classes }: NameMemory,
): RuledMention[] {
  for (const [form, label] of clearClasses(words, names)) renew(classes, form, label);
  return names.map(({ start, end, label, rule }) => {
    const core = coreWords(words, { start, end });
    const carried =
      classes.get(spelling(core)) ??
      (isAcronym(core.map((word) => word.text)) ? classes.get(core[0].folded.toUpperCase()) : undefined);
    // "Salgado" is a town, unless the document has a Sebastião Salgado.
    const yields = !rule.clear || (rule.id === "gazetteer" && carried === Class.Individual && label !== Class.Country);
    return carried !== undefined && yields
      ? { start, end, labels: [carried], rule: CARRIED }
      : { start, end, labels: [label], rule: rule.id };
  });
}

/** Where a name and a time or value overlap, the name wins if it has a word outside it: "Rua 25 de Abril". */
function namesBeside(words: readonly WordForm[], names: readonly Span[], numbers: readonly Mention[]): Span[] {
  let first = 0;
  return names.flatMap((name) => {
    while (first < numbers.length && numbers[first].end <= name.start) first++;
    const number = numbers[first];
    if (number === undefined || number.start > name.end) return [name];
    const { head } = words[name.start];
    const namedAfterDate =
      (head === Class.Street || head === Class.Building) &&
      number.labels[0] === Class.Date &&
      !(words[number.start].parts & Part.prepositions);
    if (namedAfterDate && number.start === name.start + 1)
      return [{ start: name.start, end: Math.max(name.end, number.end) }];
    if (number.start === name.end) return [name];
    if (number.start <= name.start) return number.end >= name.end || !words[name.end - 1].capitalised ? [] : [name];
    if (number.end <= name.end) return [name];
    return [{ start: name.start, end: number.start }];
  });
}

export function applyRules(excerpt: Excerpt, gazetteer: Gazetteer, memory: NameMemory = new NameMemory()): Ruling {
  const { words } = excerpt;
  const shouted = findShouting(excerpt);
  const namesSeen = memory.capitalised;
  addNamesSeen(excerpt, shouted, namesSeen);
  const sceneOf = (sentence: Span): Scene => ({ words, sentence, gazetteer, namesSeen, shouted });
  const names: Classified[] = [];
  const numbers: RuledMention[] = [];
  for (const sentence of excerpt.sentences) {
    const scene = sceneOf(sentence);
    const found = findTimesAndValues(scene);
    for (const name of namesBeside(words, identifyNames(scene), found)) {
      if (name.start >= (names.at(-1)?.end ?? 0)) names.push(classifyName(scene, name));
    }
    for (const { start, end, labels } of found) numbers.push({ start, end, labels, rule: BY_PATTERN });
  }
  return { mentions: overlay(carryClasses(words, names, memory), numbers), sceneOf };
}
