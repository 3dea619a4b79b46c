import type { Chunk } from "../input/chunk.js";
import type { Sentence } from "../input/conll/sentence.js";
import type { Surface } from "../input/conll/surface.js";
import type { Findings } from "../output/triples/format.js";
import { EnhancedArcs } from "../syntax/tree/enhanced.js";
import type { Punctuation } from "../syntax/tree/punctuation.js";
import type { Tree } from "../syntax/tree/tree.js";
import { type Dialect, TreeReader } from "../syntax/tree/tree-reader.js";
import type { Words } from "../syntax/tree/words.js";
import type { Clause } from "./clause/clause.js";
import { findClauses } from "./clause/clauses.js";
import { limitLists } from "./clause/lists.js";
import { MAX_ARGUMENT_WORDS } from "./clause/runs.js";
import { rater, visitFeatures } from "./confidence/model.js";
import { withoutDuplicates } from "./duplicates.js";
import type { Profile } from "./profile.js";
import type { Settings } from "./settings.js";
import { Draft } from "./triple/draft.js";
import type { Fact } from "./triple/triple.js";
import { addFacts } from "./triple/triples.js";

/** Takes the sentences of a chunk, one at a time, from tree to clauses to facts. */
export class Extractor implements Findings {
  readonly trees: TreeReader;
  readonly sentence: Sentence;
  readonly surface: Surface;
  readonly tree: Tree;
  readonly words: Words;
  readonly marks: Punctuation;
  readonly enhanced: EnhancedArcs;
  readonly profile: Profile;
  readonly implicitSubjects: boolean;
  file = "-";
  clauses: readonly Clause[] = [];
  facts: readonly Fact[] = [];

  private readonly settings: Settings;
  private readonly rate: ReturnType<typeof rater>;

  constructor(settings: Settings) {
    this.settings = settings;
    this.rate = rater(settings.weights);
    this.profile = settings.profile;
    this.implicitSubjects = settings.implicitSubjects;
    this.trees = new TreeReader(settings.lexicon, settings.language, { scheme: settings.scheme, splitsTokens: true });
    this.tree = this.trees.tree;
    this.sentence = this.tree.sentence;
    this.words = this.tree.words;
    this.marks = this.tree.marks;
    this.surface = this.trees.surface;
    this.enhanced = new EnhancedArcs(this.tree);
  }

  open(chunk: Chunk, dialect: Dialect): void {
    this.file = chunk.file;
    this.trees.open(chunk, dialect);
  }

  /** Moves to the next well-formed sentence. `surface` is brought up to date only if it has facts. */
  next(): boolean {
    if (!this.trees.next()) return false;
    this.enhanced.reset();
    this.clauses = findClauses(this);
    const found = this.settings.rules?.findFacts(this) ?? this.findFacts();
    const facts = this.settings.revise?.(this, found) ?? found;
    if (facts.length > 0) this.surface.update();
    this.facts = this.select(withoutDuplicates(this, facts));
    return true;
  }

  findFacts(): Fact[] {
    const facts: Fact[] = [];
    let capped = false;
    let tooLong = false;
    if (this.tree.length > MAX_ARGUMENT_WORDS) limitLists(this.tree, this.clauses);
    for (const clause of this.clauses) {
      if (clause.silence === null && clause.subject !== null) {
        const draft = new Draft(this, clause, facts);
        addFacts(draft, clause.subject);
        capped ||= draft.capped;
        tooLong ||= draft.tooLong;
      }
      tooLong ||= clause.silence === "too-long";
    }
    if (capped)
      this.notice(
        "triple-cap",
        `A clause has more than ${this.profile.maxTriples} triples, the profile's cap; the rest are left out.`,
      );
    if (tooLong)
      this.notice(
        "long-argument",
        `An argument has more than ${MAX_ARGUMENT_WORDS} words, the limit; its triples are left out.`,
      );
    return facts;
  }

  private select(facts: Fact[]): Fact[] {
    const { statuses, minConfidence } = this.settings;
    visitFeatures(this, facts, this.rate);
    this.settings.rules?.rate(facts);
    let kept = 0;
    for (const fact of facts) {
      if (statuses & (1 << fact.status) && fact.confidence >= minConfidence) facts[kept++] = fact;
    }
    return kept === facts.length ? facts : facts.slice(0, kept);
  }

  notice(code: string, message: string): void {
    this.trees.reader.problems.push({ code, line: this.sentence.line, message, skipped: false });
  }
}
