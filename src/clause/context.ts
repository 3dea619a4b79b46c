import type { Profile } from "../patterns/profile.js";
import type { EnhancedArcs } from "../tree/enhanced.js";
import type { Punctuation } from "../tree/punctuation.js";
import type { Tree } from "../tree/tree.js";
import type { Words } from "../tree/words.js";

/** What every rule may consult: the sentence at hand, and the user's choices. */
export interface Context {
  readonly tree: Tree;
  readonly words: Words;
  readonly marks: Punctuation;
  readonly enhanced: EnhancedArcs;
  readonly profile: Profile;
  readonly implicitSubjects: boolean;
}
