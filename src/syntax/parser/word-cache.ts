import { detached } from "../../base/text-cache.js";
import type { Arena, Tensor } from "../../nn/arena.js";
import type { Tape } from "../../nn/tape.js";
import { plainSpelling } from "./features.js";
import { lookUp, type Vocabulary } from "./model.js";
import type { Network } from "./network.js";

export interface WordType {
  /** In `plainSpelling`. */
  readonly form: string;
  /** The address of its share of the first layer. */
  readonly at: number;
  /** Whether it is the address of a mailbox, a page or a file. */
  readonly isAddress: boolean;
  /** By UPOS, as they are needed. */
  readonly lemmas: (string | undefined)[];
}

/** No batch may have more words than this. */
const CAPACITY = 8192;
/** The cache also empties when its words are this long together. */
const MAX_CHARACTERS = 2 ** 18;

const ADDRESS = /@\w|:\/\/|^www\.|\w\.(pdf|docx?|xlsx?|pptx?|html?|txt|jpe?g|png|gif|zip)$|^[a-z]{2,}(\.[a-z]{2,}){2}/;

/** Keeps what was worked out for each word type, since most words of a text have come before. It empties when full. */
export class WordCache {
  private readonly types = new Map<string, WordType>();
  private readonly vocabulary: Vocabulary;
  private readonly network: Network;
  private readonly width: number;
  private readonly at: number;
  private characters = 0;

  constructor(arena: Arena, vocabulary: Vocabulary, network: Network) {
    this.vocabulary = vocabulary;
    this.network = network;
    this.width = 8 * vocabulary.settings.sizes.lstm;
    this.at = arena.allocate(CAPACITY * this.width);
  }

  /** The type of each word, and what `Network.readWords` would give for them. */
  read(tape: Tape, forms: readonly string[]): { types: WordType[]; words: Tensor } {
    const { arena } = tape;
    const { width } = this;
    if (this.types.size + forms.length > CAPACITY || this.characters > MAX_CHARACTERS) {
      this.types.clear();
      this.characters = 0;
    }
    const firstNew = this.at + this.types.size * width * 4;
    const ids: number[] = [];
    const vectors: number[] = [];
    const types = forms.map((form) => {
      let type = this.types.get(form);
      if (type === undefined) {
        const key = detached(form);
        this.characters += key.length;
        type = {
          form: plainSpelling(key),
          isAddress: ADDRESS.test(key),
          at: this.at + this.types.size * width * 4,
          lemmas: [],
        };
        this.types.set(key, type);
        const found = lookUp(this.vocabulary, type.form);
        ids.push(...found.ids, 0);
        vectors.push(found.vector);
      }
      return type;
    });
    const { top } = arena;
    const added = this.network.readWords(tape, ids, vectors);
    arena.copy(firstNew, added.at, added.size);
    arena.top = top;
    const words = tape.tensor(forms.length, width);
    for (let i = 0; i < types.length; i++) arena.copy(words.row(i), types[i].at, width);
    return { types, words };
  }
}
