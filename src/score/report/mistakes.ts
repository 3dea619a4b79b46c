// A run's errors in HTML, for the saved report and the page alike.
import type { Mistake } from "../scorer.js";
import { html, type Markup } from "./markup.js";
import { type MistakeGroup, SIDE_NAMES } from "./tables.js";

const MEANINGS: Readonly<Record<string, string>> = {
  "verb missed": "The run has no triple with this verb.",
  "verb not in gold": "The gold has no triple with this verb.",
  "subject span": "Only arg1 differs.",
  "arg2 span": "Only arg2 differs.",
  "relation extent": "The verb and subject agree, but the relation starts or ends elsewhere.",
  "several slots": "The verb agrees, but arg1 and another slot differ.",
  "sign or point": "The words agree, but a number has another sign or decimal point.",
  "case or punctuation": "Only letter case, punctuation or contractions differ.",
  "sentence has no gold": "The gold has no triple for this sentence.",
  boundary: "The two overlap, but start or end at different words.",
  "no overlap": "The other side marks nothing here.",
  label: "The words agree, but the class does not.",
  category: "The words agree, but the category does not.",
  type: "The category agrees, but the type does not.",
  subtype: "The type agrees, but the subtype does not.",
  "other reading": "The gold allows several readings here, and the run chose another.",
  "document missing": "The run lacks the whole document, or has another text for it.",
  identity: "Two names for the same thing.",
  inclusion: "One thing is part of the other.",
  location: "One thing is in, or happens at, the other.",
  other: "Any other relation.",
  "wrong head": "The word depends on another word than in the gold.",
  "wrong label": "The head agrees, but the relation to it does not.",
  "wrong part of speech": "The word has another part of speech.",
  "other word boundaries": "The text is cut into words in another way.",
};

const bare = (word: string): string => word.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** Marks each stretch of words that the other side's part lacks. */
function contrasted(part: string, other: string | undefined): Markup {
  if (other === undefined) return html`${part}`;
  const shared = new Set(other.split(/\s+/).map(bare));
  const stretches: { differs: boolean; words: string[] }[] = [];
  for (const word of part.split(/\s+/)) {
    const differs = bare(word) === "" ? (stretches.at(-1)?.differs ?? false) : !shared.has(bare(word));
    if (stretches.at(-1)?.differs !== differs) stretches.push({ differs, words: [] });
    stretches.at(-1)?.words.push(word);
  }
  return html`${stretches.map(({ differs, words }, i) => [i > 0 && " ", differs ? html`<mark>${words.join(" ")}</mark>` : words.join(" ")])}`;
}

export function mistakeBlock({ side, line, context, item, nearest }: Mistake): Markup {
  const [own, other] = SIDE_NAMES[side];
  const row = (who: string, parts: readonly string[], against: readonly string[] | null): Markup =>
    html`<tr class="${who}"><td class="who">${who}</td>${parts.map((part, i) => html`<td>${contrasted(part, against?.[i])}</td>`)}</tr>`;
  return html`<div class="mistake"><p>${context} <span class="note">${own}, line ${line}</span></p>
<table>${row(own, item, nearest)}${nearest && row(other, nearest, item)}</table></div>\n`;
}

export const errorsNote = (measure: string, groups: readonly MistakeGroup[]): string =>
  groups.length === 0
    ? `The run has no error by the measure ${measure}.`
    : `These are the errors by the measure ${measure}. What is missed is only in the gold, and what is spurious only in the run, so a near miss is listed on both sides.`;

/** What a group's `<summary>` holds. Its bar is measured against the largest of `all`. */
export function groupHeading({ side, kind, count }: MistakeGroup, all: readonly MistakeGroup[]): Markup {
  const width = (100 * count) / Math.max(...all.map((group) => group.count));
  return html`<span class="side">${side}</span><span>${kind}<small>${MEANINGS[kind]}</small></span><b>${count}</b><span class="bar" style="width:${width.toFixed(1)}%"></span>`;
}

/** A run's errors by kind, each of which opens to its examples. */
export function mistakeList(groups: readonly MistakeGroup[], measure: string): Markup {
  const details = (group: MistakeGroup): Markup => {
    const more = group.count - group.examples.length;
    return html`<details class="${group.side}"><summary>${groupHeading(group, groups)}</summary>
${group.examples.map(mistakeBlock)}
${more > 0 && html`<p class="mistake note">${more} more are listed by tripla score --errors.</p>`}
</details>`;
  };
  return html`<p class="note">${errorsNote(measure, groups)}</p>
${groups.length > 0 && html`<div class="card kinds">${groups.map(details)}</div>`}`;
}
