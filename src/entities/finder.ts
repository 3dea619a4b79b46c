import { type Bearer, Bearers } from "./bearers.js";
import { Consistency } from "./consistency.js";
import { type Excerpt, type TokenDocument, type TokenSentence, tokensAt, within } from "./excerpt.js";
import { NameMemory } from "./memory.js";
import { type Mention, overlay, type Span } from "./mention.js";
import { byForm } from "./name-forms.js";
import type { Recogniser } from "./recogniser.js";
import { timeMentions, withTimes, withValues } from "./time-mentions.js";
import { type Tense, Timeline } from "./times/timeline.js";

/** What a parser tells of the sentences of a part. It may parse a sentence only when it is asked. */
export interface Syntax {
  /** The people, places and organisations of some sentences, by the names head of their language's parser. */
  names(sentences: readonly TokenSentence[]): Mention[];
  /** The tense of the verb that governs some tokens. */
  tense(sentence: TokenSentence, tokens: Span): Tense | null;
  /** For each token, its universal part of speech, if that can be known. */
  tags(): readonly string[] | undefined;
}

export interface FoundMentions {
  readonly excerpt: TokenDocument & Excerpt;
  /** In text order. They do not overlap. */
  readonly mentions: readonly Mention[];
}

/** Finds the entities of one document, in any language. It takes the parts of the document in order. */
export class MentionFinder {
  readonly #recogniser: Recogniser;
  readonly #timeline: Timeline;
  readonly #memory = new NameMemory();
  readonly #consistency = new Consistency();
  #bearers: Bearers | undefined;

  /** Only HAREM XML has a place for the direction of a time, which may cost a parse. */
  constructor(recogniser: Recogniser, date: string | null, findsDirections = false) {
    this.#recogniser = recogniser;
    this.#timeline = new Timeline(date, findsDirections);
  }

  find(part: TokenDocument, syntax: Syntax): FoundMentions {
    const recogniser = this.#recogniser;
    const { resources } = recogniser;
    const isTagged = ({ language }: TokenSentence): boolean => recogniser.reads(language);
    const tagged = part.sentences.filter(isTagged);
    const others = part.sentences.filter((sentence) => !isTagged(sentence));
    const excerpt = recogniser.read(recogniser.needsTags ? { ...part, tags: syntax.tags() } : part);
    const found = tagged.length === 0 ? [] : recogniser.find({ ...excerpt, sentences: tagged }, this.#memory);
    const names =
      others.length === 0
        ? []
        : this.#consistency.revise(
            { ...excerpt, sentences: others },
            syntax.names(others).flatMap((name) => byForm(excerpt, name)),
          );
    this.#memory.endPart();

    const mentions = part.sentences.flatMap((sentence) => {
      const times = this.#timesOf(part, sentence, syntax);
      if (!isTagged(sentence)) return withTimes(within(names, sentence), times);
      return withValues(within(found, sentence), times, recogniser.followsHarem);
    });
    return { excerpt, mentions: overlay(resources.ownNames?.find(excerpt) ?? [], mentions) };
  }

  /** What the mentions of the part that was found last stand for. */
  bearersOf(excerpt: Excerpt, mentions: readonly Mention[]): ReadonlyMap<Mention, Bearer> {
    this.#bearers ??= new Bearers(this.#recogniser.resources.gazetteer);
    return this.#bearers.of(excerpt, mentions);
  }

  #timesOf(part: TokenDocument, sentence: TokenSentence, syntax: Syntax): Mention[] {
    const base = part.starts[sentence.start];
    const times = this.#timeline.read(
      part.text.slice(base, part.ends[sentence.end - 1]),
      sentence.language,
      ({ start, end }) => syntax.tense(sentence, tokensAt(part, base + start, base + end)),
    );
    return timeMentions(part, sentence, times);
  }
}
