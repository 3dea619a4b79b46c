import files from "../../base/generated/graph.json" with { type: "json" };
import { wordSet } from "../../language/token-rules.js";
import type { Tree } from "../../syntax/tree/tree.js";

type File = Omit<typeof files.pt, "agents" | "synonyms"> & {
  readonly agents: Readonly<Record<string, string>>;
  readonly synonyms: Readonly<Record<string, readonly string[]>>;
};

/** A file of `patterns/graph/`. `pt.yaml` there explains each field. */
export interface Vocabulary {
  readonly supplied: File["supplied"];
  readonly auxiliaries: ReadonlySet<string>;
  readonly future: ReadonlySet<string>;
  readonly plainReflexives: ReadonlySet<string>;
  readonly relational: ReadonlySet<string>;
  readonly pointers: ReadonlySet<string>;
  readonly naming: ReadonlySet<string>;
  readonly masses: ReadonlySet<string>;
  /** The verb of each noun that names its agent. */
  readonly agents: ReadonlyMap<string, string>;
  /** The one wording of the relations that say the same. */
  usual(relation: string): string;
  /** The masculine singular of a participle. */
  participle(form: string): string;
}

function read(file: File): Vocabulary {
  const ending = new RegExp(file.participle[0]);
  const usual = new Map(Object.entries(file.synonyms).flatMap(([one, others]) => others.map((other) => [other, one])));
  return {
    supplied: file.supplied,
    auxiliaries: wordSet(file.auxiliaries),
    future: wordSet(file.future),
    plainReflexives: wordSet(file.plainReflexives),
    relational: wordSet(file.relational),
    pointers: wordSet(file.pointers),
    naming: wordSet(file.naming),
    masses: wordSet(file.masses),
    agents: new Map(Object.entries(file.agents).flatMap(([verb, nouns]) => nouns.split(" ").map((n) => [n, verb]))),
    usual: (relation) => usual.get(relation) ?? relation,
    participle: (form) => form.replace(ending, file.participle[1]),
  };
}

const VOCABULARIES = new Map(Object.entries<File>(files).map(([code, file]) => [code, read(file)]));

/** A language with no file of its own gets the English words. */
export const vocabularyOf = ({ words }: Tree): Vocabulary =>
  VOCABULARIES.get(words.language.kin) ?? (VOCABULARIES.get("en") as Vocabulary);
