import type { Counts } from "../../base/counts.js";
import type { Remark } from "../../base/problem.js";
import { InputError, type Problem } from "../../base/problem.js";
import type { Chunk, Position } from "../../input/chunk.js";
import { countLines } from "../../input/chunker.js";
import { findTextLanguage, SAMPLE_BYTES } from "../../input/text/language.js";
import { MAX_TOKENS, type TextSentence } from "../../input/text/sentences.js";
import { tokenRules } from "../../language/token-rules.js";
import { writeSentence } from "../../output/conllu.js";
import type { Models } from "../../syntax/parser/models.js";
import type { ChunkResult, Task } from "../task.js";
import { countCodePoints, decode, endOfTrailingSpace, looksParsed, TextDivider } from "./text-chunks.js";

export interface TextOptions {
  /** Found from the words if left out. */
  readonly lang?: string;
  /** Each line is one sentence. */
  readonly lines?: boolean;
}

export interface TextDialect {
  readonly language: string;
  /** Set if the text does not look like that language. */
  readonly warning?: string;
}

const TOO_LONG = `This sentence is longer than the limit of ${MAX_TOKENS} tokens, so it is parsed in parts.`;

const encoder = new TextEncoder();
const languageOf = (bytes: Uint8Array) => findTextLanguage(decode(bytes.subarray(0, SAMPLE_BYTES)));
const nameOf = (language: string): string => tokenRules(language).name ?? language;

function noModel(language: string): string {
  return (
    `No model for ${nameOf(language)} comes with tripla. Either parse the text with another tool, such as UDPipe, ` +
    "Stanza or spaCy, and give its CoNLL-U to tripla extract; or train a model on a UD treebank with " +
    "tripla train parser, and name it with --model."
  );
}

/** Raw text to CoNLL-U. */
export class ParseTask implements Task<TextDialect> {
  readonly header = "";
  readonly extension = "conllu";
  readonly endings = ["txt"];
  readonly pace = { chunkBytes: 32 << 10, poolBytes: 192 << 10 };
  readonly dependencies: readonly string[];

  private readonly models: Models;
  private readonly lang: string | undefined;
  private readonly lines: boolean;
  private readonly divider: TextDivider;
  private lastSettled: string;

  constructor(models: Models, { lang, lines = false }: TextOptions, dependencies: readonly string[] = []) {
    if (lang !== undefined && !models.isChosen && !models.languages.includes(lang)) throw new InputError(noModel(lang));
    this.models = models;
    this.lang = models.isChosen ? models.languages[0] : lang;
    this.lines = lines;
    this.dependencies = dependencies;
    this.divider = new TextDivider(this.lang === undefined ? models.languages : [this.lang], lines);
    this.lastSettled = this.lang ?? models.languages[0];
  }

  cut(bytes: Uint8Array): number {
    const length = this.divider.cut(bytes);
    if (this.lang !== undefined || length >= SAMPLE_BYTES) return length;
    // The first chunk settles the language, so "Hello." must not leave without the English that follows it.
    return languageOf(bytes.subarray(0, length)).language === languageOf(bytes).language ? length : 0;
  }

  settle({ bytes }: Chunk): TextDialect {
    if (looksParsed(bytes))
      throw new InputError("This is already a parse, not raw text. tripla extract reads it as it is.");
    const found = languageOf(bytes);
    const language = this.lang ?? found.language;
    if (!this.models.languages.includes(language)) {
      throw new InputError(`This text looks like ${nameOf(language)} (--lang overrides that). ${noModel(language)}`);
    }
    this.lastSettled = language;
    if (this.lang !== undefined || !found.doubtful) return { language };
    return { language, warning: `The language is not clear, and was taken for ${nameOf(language)}. --lang sets it.` };
  }

  guessNext({ bytes, position }: Chunk): Position {
    const text = decode(bytes);
    return this.after(position, text, this.divider.split(text, this.lastSettled));
  }

  run({ bytes, position }: Chunk, { language }: TextDialect): ChunkResult {
    const text = decode(bytes);
    const sentences = this.divider.split(text, language);
    const parsed = this.models.parser(language).parse(text, sentences, !this.lines);
    const counts = { sentences: 0, words: 0 };
    const problems: Problem[] = [];
    const place = new Place(text, position.characters);
    let output = "";
    let number = position.sentences;
    let part = 0;
    let from = 0;
    for (const [i, { tokens, overlong }] of sentences.entries()) {
      const continues = i > 0 && sentences[i - 1].overlong;
      if (overlong && !continues) {
        problems.push({
          code: "sentence-split",
          line: place.moveTo(tokens[0].start).line,
          message: TOO_LONG,
          skipped: false,
        });
      }
      if (!(this.lines && continues)) [number, part] = [number + 1, 0];
      for (const [j, sentence] of parsed[i].entries()) {
        const { end } = sentence.tokens[sentence.tokens.length - 1];
        const next = (parsed[i][j + 1] ?? sentences[i + 1])?.tokens[0].start;
        const to = next === undefined ? text.length : endOfTrailingSpace(text, end, next, this.lines);
        const id = ++part === 1 ? `${number}` : `${number}-${part}`;
        output += writeSentence(text, sentence, {
          id,
          offset: place.moveTo(sentence.tokens[0].start).offset,
          from,
          to,
        });
        from = to;
        counts.sentences++;
        counts.words += sentence.words.length;
      }
    }
    const next = this.after(position, text, sentences);
    return { output: encoder.encode(output), problems, lines: countLines(bytes), counts, next, usedPosition: true };
  }

  remarks(_counts: Counts, { language, warning }: TextDialect): Remark[] {
    return [{ message: warning ?? `Parsed as ${nameOf(language)}.`, warning: warning !== undefined }];
  }

  /** Only the rules' sentences are numbered, so that a chunk's position is known without parsing those before it. */
  private after(position: Position, text: string, sentences: readonly TextSentence[]): Position {
    const count = sentences.filter(({ overlong }) => !(this.lines && overlong)).length;
    return {
      ...position,
      sentences: position.sentences + count,
      characters: position.characters + countCodePoints(text),
    };
  }
}

/** Moves forward through a chunk, counting its lines and the document's code points. */
class Place {
  line = 1;
  offset: number;
  private readonly text: string;
  private at = 0;

  constructor(text: string, offset: number) {
    this.text = text;
    this.offset = offset;
  }

  moveTo(at: number): this {
    const passed = this.text.slice(this.at, at);
    this.line += passed.split("\n").length - 1;
    this.offset += countCodePoints(passed);
    this.at = at;
    return this;
  }
}
