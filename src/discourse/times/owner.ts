import { NONE, type Word } from "../../input/conll/sentence.js";
import { Pos, Role } from "../../language/categories.js";
import { type Clause, Link } from "../../openie/clause/clause.js";
import { isPredicate } from "../../openie/clause/grammar.js";
import type { Fact } from "../../openie/triple/triple.js";
import type { Tree } from "../../syntax/tree/tree.js";
import type { FactTime, Stated } from "../statement.js";
import { type SentenceTime, timeAt } from "./time.js";

const CIRCUMSTANCES = Role.Oblique | Role.Adverb | Role.Nominal | Role.Indirect | Role.Adverbial;
/** How many words a time may hang below its verb. */
const CLIMB = 4;

/** Whether a time can say when something holds. "Adiou para março" and "paga por ano" do not. */
function tellsWhen({ meaning, relation }: SentenceTime): boolean {
  // "meses após a morte" is more than the words of the time.
  if (meaning.kind === "point" && meaning.point.shift?.origin === "event") return false;
  return meaning.kind !== "frequency" && relation !== "towards" && relation !== "of";
}

/** "said *Friday*", "llegó *el lunes*": parsers often take a bare day for an object. */
function isBareDay({ meaning }: SentenceTime): boolean {
  if (meaning.kind !== "point") return false;
  const { weekday, day, shift } = meaning.point;
  return (weekday ?? day ?? shift) !== undefined;
}

/** The predicate whose time this is, or `NONE` if it is a noun's: "a reunião *de ontem*", "the *1990* election". */
function predicateOf(tree: Tree, time: SentenceTime): Word {
  let word = time.head;
  if (isPredicate(tree, word)) return tree.has(word, Role.Copula) && time.meaning.kind !== "duration" ? word : NONE;
  for (let steps = 0; steps < CLIMB; steps++) {
    const head = tree.head(word);
    if (head === NONE || tree.marks.parenthesis(word) !== tree.marks.parenthesis(head)) return NONE;
    if (isPredicate(tree, head)) {
      if (word !== time.head) return head;
      // In "is the *2004* champion" the time is part of the attribute.
      if (!tree.isA(head, Pos.Verb) && word < head && word > tree.child(head, Role.Copula)) return NONE;
      return tree.plays(word, CIRCUMSTANCES) || (tree.plays(word, Role.Object) && isBareDay(time)) ? head : NONE;
    }
    // "fundou a Lumarte *em 1998*": a name has no time, wherever the parser hung it. Nor has an adverb.
    const isStray = tree.isA(head, Pos.Name | Pos.Adverb) && tree.plays(word, CIRCUMSTANCES | Role.Object);
    if (!isStray || time.relation === null || time.head < head || tree.plays(head, Role.Subject)) return NONE;
    word = head;
  }
  return NONE;
}

/** Of a life's dates in brackets, "(1921–1990)", the one that holds a word. */
function endAt({ tree, surface }: Stated, time: SentenceTime, word: Word): FactTime {
  const values = time.value?.split("/");
  let dash = time.first;
  while (dash <= time.last && !/^[-–—−]+$/.test(surface.text(surface.startOf(dash), surface.endOf(dash)))) dash++;
  if (time.meaning.kind !== "range" || dash > time.last || tree.marks.parenthesis(word) === NONE) return time;
  const [first, last] = word < dash ? [time.first, dash - 1] : [dash + 1, time.last];
  const text = surface.text(surface.startOf(first), surface.endOf(last));
  return { text, value: values?.[word < dash ? 0 : 1] ?? null };
}

/** A date tells more than a length of time, and a time with a value more than one without. */
const rank = ({ meaning, relation, value }: SentenceTime): number =>
  (meaning.kind === "duration" ? 0 : 4) + (value === null ? 0 : 2) + (relation === "in" || relation === null ? 1 : 0);

/** Makes the function that finds the time of each fact of a sentence. */
export function timeFinder(sentence: Stated, times: readonly SentenceTime[]): (fact: Fact) => FactTime | null {
  const { tree } = sentence;
  const telling = times.filter(tellsWhen);
  const best = new Map<Word, SentenceTime>();
  for (const time of telling) {
    const predicate = predicateOf(tree, time);
    const rival = best.get(predicate);
    if (predicate !== NONE && (rival === undefined || rank(time) > rank(rival))) best.set(predicate, time);
  }

  function ofClause(clause: Clause): FactTime | undefined {
    const stated = clause.complements.find(({ head }) => timeAt(telling, head));
    const time = stated && timeAt(telling, stated.head);
    if (clause.link === Link.Verbless) return time && endAt(sentence, time, stated.head);
    // A clause whose verb is left out shares the verb of the one before, but not its time.
    if (clause.first?.predicate === clause.predicate) return time;
    // "Em 1990 decidiu vender": the fact's relation holds both verbs, and the time is that of the first.
    const ofGovernor =
      clause.link === Link.Composed && clause.governor !== null ? ofClause(clause.governor) : undefined;
    return ofGovernor ?? best.get(clause.predicate) ?? time;
  }

  return ({ clause, argument }) => {
    const isCircumstance = clause.complements.includes(argument.argument);
    const own = isCircumstance ? timeAt(telling, argument.head) : undefined;
    const time =
      own === undefined ? ofClause(clause) : clause.link === Link.Verbless ? endAt(sentence, own, argument.head) : own;
    return time === undefined ? null : { text: time.text, value: time.value };
  };
}
