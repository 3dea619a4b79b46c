import type { Random } from "../base/random.js";
import { type Arena, Tensor } from "./arena.js";

/**
 * One pass through a network. In training, each operation records how to pass gradients back; otherwise nothing is
 * recorded. Build the network first: `release` frees all that the arena gave out since the tape was made.
 */
export class Tape {
  readonly arena: Arena;
  /** Drives dropout. A tape trains if it has one. */
  readonly random: Random | undefined;
  private readonly start: number;
  private readonly steps: (() => void)[] = [];

  constructor(arena: Arena, random?: Random) {
    this.arena = arena;
    this.random = random;
    this.start = arena.top;
  }

  get training(): boolean {
    return this.random !== undefined;
  }

  /** A tensor of zeros. */
  zeros(rows: number, columns: number): Tensor {
    const tensor = this.tensor(rows, columns);
    this.arena.bytes.fill(0, tensor.at, tensor.row(rows));
    return tensor;
  }

  /** A tensor that the caller fills. */
  tensor(rows: number, columns: number): Tensor {
    const { arena } = this;
    const at = arena.allocate(rows * columns);
    return new Tensor(arena, rows, columns, at, this.training ? arena.zeros(rows * columns) : 0);
  }

  /** Registers the step that adds an operation's share to the gradients of its inputs. */
  record(step: () => void): void {
    if (this.training) this.steps.push(step);
  }

  /** Carries the gradients that the losses have set back to the weights. */
  backward(): void {
    for (let step = this.steps.pop(); step !== undefined; step = this.steps.pop()) step();
  }

  /** Frees the tape's tensors, so that it can be used again. */
  release(): void {
    this.steps.length = 0;
    this.arena.top = this.start;
  }
}
