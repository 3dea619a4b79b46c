// The input of Explore, with those that came before it. They outlive a reload, and end with the tab.

import { useEffect, useState } from "preact/hooks";
import type { TextFile } from "../files.js";

/** One or more files. Typed text is a file with no name. */
export type Input = readonly TextFile[];

/** A text area takes seconds to lay out megabytes, and the browser stores only a few. */
export const MAX_EDITABLE = 100_000;
const MAX_STEPS = 20;
const STORAGE_KEY = "tripla-inputs-1";

export const typed = (text: string): Input => [{ name: "", text }];

export const EXAMPLE = typed(`Marta Reis nasceu em Faro em 1961. Casou com Rui Lopes em 1990.

Em 1998, Reis fundou a empresa Lumarte em Évora. A empresa exporta cortiça para a Alemanha. Rui Lopes dirige a Lumarte desde 2015.

A Lumarte comprou a Vidrasul em 2019, mas não vendeu a fábrica de Beja. O deputado Ivo Sarmelo disse que a Vidrasul poluiu o rio Sado. A câmara de Évora pode abrir um inquérito.`);

export const isBlank = (input: Input): boolean => input.every(({ text }) => text.trim() === "");
const isSmall = (input: Input): boolean => input.reduce((sum, { text }) => sum + text.length, 0) <= MAX_EDITABLE;
export const isEditable = (input: Input): boolean => input.length === 1 && isSmall(input);

/** A browser may be set to refuse storage. The page then works without it. */
function withStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

function storedSteps(): readonly Input[] {
  const steps = withStorage((storage): Input[] => JSON.parse(storage.getItem(STORAGE_KEY) ?? "[]"));
  return steps?.length ? steps : [EXAMPLE];
}

export interface History {
  readonly input: Input;
  /** Changes the text of an input that `isEditable`. */
  readonly edit: (text: string) => void;
  readonly replace: (input: Input) => void;
  /** Brings back the input that was replaced last, if there is one. */
  readonly undo: (() => void) | undefined;
}

export function useHistory(): History {
  const [steps, setSteps] = useState(storedSteps);
  useEffect(() => {
    withStorage((storage) => storage.setItem(STORAGE_KEY, JSON.stringify(steps.filter(isSmall))));
  }, [steps]);
  const input = steps[steps.length - 1];
  return {
    input,
    edit: (text) => setSteps(steps.with(-1, [{ ...input[0], text }])),
    replace: (next) => setSteps((all) => [...all.filter((step) => !isBlank(step)), next].slice(-MAX_STEPS)),
    undo: steps.length > 1 ? () => setSteps(steps.slice(0, -1)) : undefined,
  };
}
