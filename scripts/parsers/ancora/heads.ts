// Turns AnCora's constituents into heads by rule. Each word is left with the clues from which its label is learned.
import type { Constituent } from "./constituents.js";
import { type Clued, wordsOf } from "./words.js";

interface Phrase {
  readonly node: Constituent;
  readonly head: Clued;
  readonly words: readonly Clued[];
}

/** For each kind of constituent, the kinds of its head, best first. */
const HEADS: Record<string, string> = {
  sentence: "grup.verb infinitiu gerundi participi S sn sa sp sadv",
  S: "grup.verb infinitiu gerundi participi S sn sa s.a sp sadv",
  sn: "v grup.nom sn n relatiu",
  "grup.nom": "n p w z grup.nom sn a s.a",
  sp: "sn S sadv relatiu s.a sa grup.nom sp",
  sadv: "grup.adv sadv r",
  "grup.adv": "r grup.adv",
  sa: "grup.a sa",
  "s.a": "grup.a s.a",
  "grup.a": "a grup.a",
  spec: "n",
};
const VERB_GROUPS = ["grup.verb", "infinitiu", "gerundi"];
const AUXILIARIES = /^(haber|ser|estar|poder|deber|saber)$/;
const COPULAS = /^(ser|estar)$/;

const isMark = ({ words }: Phrase): boolean => words.every(({ pos }) => pos[0] === "f");
const isLink = (phrase: Phrase): boolean => isMark(phrase) || phrase.node.tag === "conj";
const functionOf = ({ node }: Phrase): string => node.attributes.func ?? "";

/** A clause after a copula does not take its place as the head. */
const isAttribute = (part: Phrase): boolean =>
  functionOf(part) === "atr" && part.node.attributes.clausetype !== "completive";

/** In "va a reanudar la campaña", what follows the verbs completes the last of them. */
function governorOf(part: Phrase, top: Phrase, parts: readonly Phrase[]): Clued {
  const completes =
    /^(cd|ci|creg|cc|cpred|atr|cag)$/.test(functionOf(part)) && parts.indexOf(part) > parts.indexOf(top);
  if (!completes || !VERB_GROUPS.includes(top.node.tag)) return top.head;
  return top.words.findLast(({ pos, tagClues }) => pos[0] === "v" && tagClues[1] === pos) ?? top.head;
}

function chooseHead(tag: string, parts: readonly Phrase[]): Phrase {
  if (VERB_GROUPS.includes(tag)) {
    const verbs = parts.filter(({ node }) => node.tag === "v" || VERB_GROUPS.includes(node.tag));
    const main = verbs.find(({ head }) => !AUXILIARIES.test(head.lemma)) ?? verbs.at(-1);
    if (main) return main;
  }
  const candidates = parts.filter((part) => !isLink(part));
  // "la de Cali": the article stands for the noun.
  const lacksNoun = parts
    .find(({ node }) => node.tag === "grup.nom")
    ?.node.children.every((child) => /^(sp|S|f)$/.test(child.tag));
  const specifier = parts.find(({ node }) => node.tag === "spec");
  if (tag === "sn" && lacksNoun && specifier) return specifier;
  for (const wanted of HEADS[tag]?.split(" ") ?? []) {
    const found = candidates.find((part) => part.node.tag === wanted && functionOf(part) === "");
    if (found) return (COPULAS.test(found.head.lemma) && parts.find(isAttribute)) || found;
  }
  if (tag === "spec") return candidates.find(({ head }) => head.lemma !== "todo") ?? parts[0];
  return candidates[0] ?? parts.find((part) => !isMark(part)) ?? parts[0];
}

function attach(part: Phrase, head: Clued, role: string, parent: string): void {
  const word = part.head;
  const first = part.words.find(({ pos }) => pos[0] !== "f") ?? word;
  const kindOf = ({ pos }: Clued) =>
    pos[0] === "v" ? `v${/[ngp]/.test(pos[2]) ? pos[2] : ""}` : pos.slice(0, pos[0] === "n" ? 2 : 1);
  const { tag, attributes } = part.node;
  word.head = head;
  const own = [`${tag} ${role}`, `${parent} ${attributes.clausetype ?? ""}`];
  word.labelClues =
    part.words.length === 1 || /^(prep|conj)$/.test(tag)
      ? [own[0], kindOf(word), own[1], kindOf(head), word.form.toLowerCase()]
      : [own[0], own[1], kindOf(word), kindOf(head), first.form.toLowerCase()];
  if (part.words.length === 1 || /^(prep|conj)$/.test(tag)) word.labelClues[0] += " alone";
  if (VERB_GROUPS.includes(tag) && COPULAS.test(word.lemma) && role === "") word.labelClues = ["copula"];
}

export function toDependencies(node: Constituent): Phrase {
  if (node.attributes.wd) return { node, ...wordsOf(node) };
  const parts = node.children.map(toDependencies);
  const words = parts.flatMap((part) => part.words);
  const top = chooseHead(node.tag, parts);
  const isConjunct = (part: Phrase) =>
    part !== top &&
    !isLink(part) &&
    functionOf(part) === "" &&
    parts.indexOf(part) > parts.indexOf(top) &&
    (node.attributes.coord === "yes"
      ? !/^(spec|prep)$/.test(part.node.tag) &&
        (part.node.tag === top.node.tag || isLink(parts[parts.indexOf(part) - 1]))
      : false);
  for (const [i, part] of parts.entries()) {
    if (part === top) continue;
    const next = parts.slice(i + 1).find((other) => !isLink(other));
    if (isConjunct(part)) attach(part, top.head, "conjunct", node.tag);
    else if (isLink(part) && next && isConjunct(next)) attach(part, next.head, "link", node.tag);
    else if (VERB_GROUPS.includes(node.tag) && /^[sc]$/.test(part.node.tag) && next)
      attach(part, next.head, "link", node.tag);
    else attach(part, governorOf(part, top, parts), functionOf(part), node.tag);
  }
  // What depended on a copula or an auxiliary belongs to its head.
  for (const word of words) {
    const head = word.head as Clued | undefined;
    if (head?.head && (head.labelClues[0] === "copula" || /^v .*alone/.test(head.labelClues[0]))) word.head = head.head;
  }
  return { node, head: top.head, words };
}
