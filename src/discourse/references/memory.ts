import { Identities } from "../../entities/identity/identities.js";
import type { Identity } from "../../entities/identity/identity.js";
import type { Features } from "../../language/categories.js";
import type { MentionKind } from "./mention.js";
import { type LabelledName, Thing } from "./thing.js";

/** An anaphor looks back over this many sentences, and over no more than this many mentions. */
export const SENTENCE_WINDOW = 12;
export const MENTION_WINDOW = 160;

/** What is remembered of a mention. */
export interface Trace {
  readonly thing: Thing;
  readonly kind: MentionKind;
  /** Counted through the document. */
  readonly sentence: number;
  readonly paragraph: number;
  /** Its head and the last word of all that hangs from it. They mean something only in its own sentence. */
  readonly head: number;
  readonly end: number;
  /** One of `Part`. */
  readonly part: number;
  /** How many clauses are above its own. */
  readonly depth: number;
  /** The lemma and the features of its clause's verb. */
  readonly verb: string;
  readonly tense: Features;
  /** 1 if that verb is one of saying, and 2 if it is a speech tag too. */
  readonly saying: number;
  readonly isQuoted: boolean;
  readonly isAside: boolean;
  readonly certainty: number;
}

/** All that is known of a document so far. Its size is bounded. */
export class Memory {
  readonly identities = new Identities<LabelledName>();
  sentence = 0;
  paragraph = 0;
  /** The latest sentence with an "I", a "we" or a "you" outside quotation marks. */
  addressed = Number.NEGATIVE_INFINITY;
  /** The latest subject of a verb of saying outside a quotation. */
  speaker: Thing | null = null;
  /** The latest last. */
  traces: Trace[] = [];
  /** The latest mention of what the first sentences define, or else of the first name that was a main clause's subject. It is a candidate however far back it is. */
  topic: Trace | null = null;

  private readonly bearers = new WeakMap<Identity<LabelledName>, Thing>();
  private count = 0;

  nextSentence(opensParagraph: boolean): void {
    this.sentence++;
    if (opensParagraph) this.paragraph++;
    this.traces = this.traces
      .slice(-MENTION_WINDOW)
      .filter(({ sentence }) => this.sentence - sentence <= SENTENCE_WINDOW);
  }

  newThing(): Thing {
    return new Thing(++this.count, null);
  }

  bearerOf(name: LabelledName): Thing {
    const identity = this.identities.link(name);
    const thing = this.bearers.get(identity) ?? new Thing(++this.count, identity);
    this.bearers.set(identity, thing);
    return thing;
  }
}
