// AnCora's leaves as syntactic words. A leaf may be a contraction, a verb with its pronouns, a name or a fixed phrase.
import { tokenRules } from "../../../src/language/token-rules.js";
import { WordSplitter } from "../../../src/syntax/parser/multiword.js";
import { markName } from "../names.js";
import { type Row, row } from "../rows.js";
import type { Constituent } from "./constituents.js";

/** What is known of a word's tags and of its label, from general to particular. */
export interface Clued extends Row {
  tagClues: string[];
  labelClues: string[];
  /** The EAGLES tag of its leaf. */
  pos: string;
}

const NAME_CLASSES: Record<string, string> = { person: "PER", location: "LOC", organization: "ORG" };
const PREPOSITION = /^(a|de|en|con|por|para|sin|sobre|contra|entre|desde|hasta|ante|bajo|y|e|o)$/;
const ARTICLE = /^(el|la|los|las|lo|un|una|su|sus)$/;

const contractions = new WordSplitter({ contractions: tokenRules("es").contractions });
/** For a token that is tagged as a verb, any host is one. */
const verbs = (token: string) => new WordSplitter(tokenRules("es"), (word) => word !== token.toLowerCase());

/** The words of a leaf, and which of them is its head. */
export function wordsOf({ tag, attributes }: Constituent): { words: Clued[]; head: Clued } {
  const { wd = "", lem = wd, pos = tag, ne } = attributes;
  const pieces = wd.split("_").filter(Boolean);
  const isName = pos.startsWith("np");
  const isPhrase = pieces.length > 1;
  const words = (isPhrase ? pieces : [wd]).flatMap((piece, place) => {
    const isVerb = place === 0 && /^v.[ngm]/.test(pos);
    const forms = (isName && !/^(del|al)$/.test(piece)
      ? undefined
      : (isVerb ? verbs(piece) : contractions).split(piece, "", "")) ?? [piece];
    const token = forms.length > 1 ? { form: piece } : undefined;
    return forms.map((form, i): Clued => {
      const lower = form.toLowerCase();
      const isOwn = !isPhrase && i === 0;
      const kind = isOwn
        ? pos
        : i > 0
          ? "joined"
          : isName && form !== lower
            ? "name"
            : place === 0 && pos[0] === "v"
              ? pos
              : /\d/.test(form)
                ? "digits"
                : "piece";
      const lemma = isName
        ? form
        : i === 0 && (isOwn || (place === 0 && pos[0] === "v")) && (isVerb || !token)
          ? lem.split("_")[0]
          : "_";
      return {
        ...row(form, { token, lemma, name: "O" }),
        pos,
        tagClues: kind === pos ? [pos.slice(0, 2), pos, lem, lower] : [kind, lower],
        labelClues: [],
      };
    });
  });
  if (isName) markName(words, NAME_CLASSES[ne ?? ""] ?? "MISC");
  return { words, head: joinWords(words, isPhrase ? pos.slice(0, isName ? 2 : 1) : "token", lem) };
}

/** Gives the words of one leaf their heads. In a name, a date or a noun, prepositions and articles go with the next word. */
function joinWords(words: Clued[], kind: string, lemma: string): Clued {
  const isNominal = /^[nwzv]/.test(kind);
  const isFunction = ({ form }: Row) => PREPOSITION.test(form) || ARTICLE.test(form.toLowerCase());
  const head = (isNominal && words.find((word) => !isFunction(word))) || words[0];
  for (const [i, word] of words.entries()) {
    if (word === head) continue;
    const next = isNominal && isFunction(word) ? words.slice(i + 1).find((other) => !isFunction(other)) : undefined;
    const lower = word.form.toLowerCase();
    word.head = next ?? head;
    const role = next ? lower : word.token?.form && word.token === head.token ? `joined ${lower}` : "content";
    word.labelClues = [`in ${kind}`, role, word.tagClues[0], lemma];
  }
  return head;
}
