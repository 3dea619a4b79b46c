import type { Problem } from "../base/problem.js";
import type { TreeSentence } from "../syntax/parsed.js";
import { EnhancedArcs } from "../syntax/tree/enhanced.js";
import type { Clause } from "./clause/clause.js";
import { findClauses } from "./clause/clauses.js";
import type { Context } from "./clause/context.js";
import { limitLists } from "./clause/lists.js";
import { MAX_ARGUMENT_WORDS } from "./clause/runs.js";
import { rater, visitFeatures } from "./confidence/model.js";
import { textRater } from "./confidence/text.js";
import { leastConfidence } from "./confidence/withholding.js";
import { withoutDuplicates } from "./duplicates.js";
import type { Findings } from "./findings.js";
import type { Settings } from "./settings.js";
import { Draft } from "./triple/draft.js";
import type { Fact } from "./triple/triple.js";
import { addFacts } from "./triple/triples.js";

/** Each record of `jsonl` repeats its sentence, so without this the output could grow with the square of the input. */
const MAX_FACTS = 500;

const NO_FACTS: readonly Fact[] = [];

type Notice = (code: string, message: string) => void;

function factsOf(context: Context, clauses: readonly Clause[], notice: Notice): Fact[] {
  const facts: Fact[] = [];
  let capped = false;
  let tooLong = false;
  if (context.tree.length > MAX_ARGUMENT_WORDS) limitLists(context.tree, clauses);
  for (const clause of clauses) {
    if (clause.silence === null && clause.subject !== null && facts.length <= MAX_FACTS) {
      const draft = new Draft(context, clause, facts);
      addFacts(draft, clause.subject);
      capped ||= draft.capped;
      tooLong ||= draft.tooLong;
    }
    tooLong ||= clause.silence === "too-long";
  }
  if (capped) {
    const { maxTriples } = context.profile;
    notice("triple-cap", `A clause has more than ${maxTriples} triples, the profile's cap; the rest are left out.`);
  }
  if (tooLong) {
    notice(
      "long-argument",
      `An argument has more than ${MAX_ARGUMENT_WORDS} words, the limit; its triples are left out.`,
    );
  }
  if (facts.length <= MAX_FACTS) return facts;
  notice("sentence-cap", `The sentence has more than ${MAX_FACTS} triples, the limit; the rest are left out.`);
  return facts.slice(0, MAX_FACTS);
}

/** The sentence with other facts. It is the same object if they are its own. */
export const withFacts = <Sentence extends Findings>(sentence: Sentence, facts: Sentence["facts"]): Sentence =>
  facts === sentence.facts ? sentence : { ...sentence, facts };

/** Takes a sentence from its tree to its clauses and facts, in three steps between which other stages may run. */
export class Extractor {
  private readonly settings: Settings;
  private readonly rateFact: ReturnType<typeof rater>;
  private readonly rateText: ReturnType<typeof textRater> | undefined;

  constructor(settings: Settings) {
    this.settings = settings;
    this.rateFact = rater(settings.weights);
    this.rateText = settings.textWeights && textRater(settings.textWeights);
  }

  /** Finds the clauses and facts. What a limit leaves out goes to `problems`. */
  read(parsed: TreeSentence, problems: Problem[]): Findings {
    const { tree } = parsed;
    const { profile, implicitSubjects, intransitives, rules } = this.settings;
    // Field by field, since this runs for every sentence, and V8 is slow to spread.
    const findings: { -readonly [Field in keyof Findings]: Findings[Field] } = {
      tree,
      surface: parsed.surface,
      file: parsed.file,
      isFromText: parsed.isFromText,
      opensParagraph: parsed.opensParagraph,
      unfinished: parsed.unfinished,
      names: parsed.names,
      doubts: parsed.doubts,
      locate: parsed.locate,
      sentence: tree.sentence,
      words: tree.words,
      marks: tree.marks,
      enhanced: new EnhancedArcs(tree),
      profile,
      implicitSubjects,
      intransitives,
      clauses: [],
      facts: NO_FACTS,
      withheld: NO_FACTS,
    };
    const notice: Notice = (code, message) =>
      problems.push({ code, line: tree.sentence.line, message, skipped: true, unit: "Triples" });
    findings.clauses = findClauses(findings);
    if (rules === undefined) findings.facts = factsOf(findings, findings.clauses, notice);
    else {
      const extraction = {
        ...findings,
        notice,
        findFacts: (): Fact[] => factsOf(findings, extraction.clauses, notice),
      };
      findings.facts = rules.findFacts(extraction);
      findings.clauses = extraction.clauses;
    }
    return findings;
  }

  /** Leaves out the facts that repeat others, and gives the rest their confidence. `surface` must be up to date. */
  rate<Sentence extends Findings>(findings: Sentence): Sentence {
    const facts = withoutDuplicates(findings, findings.facts);
    const { doubts } = findings;
    visitFeatures(findings, facts, doubts && this.rateText ? this.rateText(findings, doubts) : this.rateFact);
    this.settings.rules?.rate(facts);
    return withFacts(findings, facts);
  }

  /** Keeps the facts that have a wanted status and enough confidence. */
  select<Sentence extends Findings>(findings: Sentence): Sentence {
    const { statuses, minConfidence } = this.settings;
    const isWanted = ({ status }: Fact): boolean => (statuses & (1 << status)) !== 0;
    const isKept = (fact: Fact): boolean =>
      isWanted(fact) && fact.confidence >= (minConfidence ?? leastConfidence(findings, fact));
    if (findings.facts.every(isKept)) return findings;
    const withheld = findings.facts.filter((fact) => isWanted(fact) && !isKept(fact));
    return { ...findings, facts: findings.facts.filter(isKept), withheld };
  }

  /** All three steps, for a sentence that stands alone. Its `surface` is brought up to date only if it has facts. */
  extract(parsed: TreeSentence, problems: Problem[]): Findings {
    const findings = this.read(parsed, problems);
    if (findings.facts.length === 0) return findings;
    parsed.surface.update();
    return this.select(this.rate(findings));
  }
}
