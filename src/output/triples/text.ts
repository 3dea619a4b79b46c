import { withoutControls } from "../../base/wording.js";
import type { Statement } from "../../discourse/statement.js";
import { wordedSlots, wordedSource } from "../../discourse/wording.js";
import type { Argument, Clause, Silence } from "../../openie/clause/clause.js";
import { constituentOf, wholePhrase } from "../../openie/clause/constituent.js";
import { MAX_ARGUMENT_WORDS } from "../../openie/clause/runs.js";
import { entityCells } from "../../openie/entities/argument.js";
import type { Findings } from "../../openie/findings.js";
import { textOf } from "../../openie/slot.js";
import { structureOf } from "../../openie/triple/structures.js";
import { STATUSES, STRUCTURES } from "../../openie/triple/triple.js";
import { type Format, type FormatOptions, ruleIds } from "./format.js";

export const REASONS: Readonly<Record<Silence, string>> = {
  composed: "it is part of the relation of the verb that it governs",
  "no-subject": "it has no subject, and none can be borrowed safely",
  "dropped-subject": "its subject is dropped; --implicit-subjects supplies a pronoun",
  existential: "it is impersonal, and has no subject",
  "no-argument": "it has no object, attribute or complement; --intransitives keeps events",
  "clause-antecedent": "its relative pronoun stands for a whole clause, or for nothing that is named",
  "no-antecedent": "no noun fits as its antecedent",
  "quantified-antecedent": "it only restricts a quantifier, and does not hold of all that it ranges over",
  restriction: "it only says which ones are meant, and stays with its noun",
  result: "it gives the result of a whole clause, which is no subject",
  "doubtful-subject": "what the parse calls its subject cannot be one",
  "lacks-argument": "it needs an object or an attribute, and the parse gives none",
  "not-prose": "its sentence is a heading, a reference, a formula or the like",
  "life-dates": "its brackets are read as dates of birth and death",
  narrowed: "its pattern leaves out an argument that a negation or an exception depends on",
  profile: "this profile leaves out its kind of clause",
  "too-long": `one of its parts has more than ${MAX_ARGUMENT_WORDS} words, or it is composed of too many verbs`,
};
const LEFT_OUT = "its triples repeat others, or the profile or a filter leaves them out";
const WITHHELD = "its triples are withheld for low confidence; --min-confidence 0 gives them";

/** Why a clause gave no triple. */
export const reasonFor = ({ silence }: Clause): string => (silence === null ? LEFT_OUT : REASONS[silence]);

/** A clause's parts as `[label, words]`, in the order S, V, O, A, C. */
export function partsOf(findings: Findings, clause: Clause): [string, readonly number[]][] {
  const part = (label: string, argument: Argument | null): [string, readonly number[]][] => {
    const phrase = argument === null ? null : wholePhrase(findings, clause, argument);
    return phrase === null ? [] : [[label, phrase]];
  };
  return [
    ...part("S", clause.subject),
    ["V", clause.verb],
    ...part("O", clause.object),
    ...part("A", clause.attribute),
    ...clause.complements.flatMap((complement) => part("C", complement)),
  ];
}

/** The words that rules left out of a clause's slots, each with its rule. */
function omissionsOf(findings: Findings, clause: Clause): string[] {
  const { tree } = findings;
  const { subject, object, attribute, complements } = clause;
  const ofArguments = [subject, object, attribute, ...complements].flatMap((argument) =>
    argument === null ? [] : (constituentOf(findings, clause, argument)?.omissions ?? []),
  );
  return [...clause.omissions, ...ofArguments]
    .sort((a, b) => a.word - b.word)
    .map(({ rule, word }) => `left out by ${rule.id}: ${textOf(findings, [tree.start(word), tree.end(word)])}`);
}

function describeFact(findings: Findings, fact: Statement): string {
  const status = fact.status === 0 ? "" : `  ${STATUSES[fact.status]}`;
  const claimant = wordedSource(findings, fact);
  const source = claimant === null ? "" : ` (source: ${claimant})`;
  const time = fact.time?.value ? `  [${fact.time.value}]` : "";
  return `${wordedSlots(findings, fact).join(" | ")}  ${fact.confidence.toFixed(2)}${status}${source}${time}`;
}

/** For reading in a terminal: the sentence, its clauses, their triples. */
export function textFormat({ explain, hasIds = false }: FormatOptions): Format {
  return {
    header: "",
    extension: "txt",
    showsSentenceId: true,
    showsDocumentId: hasIds,
    showsEverySentence: true,
    write(out, findings) {
      const { sentence, surface, clauses } = findings;
      const lines = [`${hasIds ? `${sentence.docId}, ` : ""}${sentence.id()}: ${surface.text()}`];
      const factsOf = new Map<Clause, Statement[]>(clauses.map((clause) => [clause, []]));
      for (const fact of findings.facts) factsOf.get(fact.clause)?.push(fact);
      for (const [clause, facts] of factsOf) {
        const withheld = explain ? findings.withheld.filter((fact) => fact.clause === clause) : [];
        const doubtful = withheld.map((fact) => `       withheld: ${describeFact(findings, fact)}`);
        if (facts.length === 0) {
          const verb = sentence.field(clause.predicate, sentence.layout.form);
          const reason = withheld.length > 0 ? WITHHELD : reasonFor(clause);
          if (explain) lines.push(`  ${verb}: no triple, since ${reason}`, ...doubtful);
          continue;
        }
        const parts = partsOf(findings, clause).map(([label, phrase]) => `${label}[${textOf(findings, phrase)}]`);
        lines.push(`  ${STRUCTURES[structureOf(clause)].padEnd(5)}${parts.join(" ")}`);
        if (explain) lines.push(...omissionsOf(findings, clause).map((line) => `       ${line}`));
        for (const fact of facts) {
          lines.push(`       ${describeFact(findings, fact)}`);
          const named = fact.entities ? entityCells(fact.entities).slice(2).filter(Boolean) : [];
          if (named.length > 0) lines.push(`         entities: ${named.join("|")}`);
          if (explain) lines.push(`         rules: ${ruleIds(fact).join(" ")}`);
          if (explain) for (const reason of fact.reasons ?? []) lines.push(`         resolved: ${reason}`);
        }
        lines.push(...doubtful);
      }
      if (findings.facts.length === 0)
        lines.push(explain && clauses.length === 0 ? "  no triples: it has no verb" : "  no triples");
      out.text(`${lines.map(withoutControls).join("\n")}\n\n`);
    },
  };
}
