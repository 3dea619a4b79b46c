import type { Model, ModelKind } from "../model.js";

export type Interface = "command" | "library" | "http";

/** One option. Its type, its check, its flag and its place in the OpenAPI description all follow from this. */
export interface Option<Value = unknown> {
  readonly kind: "flag" | "text" | "texts" | "choice" | "choices" | "fraction" | "count" | "date" | "model" | "loaded";
  /** A phrase in lower case, which names other options by their flags. */
  readonly help: string;
  /** The command's letter for it, and what its help calls the value. */
  readonly short?: string;
  readonly placeholder?: string;
  readonly choices?: readonly string[];
  /** For a model: the kinds that it may be, if not any. */
  readonly kinds?: readonly ModelKind[];
  /** For a flag: whether it is set unless the user says otherwise. */
  readonly isOn?: boolean;
  /** The interfaces that have it, if not all. */
  readonly only?: readonly Interface[];
  /** Never set. It carries the type of the value. */
  readonly value?: Value;
}

export type Schema = Readonly<Record<string, Option>>;
export type Values<Of extends Schema> = { readonly [Name in keyof Of]?: Of[Name]["value"] };

type Details = Pick<Option, "short" | "placeholder" | "isOn" | "only">;

/** An option that names a file is not for HTTP. */
const LOCAL: readonly Interface[] = ["command", "library"];
/** The library gives objects, so it has no option about files of output. */
export const WRITTEN: readonly Interface[] = ["command", "http"];

export const flag = (help: string, details?: Details): Option<boolean> => ({ kind: "flag", help, ...details });
export const text = (help: string, details?: Details): Option<string> => ({ kind: "text", help, ...details });
export const texts = (help: string, details?: Details): Option<readonly string[]> => ({
  kind: "texts",
  help,
  ...details,
});
export const fraction = (help: string): Option<number> => ({ kind: "fraction", help, placeholder: "x" });
export const count = (help: string, details?: Details): Option<number> => ({
  kind: "count",
  help,
  placeholder: "n",
  ...details,
});
export const date = (help: string): Option<string> => ({ kind: "date", help, placeholder: "YYYY-MM-DD" });

export const choice = <const Name extends string>(
  choices: readonly Name[],
  help: string,
  details?: Details,
): Option<Name> => ({ kind: "choice", choices, help, ...details });

export const choices = <const Name extends string>(names: readonly Name[], help: string): Option<readonly Name[]> => ({
  kind: "choices",
  choices: names,
  help,
  placeholder: "list",
});

/** The command takes the path of each model, and the library what `loadModel` gave. */
export const model = <Also = never>(
  help: string,
  kinds?: readonly ModelKind[],
): Option<Model | readonly Model[] | Also> => ({ kind: "model", help, kinds, placeholder: "file", only: LOCAL });

/** Another kind of file. The command takes its path, and the library its contents. */
export const loaded = <Contents>(help: string, details?: Details): Option<Contents> => ({
  kind: "loaded",
  help,
  placeholder: "file",
  only: LOCAL,
  ...details,
});

export const flagOf = (name: string): string => `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

export const optionsFor = (schema: Schema, face: Interface): [string, Option][] =>
  Object.entries(schema).filter(([, { only }]) => only?.includes(face) ?? true);
