import { type Homograph, type TokenRules, wordSet } from "../../language/token-rules.js";
import { EncliticSplitter } from "./enclitics.js";

/** A verb takes two clitics at most. */
const MAX_PARTS = 3;

/** Whether the token between these two is a plain word. */
type Test = (previous: string, next: string) => boolean;

function homographTest({ previous = "", next = "", except }: Homograph): Test {
  const [before, after] = [previous, next].map((source) => new RegExp(source, "u"));
  const exceptions = wordSet(except);
  return (left, right) => before.test(left.toLowerCase()) && after.test(right) && !exceptions.has(right);
}

/** "No" gives "Em", "o"; "NO" gives "EM", "O". */
export function inCaseOf(form: string, words: readonly string[]): readonly string[] {
  if (form[0] === form[0].toLowerCase()) return words;
  if (form.length > 1 && form === form.toUpperCase()) return words.map((word) => word.toUpperCase());
  return words.with(0, words[0][0].toUpperCase() + words[0].slice(1));
}

/** Finds the syntactic words of a token: contractions, enclisis, mesoclisis and English clitics. */
export class WordSplitter {
  private readonly contractions: Map<string, readonly string[]>;
  private readonly homographs: Map<string, Test>;
  private readonly clitics: Set<string>;
  private readonly enclitics: EncliticSplitter;
  private readonly endings: Set<string>;
  private readonly stems: Readonly<Record<string, string | undefined>>;
  private readonly suffixes: readonly string[];

  /** `isKnown` is as for `EncliticSplitter`. */
  constructor(rules: TokenRules, isKnown: (word: string) => boolean = () => false) {
    const { contractions = {}, homographs = {}, clitics, enclitics = [], mesoclisis, suffixes } = rules;
    this.enclitics = new EncliticSplitter(enclitics, isKnown);
    this.contractions = new Map(Object.entries(contractions).map(([form, words]) => [form, words.split(" ")]));
    this.homographs = new Map(Object.entries(homographs).map(([form, rule]) => [form, homographTest(rule)]));
    this.clitics = wordSet(clitics);
    this.endings = wordSet(mesoclisis?.endings);
    this.stems = mesoclisis?.stems ?? {};
    this.suffixes = [...wordSet(suffixes)];
  }

  /** The words of `form` between the tokens `previous` and `next`; undefined if it is one word. */
  split(form: string, previous: string, next: string): readonly string[] | undefined {
    const lower = form.toLowerCase();
    const composed = /[\u0300-\u036f]/.test(lower) ? lower.normalize() : lower;
    const words = this.contractions.get(composed);
    if (words === undefined) {
      const verb = this.enclitics.split(composed);
      // Inside a sentence, a word with one capital is a name.
      if (verb && !(/^\p{Lu}\p{Ll}/u.test(form) && /[\p{L},]$/u.test(previous))) return inCaseOf(form, verb);
      const parts = (form.includes("-") ? this.splitClitics(form) : undefined) ?? this.splitSuffix(form);
      return parts !== undefined && parts.length <= MAX_PARTS ? parts : undefined;
    }
    return this.homographs.get(lower)?.(previous, next.normalize()) ? undefined : inCaseOf(form, words);
  }

  /** For a token that was split: whether its words are a verb and its pronouns. */
  hasPronouns(form: string): boolean {
    return this.suffixes.length === 0 && !this.contractions.has(form.toLowerCase().normalize());
  }

  private splitClitics(form: string): string[] | undefined {
    const parts = form.split("-");
    const ending = this.endings.has(parts[parts.length - 1].toLowerCase().normalize()) ? parts.pop() : undefined;
    const first = parts.findLastIndex((part) => !this.clitics.has(part.toLowerCase())) + 1;
    const host = parts.slice(0, first).join("-");
    const clitics = parts.slice(first);
    const isShouted = host === host.toUpperCase();
    // "Série-A" and "Palmas-TO" hold no pronoun.
    if (clitics.length === 0 || !/\p{L}\p{M}?$/u.test(host) || (!isShouted && /\p{Lu}/u.test(clitics[0])))
      return undefined;
    if (ending === undefined) return [host, ...clitics];
    const stem = host.normalize();
    const restored = this.stems[stem.slice(-1).toLowerCase()];
    if (restored === undefined) return undefined;
    return [stem.slice(0, -1) + (isShouted ? restored.toUpperCase() : restored) + ending, ...clitics];
  }

  private splitSuffix(form: string): string[] | undefined {
    if (this.suffixes.length === 0 || !/['’´`]/.test(form)) return undefined;
    const plain = form.replace(/[’´`]/g, "'").toLowerCase();
    const suffix = this.suffixes.find((ending) => form.length > ending.length && plain.endsWith(ending));
    if (suffix === undefined) return undefined;
    const host = form.slice(0, -suffix.length);
    return [...(this.splitSuffix(host) ?? [host]), form.slice(-suffix.length)];
  }
}
