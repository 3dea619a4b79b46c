import { located } from "../../base/problem.js";
import { type Path, type UserFile, unknown } from "../../base/user-file.js";
import { Feature } from "../../language/categories.js";
import { Lexicon, MAX_LANGUAGES, normal } from "../../language/lexicon.js";
import { BUILT_IN_LANGUAGES } from "../../language/registry.js";
import type { LanguageData } from "../../language/word-lists.js";
import type { ListChange, RuleFile } from "./schema.js";

type Lists = Readonly<Partial<Record<string, readonly string[]>>>;

const asItem = (text: string): string => normal(text).replace(/\s+/g, " ");
const isMapping = (value: unknown): value is object => typeof value === "object" && !Array.isArray(value);

/** Lays a user's languages over the built-in ones. */
export class LanguageEditor {
  readonly warnings: string[] = [];
  readonly languages: Record<string, LanguageData> = { ...BUILT_IN_LANGUAGES };
  private readonly source: UserFile;

  constructor(source: UserFile, changes: RuleFile["languages"]) {
    this.source = source;
    for (const [code, change] of Object.entries(changes)) {
      this.languages[code] = this.edit(code, change);
      if (Object.keys(this.languages).length > MAX_LANGUAGES) {
        throw source.error(
          ["languages", code],
          `There can be ${MAX_LANGUAGES} languages at most, with the built-in ones.`,
        );
      }
    }
  }

  /** `ownWords` are those that the patterns write into triples. */
  lexicon(ownWords: readonly string[]): Lexicon {
    try {
      return new Lexicon(this.languages, ownWords);
    } catch (error) {
      throw error instanceof RangeError ? this.source.error(["languages"], error.message) : error;
    }
  }

  private edit(code: string, { like, forms, lemmas, ...others }: RuleFile["languages"][string]): LanguageData {
    const path = ["languages", code];
    const isNew = !Object.hasOwn(BUILT_IN_LANGUAGES, code);
    if (code === "und") throw this.source.error(path, "The code und stands for a language that is not known.");
    if (isNew && !("name" in others)) {
      throw this.source.error(
        path,
        `"${code}" is no built-in language, and a new one needs a name, as in name: Catalan.`,
      );
    }
    if (!isNew && like !== undefined)
      throw this.source.error([...path, "like"], "Only a new language can be like another.");

    // A file that sets `dropsSubjects` gets the grammar that goes with it, less the switches that it sets itself.
    const base: Partial<LanguageData> = {
      ...BUILT_IN_LANGUAGES[like ?? code],
      ...("dropsSubjects" in others && { grammar: {} }),
    };
    const merged = Object.entries(others).map(([key, value]) => {
      const old: unknown = base[key as keyof LanguageData];
      return [key, isMapping(old) && isMapping(value) ? { ...old, ...value } : value];
    });
    this.checkInflections(path, others);
    return {
      ...base,
      ...Object.fromEntries(merged),
      like,
      forms: this.editLists([...path, "forms"], base.forms ?? {}, forms ?? {}, isNew),
      lemmas: this.editLists([...path, "lemmas"], base.lemmas ?? {}, lemmas ?? {}, isNew),
    };
  }

  private editLists(path: Path, lists: Lists, changes: Partial<Record<string, ListChange>>, isNew: boolean): Lists {
    const edited = { ...lists };
    for (const [name, change = {}] of Object.entries(changes)) {
      if (Array.isArray(change)) {
        if (!isNew)
          throw this.source.error([...path, name], "Say what to do with these words: {add: [...]} or {remove: [...]}.");
        edited[name] = change.map(asItem);
        continue;
      }
      const items = new Set(lists[name]);
      for (const [index, item] of (change.remove ?? []).entries()) {
        if (items.delete(asItem(item))) continue;
        // Not an error: a later release may drop the word itself, and the file must still open.
        const line = this.source.lineOf([...path, name, "remove", index]);
        const cause = `"${item}" is not in the list ${name}, so removing it does nothing.`;
        this.warnings.push(located(cause, { file: this.source.file, line }));
      }
      edited[name] = [...items, ...(change.add ?? []).map(asItem)];
    }
    return edited;
  }

  private checkInflections(path: Path, { inflections = {} }: Partial<LanguageData>): void {
    const names = Object.keys(Feature);
    for (const [ending, [, features = ""]] of Object.entries(inflections)) {
      const wrong = features.split(" ").find((name) => name !== "" && !names.includes(name));
      if (wrong !== undefined)
        throw this.source.error([...path, "inflections", ending], unknown("feature", wrong, names));
    }
  }
}
