import { type Candidate, candidatesFor } from "../../src/discourse/references/candidates.js";
import { choiceFor } from "../../src/discourse/references/clues.js";
import { Expression, Part } from "../../src/discourse/references/expression.js";
import type { Scene } from "../../src/discourse/references/scene.js";
import type { Thing } from "../../src/discourse/references/thing.js";
import { NUMBERS } from "../../src/discourse/references/traits.js";
import { type GoldDocument, nearest, overlap } from "./gold.js";
import type { Example } from "./learn.js";

/** An article, or a contraction with one, may lie between the start of a gold mention and that of ours. */
const ARTICLE = 4;

/** The chain of an anaphor, or null if it has none. */
export function chainOf({ mentions }: GoldDocument, { sentence }: Scene, anaphor: Expression): string | null {
  const { kind, first, last, head, clause } = anaphor;
  if (kind === "dropped") {
    // A verb with no zero in the gold has a subject that the parser missed, or needs none.
    const verb = sentence.locate(clause?.inflected ?? head, clause?.inflected ?? head);
    return mentions.find((mention) => mention.kind === "zero" && overlap(mention, verb) > 0)?.entity ?? null;
  }
  const range = sentence.locate(first, last);
  const found = mentions.filter((mention) => mention.kind !== "zero");
  if (kind === "noun")
    return (
      nearest(
        found.filter(({ start }) => Math.abs(start - range.start) <= ARTICLE),
        range,
      )?.entity ?? null
    );
  const mention = nearest(
    found.filter(({ start, end }) => start >= range.start && end <= range.end),
    range,
  );
  return mention?.entity ?? null;
}

/** Whether the words that would stand for a thing are a mention of a chain. */
export function isInChain({ mentions }: GoldDocument, { label, identity }: Thing, chain: string | null): boolean {
  if (label === null || chain === null) return false;
  const full = mentions.filter(({ kind }) => kind === "name" || kind === "nominal");
  const found = nearest(full, label);
  if (found?.entity === chain && (identity !== null || Math.abs(found.start - label.start) <= ARTICLE)) return true;
  return full.some(({ entity, start, end }) => entity === chain && start === label.start && end >= label.end);
}

export function exampleOf(
  gold: GoldDocument,
  scene: Scene,
  anaphor: Expression,
  candidates: readonly Candidate[],
  chain: string | null,
  weight: number,
): Example {
  const right = candidates.map(({ thing }) => isInChain(gold, thing, chain));
  const isLost = !right.includes(true);
  // To go on about an unknown someone is as good as to choose no one.
  const options = right.map((isRight, at) => isRight || (isLost && candidates[at].thing.label === null));
  return { ...choiceFor(scene, anaphor, candidates), right: [isLost, ...options], weight };
}

/** An English subject pronoun as if it were dropped. It shows the ranker dropped subjects in other genres than news. */
export function asIfDropped(
  gold: GoldDocument,
  scene: Scene,
  pronoun: Expression,
  chain: string | null,
  weight: number,
): Example[] {
  if (pronoun.kind !== "pronoun" || pronoun.part !== Part.Subject || chain === null) return [];
  const dropped = Object.assign(new Expression("dropped", pronoun.head, pronoun, pronoun.traits & NUMBERS), {
    clause: pronoun.clause,
    part: Part.Subject,
  });
  const candidates = candidatesFor(scene, dropped, null);
  return candidates.length === 0 ? [] : [exampleOf(gold, scene, dropped, candidates, chain, weight)];
}
