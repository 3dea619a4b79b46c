import { InputError } from "../../base/problem.js";
import type { DocumentHeader, DocumentReader, DocumentSink } from "../document.js";
import { isComment, readBio } from "./bio.js";

export interface BioSentence {
  readonly id: string;
  /** Whether no blank line follows it, so that it ends only because its block is too long. */
  readonly unfinished: boolean;
}

/** A document of a BIO file without its tags, or a part of a long one. */
export interface BioPart extends DocumentHeader {
  readonly format: "bio";
  /** A line for each sentence, with tabs between its tokens. */
  readonly text: string;
  readonly sentences: readonly BioSentence[];
}

/** A block of more tokens or characters than this is taken for a file with no blank lines, and divided. */
const LONGEST_BLOCK = { tokens: 1000, characters: 50_000 };
/** Its pieces end at a full stop, or else after this many tokens. */
const LONGEST_PIECE = 200;
const LONGEST_LINE = 10_000;
const PART_TOKENS = 40_000;

const STOP = /^(?:\d+\s+)?\s*[.!?…]+\s/;
const TOKEN_LINE = /^(\S+[ \t]+){1,3}(O|[BIESLU]-\S+)(\t\S+){0,3}\s*$/;
const SAMPLE_LINES = 20;

/** Whether most of a text's first lines have a token and a tag. */
export function looksLikeBio(start: string): boolean {
  const lines = start
    .split(/[\r\n]+/)
    .filter((line) => line.trim() !== "" && line[0] !== "#")
    .slice(0, SAMPLE_LINES);
  const tagged = lines.filter((line) => line.length < 200 && TOKEN_LINE.test(line));
  return tagged.length > lines.length / 2 && (lines.length > 1 || lines[0].includes("\t"));
}

/** Reads a file with a token and a tag on each line. A bad line costs its sentence. */
export class BioDocuments implements DocumentReader {
  readonly #header: Pick<DocumentHeader, "file" | "date">;
  readonly #sink: DocumentSink<BioPart>;
  /** The line that the last text ended within. */
  #rest = "";
  #line = 0;
  /** The lines of the sentence being read. */
  #block: string[] = [];
  #characters = 0;
  #isDivided = false;
  #sentenceId: string | undefined;
  #number = 0;
  #sentences: BioSentence[] = [];
  #text = "";
  #tokens = 0;
  #id: string | null = null;
  #opens = true;

  constructor({ file, date }: { file: string; date?: string }, sink: DocumentSink<BioPart>) {
    this.#header = { file, date: date ?? null };
    this.#sink = sink;
  }

  push(text: string): void {
    // A carriage return at the very end waits, since a line feed may follow it.
    const lines = (this.#rest + text).split(/\r{0,2}\n|\r(?!\r?$)/);
    this.#rest = lines.pop() ?? "";
    for (const line of lines) this.#read(line);
    if (this.#rest.length > LONGEST_LINE) this.#read(this.#rest);
  }

  pause(): void {}

  end(): void {
    this.#read(this.#rest.trimEnd());
    this.#read("");
    this.#send(true);
  }

  #read(line: string): void {
    if (line.length > LONGEST_LINE) {
      const cause = `This line has more than ${LONGEST_LINE} characters. A BIO file has one token and its tag on each line.`;
      throw new InputError(cause, { line: this.#line + 1 });
    }
    const opensDocument = /^(-DOCSTART-|#\s*newdoc)/.test(line);
    if (line.trim() === "" || opensDocument || isComment(line)) {
      this.#divide(true);
      this.#sentenceId = /^#\s*sent_id\s*=\s*(.*\S)/.exec(line)?.[1] ?? this.#sentenceId;
      if (opensDocument) {
        this.#send(true);
        this.#id = /=\s*(.*\S)/.exec(line)?.[1] ?? null;
      }
    } else {
      if (this.#block.length >= LONGEST_BLOCK.tokens || this.#characters > LONGEST_BLOCK.characters)
        this.#divide(false);
      this.#block.push(line);
      this.#characters += line.length;
    }
    this.#line++;
  }

  /** Makes sentences of the block. Unless it `ends`, its last piece stays. */
  #divide(ends: boolean): void {
    const block = this.#block;
    if (block.length === 0) return;
    this.#isDivided ||= !ends;
    let from = 0;
    for (let at = 1; this.#isDivided && at < block.length; at++) {
      if (!STOP.test(block[at - 1]) && at - from < LONGEST_PIECE) continue;
      this.#add(from, at, true);
      from = at;
    }
    if (ends || from === 0) this.#add(from, block.length, !ends);
    this.#block = ends || from === 0 ? [] : block.slice(from);
    this.#characters = this.#block.reduce((sum, line) => sum + line.length, 0);
    if (ends) this.#isDivided = false;
  }

  #add(from: number, to: number, unfinished: boolean): void {
    const id = this.#sentenceId ?? String(this.#number + 1);
    this.#sentenceId = undefined;
    this.#number++;
    if (this.#tokens >= PART_TOKENS) this.#send(false);
    try {
      const [{ words }] = readBio(this.#block.slice(from, to).join("\n"));
      this.#sentences.push({ id, unfinished });
      this.#text += `${words.join("\t")}\n`;
      this.#tokens += words.length;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const line = this.#line - this.#block.length + from + (error.place.line ?? 1);
      this.#sink.problem({ code: "bad-tag", line, message: error.reason, skipped: true });
    }
  }

  #send(closes: boolean): void {
    const sentences = this.#sentences;
    if (sentences.length === 0 && this.#opens) return;
    this.#sink.document({
      ...this.#header,
      format: "bio",
      id: this.#id,
      opens: this.#opens,
      closes,
      text: this.#text,
      sentences,
    });
    [this.#sentences, this.#text, this.#tokens, this.#opens] = [[], "", 0, closes];
  }
}
