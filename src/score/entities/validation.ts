import type { Problem } from "../../base/problem.js";
import { allEntities, type HaremEntity, type HaremLabel, labelName } from "../../input/harem/document.js";
import { quoted } from "../source.js";
import type { Collection } from "./collection.js";
import { TOTAL } from "./scenario.js";

function labelFault(label: HaremLabel): Omit<Problem, "line"> | undefined {
  const { category, type, subtype } = label;
  const types = TOTAL.get(category);
  if (!types) {
    const message = `${quoted(category)} is none of HAREM's categories: ${[...TOTAL.keys()].join(", ")}.`;
    return { code: "unknown-category", message, skipped: true };
  }
  // The golden collections have types and subtypes outside the grid too, so these are only notices.
  const level =
    type && !types.has(type) ? "type" : type && subtype && !types.get(type)?.includes(subtype) ? "subtype" : "";
  if (level === "") return;
  return {
    code: "off-grid",
    message: `The ${level} of ${labelName(label)} is not in HAREM's grid, and is ignored.`,
    skipped: false,
  };
}

/** Labels that the grid lacks. */
export function* labelProblems({ documents }: Collection): Generator<Problem> {
  for (const document of documents.values()) {
    for (const { labels, line = 0 } of allEntities(document)) {
      for (const fault of labels.map(labelFault)) if (fault) yield { ...fault, line };
    }
  }
}

/** Ids that are used twice in a document, and relations to an id that is not in it. */
export function* relationProblems({ documents }: Collection): Generator<Problem> {
  for (const document of documents.values()) {
    const byId = new Map<string, HaremEntity>();
    const entities = allEntities(document);
    for (const entity of entities) {
      const first = byId.get(entity.id);
      byId.set(entity.id, entity);
      if (!first) continue;
      const message = `The ID ${quoted(entity.id)} is also used on line ${first.line}. Relations go to this one.`;
      yield { code: "repeated-id", line: entity.line ?? 0, message, skipped: false };
    }
    for (const { relations, line = 0 } of entities) {
      for (const { type, target } of relations) {
        if (byId.has(target)) continue;
        const message = `The relation ${quoted(type)} points to ${quoted(target)}, which is no ID of this document.`;
        yield { code: "unknown-target", line, message, skipped: true };
      }
    }
  }
}
