import { cachedByText } from "../base/text-cache.js";
import type { Gazetteer } from "./gazetteer/gazetteer.js";
import type { OwnNames } from "./gazetteer/own-names.js";
import { Class, categoryOf, type Mention, overlay } from "./mention.js";
import type { Tagger } from "./neural/tagger.js";
import { type Passage, passageOf, sentenceIndexAt, type Tokenised } from "./passage.js";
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
  readonly ownNames?: OwnNames;
}

/** Where a model knows a type but not its subtypes, the rules supply one. */
function withSubtypes(scene: Scene, mention: Mention): Mention {
  if (!mention.labels.some((label) => label.startsWith(Class.Place))) return mention;
  const evidence = [...listedLabels(scene, mention), headLabel(scene.words, mention), triggerLabel(scene, mention)];
  return { ...mention, labels: mention.labels.map((label) => refine(label, evidence)) };
}

/** Finds the entities of tokenised text, with either engine. */
export class Recogniser {
  readonly resources: Resources;
  readonly #wordOf: (form: string) => WordForm;

  constructor(resources: Resources) {
    this.resources = resources;
    this.#wordOf = cachedByText((form) => describeWord(form, resources.gazetteer), WORD_CACHE);
  }

  /** Whether passages must come with parts of speech. */
  get needsTags(): boolean {
    return this.resources.tagger?.settings.tags === true;
  }

  /** The categories that entities may have. */
  get categories(): string[] {
    const { tagger, ownNames } = this.resources;
    const labels = [...(tagger?.settings.categories ?? Object.values(Class)), ...(ownNames?.labels ?? [])];
    return [...new Set(labels.map(categoryOf))];
  }

  read(tokens: Tokenised): Passage {
    return passageOf(tokens, this.#wordOf);
  }

  /** The entities in text order. They do not overlap. With `readings`, HAREM's entities get their alternatives. */
  find(passage: Passage, readings = true): readonly Mention[] {
    const { gazetteer, tagger, ownNames } = this.resources;
    const ruling = applyRules(passage, gazetteer);
    let mentions: readonly Mention[] = tagger?.tag(passage, ruling) ?? ruling.mentions;
    if (tagger?.settings.harem ?? true) {
      mentions = mentions.map((mention) => {
        const scene = ruling.sceneOf(passage.sentences[sentenceIndexAt(passage, mention.start)]);
        const labelled = tagger === undefined ? mention : withSubtypes(scene, mention);
        return readings ? withReadings(scene, labelled) : labelled;
      });
    }
    return ownNames === undefined ? mentions : overlay(ownNames.find(passage), mentions);
  }
}
