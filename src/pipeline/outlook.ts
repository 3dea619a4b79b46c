import { RECORD_FORMATS, TEXT_ENDINGS, TEXT_FORMATS, type TextFormat } from "../input/formats.js";
import type { CommandName, InputOptions } from "./options/schema.js";
import { hasModel, type Outlook } from "./setup.js";

/** The format that a file's name gives it. */
export function formatByEnding(file: string): TextFormat | undefined {
  const ending = /\.(\w+)(?:\.gz)?$/i.exec(file.replace(/\.gz$/i, ""))?.[1].toLowerCase() ?? "";
  return Object.hasOwn(TEXT_ENDINGS, ending) ? TEXT_ENDINGS[ending] : undefined;
}

export const isTextFormat = (from: string | undefined): from is TextFormat => TEXT_FORMATS.includes(from as TextFormat);

export const hasRecords = (format: string | undefined): boolean => RECORD_FORMATS.some((known) => known === format);

/** `extract` and `chunks` take an input for a parse unless something says that it is text. */
export const expectsParses = (command: CommandName): boolean => command === "extract" || command === "chunks";

/** Whether the options themselves say that the input is text. */
export function asksForText(options: InputOptions): boolean {
  const { text, lines, from, textField } = options;
  if (from !== undefined) return isTextFormat(from);
  return text ?? (lines === true || textField !== undefined || hasModel(options, "parser"));
}

export function outlookFor(command: CommandName, options: InputOptions, files: readonly string[]): Outlook {
  // A file of parses in a scheme of the user's own may have any ending.
  const byEnding = options.scheme === undefined && options.text !== false ? files.map(formatByEnding) : [];
  const formats = options.from === undefined ? byEnding : [options.from];
  return {
    hasText:
      !(expectsParses(command) || options.scheme !== undefined) || asksForText(options) || formats.some(isTextFormat),
    hasIds: formats.some(hasRecords) || options.textField !== undefined,
  };
}
