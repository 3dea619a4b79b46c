import { hashOf } from "../../base/hash.js";
import { plainWords } from "./fold.js";
import { TextStore } from "./store.js";
import { type SentenceName, sharedWords } from "./tuple.js";

/**
 * CaRB's key: the text without spaces, Penn Treebank brackets and ASCII punctuation.
 * Typographic quotes, dashes and dots go too, since editors put them in.
 */
export function sentenceKey(text: string): string {
  const bare = text.includes("B-") ? text.replace(/\s+/g, "").replace(/-[LR][RSC]B-/g, "") : text;
  return bare.replace(/[\s!-/:-@[-`{-~«»\u2010-\u2027]+/g, "").normalize("NFC");
}

/** Whether two texts under one id are the same sentence, retyped, and not two corpora that both count from 1. */
function alike(a: string, b: string): boolean {
  const [first, second] = [plainWords(a), plainWords(b)];
  return sharedWords(first, second) > 0.6 * Math.max(first.length, second.length);
}

/** Where an id is unique. */
export const originOf = ({ file = "", document = "" }: SentenceName): string => `${file}\t${document}`;

/** An id that several sentences have. */
export const AMBIGUOUS = -1;

/** Numbers sentences as they come, and finds them again by text or by id. */
export class SentenceIndex {
  /** Two entries a sentence: its text and its id, either of which may be empty. */
  readonly #names = new TextStore();
  /** By the hash of the key, since a million keys would take 250 MB. */
  readonly #byText = new Map<number, number>();
  readonly #byId = new Map<string, number>();
  readonly #byFileAndId = new Map<string, number>();
  size = 0;

  get hasTexts(): boolean {
    return this.#byText.size > 0;
  }

  get hasIds(): boolean {
    return this.#byId.size > 0;
  }

  text(sentence: number): string {
    return this.#names.get(2 * sentence);
  }

  hasText(sentence: number): boolean {
    return !this.#names.isEmpty(2 * sentence);
  }

  id(sentence: number): string {
    return this.#names.get(2 * sentence + 1);
  }

  /** Where `#byText` has the sentence, or would: at its hash or, if others have taken that, the next free number. */
  #slotOf(text: string): number {
    const key = sentenceKey(text);
    for (let slot = hashOf(key) | 0; ; slot++) {
      const sentence = this.#byText.get(slot);
      if (sentence === undefined) return slot;
      const stored = this.text(sentence);
      if (stored === text || sentenceKey(stored) === key) return slot;
    }
  }

  /** The number of the sentence, which is new unless it has been added before. */
  add(name: SentenceName): number {
    const { text, id, file, document } = name;
    const place = `${originOf(name)}\t${id}`;
    const key = text === undefined ? undefined : this.#slotOf(text);
    let sentence = key === undefined ? this.#byFileAndId.get(place) : this.#byText.get(key);
    if (sentence === undefined) {
      sentence = this.size++;
      this.#names.add(text ?? "");
      this.#names.add(id ?? "");
      if (key !== undefined) this.#byText.set(key, sentence);
    }
    if (id !== undefined) {
      if ((file ?? document) !== undefined || text === undefined) this.#byFileAndId.set(place, sentence);
      // Read back from the store, the id is a string of its own, and not a slice that keeps the file alive.
      const stored = this.id(sentence);
      this.#byId.set(stored === id ? stored : id, (this.#byId.get(id) ?? sentence) === sentence ? sentence : AMBIGUOUS);
    }
    return sentence;
  }

  /** The sentence with that text or, failing that, with that id and no text that says otherwise. */
  find(name: SentenceName): number | undefined {
    const { text, id, document } = name;
    const byText = text === undefined ? undefined : this.#byText.get(this.#slotOf(text));
    if (byText !== undefined || id === undefined) return byText;
    const inOrigin = (origin: SentenceName): number | undefined =>
      (origin.file ?? origin.document) === undefined ? undefined : this.#byFileAndId.get(`${originOf(origin)}\t${id}`);
    const byId = inOrigin(name) ?? inOrigin({ document }) ?? this.#byId.get(id);
    if (byId === undefined || text === undefined) return byId;
    if (byId === AMBIGUOUS) return this.hasTexts ? undefined : AMBIGUOUS;
    return this.text(byId) === "" || alike(text, this.text(byId)) ? byId : undefined;
  }
}
