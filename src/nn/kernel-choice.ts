import relaxed from "../base/generated/relaxed.wasm.json" with { type: "json" };
import { compileKernel } from "../base/kernel.js";
import type { Arena, Kernels } from "./arena.js";

/** What `product.as.ts` and `relaxed.as.ts` both export. Each packs the operands in its own way. */
export type IntegerKernels = Pick<Kernels, "arrange" | "quantise" | "multiplyIntegers">;

/** The multiplications between two trials: those of parsing about 700 words. A shorter run pays for no trial. */
const TRIAL_INTERVAL = 2 ** 29;
/** One trial is not enough, since the runtime optimises a kernel only after it has run for a while. */
const TRIALS = 8;
/** The rows, columns and depth of the product that is timed. */
const SIDE = 160;

/** The kernels of `relaxed.as.ts`, if the runtime has relaxed SIMD, as Node has from version 22. */
export function relaxedKernels(arena: Arena): IntegerKernels | undefined {
  try {
    return arena.instantiate(compileKernel(relaxed)) as IntegerKernels;
  } catch (error) {
    if (error instanceof WebAssembly.CompileError) return undefined;
    throw error;
  }
}

/**
 * Chooses between the plain and the relaxed integer product by timing them, since WebAssembly does not tell what the
 * processor can do. Both give the same numbers, so the choice may change at any time.
 */
export class KernelChoice {
  private readonly arena: Arena;
  private chosen: IntegerKernels;
  private candidates: { readonly kernels: IntegerKernels; bestTime: number }[] | undefined;
  private trials = 0;
  private untilTrial = TRIAL_INTERVAL;

  constructor(arena: Arena) {
    this.arena = arena;
    this.chosen = arena.kernels;
  }

  /** The kernels for a product of so many multiplications. */
  kernelsFor(multiplications: number): IntegerKernels {
    this.untilTrial -= multiplications;
    if (this.untilTrial < 0) this.holdTrial();
    return this.chosen;
  }

  private holdTrial(): void {
    this.candidates ??= [this.arena.kernels, relaxedKernels(this.arena)]
      .filter((kernels) => kernels !== undefined)
      .map((kernels) => ({ kernels, bestTime: Infinity }));
    const { candidates } = this;
    this.untilTrial = ++this.trials < TRIALS ? TRIAL_INTERVAL : Infinity;
    if (candidates.length === 1) return;
    for (const one of candidates) one.bestTime = Math.min(one.bestTime, this.time(one.kernels), this.time(one.kernels));
    this.chosen = candidates.reduce((best, other) => (other.bestTime < best.bestTime ? other : best)).kernels;
  }

  private time({ multiplyIntegers }: IntegerKernels): number {
    const { arena } = this;
    const { top } = arena;
    const [to, zeros] = [arena.zeros(SIDE * SIDE), arena.zeros(SIDE * SIDE)];
    const start = performance.now();
    multiplyIntegers(to, zeros, zeros, SIDE, SIDE, SIDE, zeros, zeros, zeros);
    arena.top = top;
    return performance.now() - start;
  }
}
