import { NONE } from "../../input/conll/sentence.js";
import { Role } from "../../language/categories.js";
import { Lemma } from "../../language/word-lists.js";
import { type Clause, Link } from "../../openie/clause/clause.js";
import { type Expression, Part } from "./expression.js";
import type { Trace } from "./memory.js";
import { depthOf, type Scene } from "./scene.js";
import type { Thing } from "./thing.js";
import { predicateTraits, Trait } from "./traits.js";

// How mentions enter the memory.

export function traceOf(
  scene: Scene,
  expression: Expression,
  thing: Thing,
  clause: Clause | null,
  part: number,
): Trace {
  const { memory, tree } = scene;
  const { kind, head, certainty } = expression;
  return {
    thing,
    kind,
    sentence: memory.sentence,
    paragraph: memory.paragraph,
    head,
    end: kind === "dropped" ? head : tree.end(head),
    part,
    depth: depthOf(clause),
    verb: clause === null ? "" : scene.lemma(clause.predicate),
    tense: clause?.features ?? 0,
    saying: clause?.link === Link.Tag ? 2 : Number(clause !== null && tree.words.means(clause.predicate, Lemma.speech)),
    isQuoted: scene.isQuoted(expression),
    isAside: tree.marks.parenthesis(head) !== NONE,
    certainty,
  };
}

export function remember(scene: Scene, trace: Trace, clause: Clause | null): void {
  const { memory, tree } = scene;
  const { thing, part, depth } = trace;
  memory.traces.push(trace);
  thing.mentions++;
  const isSubject = part === Part.Subject && clause !== null;
  if (isSubject) {
    thing.subjects++;
    if (!trace.isQuoted && trace.saying > 0) {
      thing.spoke = memory.sentence;
      memory.speaker = thing;
    }
    if (thing.class === null && predicateTraits(tree, clause.predicate) & Trait.Human) thing.identity?.vote("person");
  }
  const opens = memory.topic === null && isSubject && depth === 0 && thing.identity !== null;
  if (opens || memory.topic?.thing === thing) memory.topic = trace;
}

/** The clauses that share their subject with another verb or take it from a noun, the last first. */
export function borrowersIn(scene: Scene): Clause[] {
  const borrows = ({ subject, predicate, link, inflected }: Clause): boolean => {
    if (subject === null || inflected === NONE) return false;
    if (link === Link.Composed || link === Link.Reduced || link === Link.Verbless) return false;
    return (subject.head === NONE ? scene.mentionOf(subject)?.head : scene.tree.head(subject.head)) !== predicate;
  };
  return scene.sentence.clauses.filter(borrows).sort((a, b) => b.inflected - a.inflected);
}

/** Takes the `borrowers` whose verbs come before a place. Each counts as one more mention of its subject. */
export function echo(scene: Scene, borrowers: Clause[], place: number): void {
  for (let clause = borrowers.at(-1); clause !== undefined && clause.inflected < place; clause = borrowers.at(-1)) {
    borrowers.pop();
    const subject = scene.mentionOf(clause.subject);
    if (subject?.guess == null || (subject.kind !== "dropped" && scene.tree.has(subject.head, Role.Conjunct))) continue;
    scene.memory.traces.push(traceOf(scene, subject, subject.guess, clause, Part.Subject));
  }
}
