import { isModel, type Model, type ModelKind } from "./model.js";
import type { ModelStore } from "./models.js";
import type { CommandName, Options } from "./options/schema.js";

/** What is known of a run's inputs before they are read. */
export interface Outlook {
  /** Whether any may be text, and whether any is records, whose ids need a place. */
  readonly hasText: boolean;
  readonly hasIds: boolean;
  /** Whether several files go into one result. */
  readonly isJoined?: boolean;
}

/** All that a task is made from. */
export interface Setup<Name extends CommandName = CommandName> extends Outlook {
  /** Checked, and with each file loaded. */
  readonly options: Options<Name>;
  readonly store: ModelStore;
  /** Whether the task gives objects, in place of the bytes of a format. */
  readonly givesObjects?: boolean;
}

/** The user's models, under whatever option they came. */
export const modelsIn = (options: object): Model[] => Object.values(options).flat().filter(isModel);

export const hasModel = (options: object, ...kinds: ModelKind[]): boolean =>
  modelsIn(options).some(({ kind }) => kinds.includes(kind));
