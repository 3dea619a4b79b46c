import type { EnhancedArcs } from "../../syntax/tree/enhanced.js";
import type { Punctuation } from "../../syntax/tree/punctuation.js";
import type { Tree } from "../../syntax/tree/tree.js";
import type { Words } from "../../syntax/tree/words.js";
import type { Profile } from "../profile.js";

/** What every rule may consult: the sentence at hand, and the user's choices. */
export interface Context {
  readonly tree: Tree;
  readonly words: Words;
  readonly marks: Punctuation;
  readonly enhanced: EnhancedArcs;
  readonly profile: Profile;
  readonly implicitSubjects: boolean;
}
