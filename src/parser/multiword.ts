import type { TokenRules } from "./token-rules.js";

interface Homograph {
  readonly previous?: RegExp;
  readonly next?: RegExp;
}

const pattern = (source?: string): RegExp | undefined => (source === undefined ? undefined : new RegExp(source, "u"));

/** "No" gives "Em", "o"; "NO" gives "EM", "O". */
function inCaseOf(form: string, words: readonly string[]): readonly string[] {
  if (form[0] === form[0].toLowerCase()) return words;
  if (form.length > 1 && form === form.toUpperCase()) return words.map((word) => word.toUpperCase());
  return words.with(0, words[0][0].toUpperCase() + words[0].slice(1));
}

/** Finds the syntactic words of a token: contractions, enclisis, mesoclisis and English clitics. */
export class WordSplitter {
  private readonly rules: TokenRules;
  private readonly contractions: Map<string, readonly string[]>;
  private readonly homographs: Map<string, Homograph>;
  private readonly clitics: Set<string>;

  constructor(rules: TokenRules) {
    const { contractions = {}, homographs = {} } = rules;
    this.rules = rules;
    this.contractions = new Map(Object.entries(contractions).map(([form, words]) => [form, words.split(" ")]));
    this.homographs = new Map(
      Object.entries(homographs).map(([form, { previous, next }]) => [
        form,
        { previous: pattern(previous), next: pattern(next) },
      ]),
    );
    this.clitics = new Set(rules.clitics);
  }

  /** The words of `form` between the tokens `previous` and `next`; undefined if it is one word. */
  split(form: string, previous: string, next: string): readonly string[] | undefined {
    const lower = form.toLowerCase();
    const words = this.contractions.get(
      lower.includes("\u0300") || lower.includes("\u0301") ? lower.normalize() : lower,
    );
    if (words !== undefined) {
      const homograph = this.homographs.get(lower);
      const isPlain =
        homograph &&
        (homograph.previous?.test(previous.toLowerCase()) ?? true) &&
        (homograph.next?.test(next.normalize()) ?? true);
      return isPlain ? undefined : inCaseOf(form, words);
    }
    return (form.includes("-") ? this.splitClitics(form) : undefined) ?? this.splitSuffix(form);
  }

  private splitClitics(form: string): string[] | undefined {
    const parts = form.split("-");
    const { endings = [], stems = {} } = this.rules.mesoclisis ?? {};
    const ending = endings.includes(parts[parts.length - 1].toLowerCase().normalize()) ? parts.pop() : undefined;
    const first = parts.findLastIndex((part) => !this.clitics.has(part.toLowerCase())) + 1;
    const host = parts.slice(0, first).join("-");
    // "Série-A" and "Palmas-TO" hold no pronoun.
    const clitics = parts.slice(first);
    const isShouted = host === host.toUpperCase();
    if (clitics.length === 0 || !/\p{L}\p{M}?$/u.test(host) || (!isShouted && /\p{Lu}/u.test(clitics[0])))
      return undefined;
    if (ending === undefined) return [host, ...clitics];
    const stem = host.normalize();
    const restored = stems[stem.slice(-1).toLowerCase()];
    if (restored === undefined) return undefined;
    return [stem.slice(0, -1) + (isShouted ? restored.toUpperCase() : restored) + ending, ...clitics];
  }

  private splitSuffix(form: string): string[] | undefined {
    const { suffixes } = this.rules;
    if (suffixes === undefined || !/['’´`]/.test(form)) return undefined;
    const plain = form.replace(/[’´`]/g, "'").toLowerCase();
    const suffix = suffixes.find((ending) => form.length > ending.length && plain.endsWith(ending));
    if (suffix === undefined) return undefined;
    const host = form.slice(0, -suffix.length);
    return [...(this.splitSuffix(host) ?? [host]), form.slice(-suffix.length)];
  }
}
