import { NONE, type Word } from "../../input/conll/sentence.js";
import { Role } from "../../language/categories.js";
import { holds, type Phrase, SUPPLIED } from "../../openie/clause/phrase.js";
import { slotsOf, textOf } from "../../openie/slot.js";
import type { Referent, SlotName, Statement } from "../statement.js";
import type { Expression, Resolution } from "./expression.js";
import type { Scene } from "./scene.js";
import type { Thing } from "./thing.js";
import { CLASSES, Trait } from "./traits.js";
import { needsContext, type Settled, unsettledSlots } from "./unresolved.js";
import { reword } from "./wording.js";

/** The chance that the first person in a quotation is the speaker who was found for it. */
const SPEAKER_CERTAINTY = 0.95;

/** "«*Eu* vendi as *minhas* ações», disse Torres". A "we" is resolved only where an organisation or a group speaks. */
export function resolveFirstPerson(scene: Scene): void {
  for (const expression of scene.expressions) {
    if ((expression.traits & Trait.Speaker) === 0) continue;
    const speaker = scene.speakerOf(expression);
    const thing = speaker?.entity;
    if (speaker === undefined || thing?.label == null || speaker === expression) continue;
    const isMany = thing.classTrait === Trait.Organisation || (thing.traits & Trait.Plural) !== 0;
    const canSpeak = thing.identity !== null || thing.isGroup || thing.classTrait & (Trait.Person | Trait.Organisation);
    if (!canSpeak || isMany !== ((expression.traits & Trait.Plural) !== 0)) continue;
    const label = speaker.resolution?.label ?? (speaker.bearer ?? speaker).label ?? thing.label;
    expression.entity = thing;
    expression.resolution = {
      label,
      certainty: SPEAKER_CERTAINTY * (speaker.resolution?.certainty ?? 1),
      reason: "the speaker of the quotation",
    };
  }
}

function kindOf({ kind, traits }: Expression): string {
  if (traits & Trait.Speaker) return "speaker";
  return kind === "noun" ? "description" : traits & Trait.Clitic ? "clitic" : kind;
}

/** A fact while its slots are rewritten. */
class Revision {
  readonly wording: Partial<Record<SlotName, string>> = {};
  readonly referents: Partial<Record<SlotName, Referent>> = {};
  readonly reasons: string[] = [];
  certainty = 1;

  private note(scene: Scene, slot: SlotName, reference: Expression, resolution: Resolution): void {
    const { label, certainty, reason } = resolution;
    const written = reference.kind === "dropped" ? null : textOf(scene.sentence, [reference.first, reference.last]);
    this.referents[slot] ??= { written, kind: kindOf(reference), start: label.start, end: label.end };
    const what = written === null ? "the dropped subject" : `"${written}"`;
    this.reasons.push(`${slot}: ${what} is ${label.text} (${certainty.toFixed(2)}): ${reason}`);
    this.certainty *= certainty;
  }

  /** Makes a referent the whole slot. Returns whether it then means something alone. */
  fill(scene: Scene, slot: SlotName, reference: Expression, resolution: Resolution): boolean {
    this.wording[slot] = resolution.label.text;
    this.note(scene, slot, reference, resolution);
    return !resolution.label.isVague;
  }

  /** Replaces the references in a slot. Returns which of its words then need no context. */
  rewrite(scene: Scene, slot: SlotName, phrase: Phrase, head: Word, subject: Thing | null): Settled {
    const { text, replaced, settled } = reword(scene, phrase, head, subject);
    if (replaced.length > 0) this.wording[slot] = text;
    for (const reference of replaced) this.note(scene, slot, reference, reference.resolution as Resolution);
    return settled;
  }
}

/** What takes the place of a whole slot: the referent of a dropped subject, or the name beside "*o ministro*, Rui Lopes". */
function wholeOf(mention: Expression | undefined, slot: Phrase): Resolution | null {
  if (mention?.kind === "dropped") return mention.resolution;
  const name = mention !== undefined && mention.traits & CLASSES ? mention.bearer : null;
  return name?.label == null || holds(slot, name.head)
    ? null
    : { label: name.label, certainty: 1, reason: "the name beside it" };
}

/** Rewrites the source of a fact. Returns whether it means something alone; null if it is dropped and stays unknown. */
function reviseSource(scene: Scene, fact: Statement, revision: Revision): boolean | null {
  const { speaker, source, clause } = fact;
  const phrase = speaker?.phrase ?? source;
  if (phrase === null) return true;
  const where = speaker === undefined ? scene : scene.sceneAt(speaker.sentence);
  const mention = speaker === undefined ? scene.mentionOf(clause.source) : scene.speakerAt(speaker);
  const whole = wholeOf(mention, phrase);
  if (mention !== undefined && whole !== null) return revision.fill(where, "source", mention, whole);
  if (phrase[0] === SUPPLIED) return null;
  const head = speaker?.head ?? clause.source?.head ?? NONE;
  return !needsContext(where.tree, phrase, head, revision.rewrite(where, "source", phrase, head, null));
}

/** Rewrites arg1. Returns which of its words then need no context; null if it is dropped and stays unknown. */
function reviseSubject(
  scene: Scene,
  fact: Statement,
  subject: Expression | undefined,
  revision: Revision,
): Settled | null {
  const { arg1, argument } = fact;
  // "O ministro é Rui Lopes" would become empty, and "o ministro e a mulher" is more than the minister.
  const isApart =
    scene.at(argument.head)?.entity !== subject?.entity && !scene.tree.has(fact.subject.head, Role.Conjunct);
  const whole = subject?.kind === "dropped" || isApart ? wholeOf(subject, arg1) : null;
  if (subject !== undefined && whole !== null) {
    const isClear = revision.fill(scene, "arg1", subject, whole);
    return (word) => isClear && (word === NONE || holds(arg1, word));
  }
  return fact.subject.head === NONE ? null : revision.rewrite(scene, "arg1", arg1, fact.subject.head, null);
}

/** A fact with its references resolved. Null if its subject is dropped and stays unknown, unless it `keepsDropped`. */
function revised(scene: Scene, fact: Statement, keepsDropped: boolean): Statement | null {
  const revision = new Revision();
  const subject = fact.subject.head === NONE ? scene.mentionOf(fact.subject.argument) : scene.at(fact.subject.head);
  const inSubject = reviseSubject(scene, fact, subject, revision);
  if (inSubject === null && !keepsDropped) return null;
  const owner = subject?.guess ?? subject?.entity ?? null;
  const inRelation = revision.rewrite(scene, "rel", fact.rel, NONE, owner);
  const inArgument = revision.rewrite(scene, "arg2", fact.arg2.concat(...fact.more), NONE, owner);
  const isSourceClear = reviseSource(scene, fact, revision);
  const settled: Settled = (word) => inSubject?.(word) || inRelation(word) || inArgument(word);
  const unresolved = unsettledSlots(scene.sentence, fact, settled).filter((slot) => slot !== "source");
  const losesSource = isSourceClear === null && !keepsDropped;
  const { wording, referents, reasons, certainty } = revision;
  return {
    ...fact,
    ...(certainty < 1 && { certainty }),
    ...(losesSource && { source: null, speaker: undefined }),
    wording: { ...fact.wording, ...wording },
    referents,
    unresolved: isSourceClear || losesSource ? unresolved : [...unresolved, "source"],
    reasons: [...(fact.reasons ?? []), ...reasons],
    confidence: Math.round(100 * fact.confidence * certainty) / 100,
  };
}

/** The facts of a sentence with their references resolved, less those that have come to repeat an earlier one. */
export function statementsOf(scene: Scene, keepsDropped: boolean): Statement[] {
  const { sentence } = scene;
  const statements = sentence.facts.flatMap((fact) => revised(scene, fact, keepsDropped) ?? []);
  if (!statements.some(({ referents }) => referents?.arg1)) return statements;
  const seen = new Set<string>();
  return statements.filter((statement) => {
    const [arg1, rel, arg2] = slotsOf(sentence, statement);
    const key = JSON.stringify([statement.status, { arg1, rel, arg2, ...statement.wording }]);
    return !seen.has(key) && seen.add(key);
  });
}
