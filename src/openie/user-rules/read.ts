import { UserFile } from "../../base/user-file.js";
import type { Clause } from "../clause/clause.js";
import type { Profile } from "../profile.js";
import { clauseFor } from "./clause.js";
import { ExampleChecker } from "./examples.js";
import { LanguageEditor } from "./languages.js";
import { MAX_MATCHES, Matcher } from "./match.js";
import { type Pattern, PatternCompiler } from "./pattern.js";
import type { Rules } from "./rules.js";
import { RULE_FILE } from "./schema.js";
import { inheritStance } from "./stance.js";
import type { Vocabulary } from "./word-tests.js";

/** Makes a clause of each match, and lets the extractor make the facts of those as of its own. */
function factFinder(patterns: readonly Pattern[], vocabulary: Vocabulary, builtIn: boolean): Rules["findFacts"] {
  const matcher = new Matcher(patterns, vocabulary);
  return (extraction) => {
    const own: Clause[] = [];
    const negated: boolean[] = [];
    const isWhole = matcher.run(extraction.tree, extraction.clauses, (match) => {
      const clause = clauseFor(extraction, match);
      negated.push(inheritStance(extraction, match, clause));
      own.push(clause);
    });
    if (!isWhole) {
      const cause = `The pattern ${matcher.pattern.rule.id} fits this sentence in too many ways (${MAX_MATCHES} matches at most)`;
      extraction.notice("pattern-cap", `${cause}; the rest are left out.`);
    }
    if (own.length > 0 || !builtIn) extraction.clauses = builtIn ? [...extraction.clauses, ...own] : own;
    const facts = extraction.findFacts();
    for (let index = 0; index < own.length; index++) own[index].negated = negated[index];
    return facts;
  };
}

export function readRules(text: string, file: string | undefined): Rules {
  const source = new UserFile(text, file);
  const data = source.read(RULE_FILE);
  if (!data.builtIn && data.patterns.length === 0) {
    throw source.error(["builtIn"], "With no built-in rules and no patterns, there would be no triples.");
  }
  const editor = new LanguageEditor(source, data.languages);
  const compiler = new PatternCompiler(source, Object.keys(editor.languages));
  const patterns = data.patterns.map((pattern, index) => compiler.compile(pattern, ["patterns", index]));
  const confidences = new Map(patterns.map(({ rule, confidence }) => [rule, confidence]));
  const rules: Rules = {
    file,
    warnings: editor.warnings,
    lexicon: editor.lexicon(compiler.ownWords),
    profile: data.profile as Partial<Profile>,
    findFacts: factFinder(patterns, compiler.vocabulary, data.builtIn),
    rate(facts) {
      for (const fact of facts) fact.confidence = confidences.get(fact.clause.rules[0]) ?? fact.confidence;
    },
  };

  let underTest = rules.findFacts;
  const checker = new ExampleChecker(source, {
    ...rules,
    profile: {},
    findFacts: (extraction) => underTest(extraction),
  });
  for (const [index, pattern] of patterns.entries()) {
    underTest = factFinder([pattern], compiler.vocabulary, false);
    checker.check(data.patterns[index], ["patterns", index]);
  }
  return rules;
}
