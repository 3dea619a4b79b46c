let isTuned = false;

/**
 * Tunes V8, in every thread, for a long run. A short run is left alone, since once a flag has changed Node loads its
 * own modules without their code cache.
 */
export function tuneEngine(): void {
  if (isTuned) return;
  isTuned = true;
  const { setFlagsFromString } = process.getBuiltinModule("node:v8");
  // Each thread compiles the task for itself. Inlining less cuts that by 30% for extraction, whose
  // speed afterwards is the same.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=400");
  // Little survives a chunk, so a collection takes 0.3 ms alone, but 5 ms when it waits for helpers on busy cores.
  setFlagsFromString("--no-parallel-scavenge");
}
