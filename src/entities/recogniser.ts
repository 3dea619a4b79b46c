import { cachedByText } from "../base/text-cache.js";
import { type Excerpt, PORTUGUESE, sentenceIndexAt, type Tokenised } from "./excerpt.js";
import type { Gazetteer } from "./gazetteer/gazetteer.js";
import type { OwnNames } from "./gazetteer/own-names.js";
import { NameMemory } from "./memory.js";
import { Class, categoryOf, hasLabel, type Mention } from "./mention.js";
import type { Tagger } from "./neural/tagger.js";
import { withReadings } from "./readings.js";
import { headLabel, listedLabels, refine, triggerLabel } from "./rules/classify.js";
import { applyRules } from "./rules/engine.js";
import type { Scene } from "./rules/scene.js";
import { describeWord, type WordForm } from "./word.js";

/** Room for about 70,000 forms, which is enough for those that recur in a large corpus. */
const WORD_CACHE = { bytes: 32 << 20, perEntry: 400, copies: 3 };

export interface Resources {
  readonly gazetteer: Gazetteer;
  /** Without one, the rules decide. */
  readonly tagger?: Tagger;
  /** Whether the tagger was given by the user. The shipped one is only read once it is needed. */
  readonly isOwnTagger?: boolean;
  readonly ownNames?: OwnNames;
}

/** Where a model knows a type but not its subtypes, the rules supply one. */
function withSubtypes(scene: Scene, mention: Mention): Mention {
  if (!mention.labels.some((label) => label.startsWith(Class.Place))) return mention;
  const evidence = [...listedLabels(scene, mention), headLabel(scene.words, mention), triggerLabel(scene, mention)];
  return { ...mention, labels: mention.labels.map((label) => refine(label, evidence)) };
}

/** A sign or a point that touches a number and follows no word belongs to it, even as a token apart: "-250", ".5". */
function withSign({ words, starts, ends }: Excerpt, mention: Mention, earliest: number): Mention {
  if (!hasLabel(mention, Class.Value)) return mention;
  let { start } = mention;
  while (start > earliest && /^[-−+.]$/.test(words[start - 1].text) && ends[start - 1] === starts[start]) start--;
  const followsWord = start > 0 && ends[start - 1] === starts[start] && !/^[([=:$€£]$/.test(words[start - 1].text);
  return start === mention.start || followsWord || mention.start - start > 2 ? mention : { ...mention, start };
}

/** Finds the entities of Portuguese text, with either engine. */
export class Recogniser {
  readonly resources: Resources;
  readonly #wordOf: (form: string) => WordForm;

  constructor(resources: Resources) {
    this.resources = resources;
    this.#wordOf = cachedByText((form) => describeWord(form, resources.gazetteer), WORD_CACHE);
  }

  /** The categories that entities may have. */
  get categories(): string[] {
    const { resources } = this;
    const own = resources.isOwnTagger ? resources.tagger?.settings.categories : undefined;
    return [...new Set([...(own ?? Object.values(Class)), ...(resources.ownNames?.labels ?? [])].map(categoryOf))];
  }

  /** Whether its entities follow Second HAREM. */
  get followsHarem(): boolean {
    return !this.resources.isOwnTagger || this.resources.tagger?.settings.harem === true;
  }

  /** Whether excerpts must come with parts of speech. */
  get needsTags(): boolean {
    return this.resources.isOwnTagger === true && this.resources.tagger?.settings.tags === true;
  }

  /** Whether it finds the entities of a language. A tagger with the user's own labels reads any. */
  reads(language: string): boolean {
    return language === PORTUGUESE || !this.followsHarem;
  }

  read<Tokens extends Tokenised>(tokens: Tokens): Tokens & Excerpt {
    const { text, starts, ends } = tokens;
    return { ...tokens, words: starts.map((start, i) => this.#wordOf(text.slice(start, ends[i]))) };
  }

  /** The entities in text order. They do not overlap. */
  find(excerpt: Excerpt, memory: NameMemory = new NameMemory()): Mention[] {
    const { gazetteer, tagger } = this.resources;
    const ruling = applyRules(excerpt, gazetteer, memory);
    const found: readonly Mention[] = tagger?.tag(excerpt, ruling, memory) ?? ruling.mentions;
    return found.map((mention, i) => {
      if (tagger?.settings.harem === false) return mention;
      const scene = ruling.sceneOf(excerpt.sentences[sentenceIndexAt(excerpt, mention.start)]);
      const signed = withSign(excerpt, mention, Math.max(scene.sentence.start, found[i - 1]?.end ?? 0));
      return withReadings(scene, tagger === undefined ? signed : withSubtypes(scene, signed));
    });
  }
}
