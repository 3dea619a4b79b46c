import { NONE, type Word } from "../../input/conll/sentence.js";
import { Shape } from "../../openie/clause/clause.js";
import { type Phrase, SUPPLIED } from "../../openie/clause/phrase.js";
import { textOf } from "../../openie/slot.js";
import type { Referent, SlotName, Statement } from "../statement.js";
import type { Expression, Resolution } from "./expression.js";
import type { Scene } from "./scene.js";
import type { Thing } from "./thing.js";
import { Trait } from "./traits.js";
import { needsContext, unsettledSlots } from "./unresolved.js";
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
    if (isMany !== ((expression.traits & Trait.Plural) !== 0)) continue;
    const label = speaker.resolution?.label ?? speaker.bearer?.resolution?.label ?? thing.label;
    expression.entity = thing;
    expression.resolution = {
      label,
      certainty: SPEAKER_CERTAINTY * speaker.certainty,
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

  private note(scene: Scene, slot: SlotName, reference: Expression): void {
    const { label, certainty, reason } = reference.resolution as Resolution;
    const written = reference.kind === "dropped" ? null : textOf(scene.sentence, [reference.first, reference.last]);
    this.referents[slot] ??= { written, kind: kindOf(reference), start: label.start, end: label.end };
    const what = written === null ? "the dropped subject" : `"${written}"`;
    this.reasons.push(`${slot}: ${what} is ${label.text} (${certainty.toFixed(2)}): ${reason}`);
    this.certainty *= certainty;
  }

  /** Fills a slot with the referent of a dropped subject. Returns whether it then means something alone. */
  fill(scene: Scene, slot: SlotName, dropped: Expression): boolean {
    const { label } = dropped.resolution as Resolution;
    this.wording[slot] = label.text;
    this.note(scene, slot, dropped);
    return !label.isVague;
  }

  /** Replaces the references in a slot. Returns which of its words then need no context. */
  rewrite(scene: Scene, slot: SlotName, phrase: Phrase, head: Word, subject: Thing | null): (word: Word) => boolean {
    const { text, replaced, settled } = reword(scene, phrase, head, subject);
    if (replaced.length > 0) this.wording[slot] = text;
    for (const reference of replaced) this.note(scene, slot, reference);
    return settled;
  }
}

/** Rewrites the source of a fact. Returns whether it means something alone, or null if it is a dropped subject that stays unknown. */
function reviseSource(scene: Scene, fact: Statement, revision: Revision): boolean | null {
  const { speaker, source, clause } = fact;
  const phrase = speaker?.phrase ?? source;
  if (phrase === null) return true;
  const where = speaker === undefined ? scene : scene.sceneAt(speaker.sentence);
  const mention = speaker === undefined ? scene.mentionOf(clause.source) : scene.speakerAt(speaker);
  if (phrase[0] === SUPPLIED) return mention?.resolution == null ? null : revision.fill(where, "source", mention);
  const head = speaker?.head ?? clause.source?.head ?? NONE;
  return !needsContext(where.tree, phrase, head, revision.rewrite(where, "source", phrase, head, null));
}

/** A fact with its references resolved. Null if its subject is dropped and stays unknown, unless it `keepsDropped`. */
export function revised(scene: Scene, fact: Statement, keepsDropped: boolean): Statement | null {
  const revision = new Revision();
  const isDropped = fact.subject.argument.shape === Shape.Implicit;
  const subject = isDropped ? scene.mentionOf(fact.subject.argument) : scene.at(fact.subject.head);
  const isFilled = isDropped && subject?.resolution != null;
  if (isDropped && !isFilled && !keepsDropped) return null;
  const owner = subject?.entity ?? null;
  const isSubjectClear = isFilled && revision.fill(scene, "arg1", subject);
  const tests = [
    isDropped
      ? (word: Word) => word === NONE && isSubjectClear
      : revision.rewrite(scene, "arg1", fact.arg1, fact.subject.head, null),
    revision.rewrite(scene, "rel", fact.rel, NONE, owner),
    revision.rewrite(scene, "arg2", fact.arg2.concat(...fact.more), NONE, owner),
  ];
  const isSourceClear = reviseSource(scene, fact, revision);
  const slots = unsettledSlots(scene.sentence, fact, (word) => tests.some((settled) => settled(word)));
  const unresolved = slots.filter((slot) => slot !== "source");
  const { wording, referents, reasons, certainty } = revision;
  return {
    ...fact,
    ...(isSourceClear === null && !keepsDropped && { source: null, speaker: undefined }),
    wording: { ...fact.wording, ...wording },
    referents,
    unresolved:
      isSourceClear === false || (isSourceClear === null && keepsDropped) ? [...unresolved, "source"] : unresolved,
    reasons: [...(fact.reasons ?? []), ...reasons],
    confidence: Math.round(100 * fact.confidence * certainty) / 100,
  };
}
