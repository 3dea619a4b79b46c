import { type Chunk, type Position, START } from "../../input/chunk.js";
import type { ChunkResult, Task } from "../../pipeline/task.js";

type Moved = Pick<ChunkResult, "next" | "usedPosition">;

/** The guess while results do not use their position. No real id holds a line break, so a new document is noticed. */
const UNKNOWN: Position = { sentences: 0, docId: "\n" };

/**
 * Keeps the position in one file while its chunks run out of order. A chunk starts from a guess, which is checked
 * when its result is taken, in order.
 */
export class Cursor {
  /** The true position of the oldest chunk that is still running. */
  position: Position = START;
  readonly #task: Task;
  readonly #running: { readonly chunk: Chunk }[] = [];
  /** Whether a result has used its position; unknown before the first. */
  #matters?: boolean;
  /** Whether the running chunks' guesses stem from a wrong one. */
  #astray = false;

  constructor(task: Task) {
    this.#task = task;
  }

  /** The position from which to run the next chunk. */
  guess(): Position {
    const running = this.#running;
    if (running.length === 0) return this.position;
    if (this.#matters === false) return UNKNOWN;
    if (!this.#astray) return this.#task.guessNext(running[running.length - 1].chunk);
    this.#astray = false;
    return running.reduce((position, { chunk }) => this.#task.guessNext({ ...chunk, position }), this.position);
  }

  started(piece: { readonly chunk: Chunk }): void {
    this.#running.push(piece);
  }

  /** Whether the result of a chunk that ran from `guess` is the one that the true position would give. */
  confirms(guess: Position, { next, usedPosition }: Moved): boolean {
    const { sentences, docId } = this.position;
    if (guess.sentences === sentences && guess.docId === docId) return true;
    this.#astray = true;
    const mayHideNewDocument = guess !== UNKNOWN && guess.docId !== docId && next.docId === guess.docId;
    return !usedPosition && !mayHideNewDocument;
  }

  /** Moves past the oldest chunk, which ran from `from`. */
  advance(from: Position, { next, usedPosition }: Moved): void {
    const { sentences, docId } = this.position;
    this.#running.shift();
    this.#matters ||= usedPosition;
    this.position = {
      sentences: sentences + next.sentences - from.sentences,
      docId: next.docId === from.docId ? docId : next.docId,
    };
  }
}
