import { InputError } from "../../base/problem.js";
import type { Path, UserFile } from "../../base/user-file.js";
import { type EachSentence, sentenceWalker } from "../each-sentence.js";
import { resolveSettings } from "../settings.js";
import { slotsOf } from "../slot.js";
import { STATUSES } from "../triple/triple.js";
import type { Rules } from "./rules.js";
import type { PatternData } from "./schema.js";

type Example = PatternData["examples"][number];
type Said = Example["gives"][number];

/** A word line may be short, and spaced at will: ID FORM LEMMA UPOS HEAD DEPREL, then FEATS if it matters. */
function toConllu(line: string): string {
  if (line.includes("\t") || /^\s*(#|$)/.test(line)) return line;
  const cells = line.trim().split(/\s+/);
  if (cells.length !== 6 && cells.length !== 7 && !(cells.length === 2 && cells[0].includes("-")))
    return cells.join("\t");
  const [id, form, lemma, tag, head, label, features] = cells;
  return [id, form, lemma, tag, "_", features, head, label, "_", "_"].map((cell) => cell ?? "_").join("\t");
}

function describe({ arg1, rel, arg2, status }: Said): string {
  const slots = [arg1, rel, arg2].map((slot) => slot.normalize().trim().replace(/\s+/g, " "));
  return `(${slots.join(" | ")})${status === "asserted" ? "" : ` ${status}`}`;
}

/** Runs examples under the standard profile, so that no option of a run can fail them. */
export class ExampleChecker {
  private readonly source: UserFile;
  private readonly rules: Rules;
  private readonly walkers = new Map<string | undefined, EachSentence>();

  /** `rules` give the triples of the pattern under test, and no others. */
  constructor(source: UserFile, rules: Rules) {
    this.source = source;
    this.rules = rules;
  }

  check({ name, lang, examples }: PatternData, path: Path): void {
    if (examples.every(({ gives }) => gives.length === 0)) {
      throw this.source.error([...path, "examples"], "A pattern needs an example that gives a triple.");
    }
    for (const [index, { parse, gives }] of examples.entries()) {
      const at = [...path, "examples", index];
      const found = this.run(parse, lang?.length === 1 ? lang[0] : undefined, [...at, "parse"])
        .map(describe)
        .sort();
      const wanted = gives.map(describe).sort();
      if (found.join() === wanted.join()) continue;
      const [got, want] = [found, wanted].map((triples) => triples.join(" and ") || "no triple");
      throw this.source.error([...at, "gives"], `The pattern "${name}" should give ${want} here, but gives ${got}.`);
    }
  }

  private run(parse: string, lang: string | undefined, path: Path): Said[] {
    const eachSentence = this.walkers.get(lang) ?? sentenceWalker(resolveSettings({ rules: this.rules, lang }));
    this.walkers.set(lang, eachSentence);
    const bytes = new TextEncoder().encode(parse.split("\n").map(toConllu).join("\n"));
    const said: Said[] = [];
    try {
      const problems = eachSentence(bytes, (findings) => {
        for (const fact of findings.facts) {
          const [arg1, rel, arg2] = slotsOf(findings, fact);
          said.push({ arg1, rel, arg2, status: STATUSES[fact.status] });
        }
      });
      const fault = problems.find(({ skipped }) => skipped);
      if (fault !== undefined) throw new InputError(fault.message, fault);
      return said;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const place = { file: this.source.file, line: this.source.lineOf(path) + (error.place.line ?? 0) };
      const help = "After parse: | a word is a line of CoNLL-U, or ID FORM LEMMA UPOS HEAD DEPREL.";
      throw new InputError(`This example cannot be read. ${error.reason} ${help}`, place);
    }
  }
}
