// Code that only some runs need. The command imports it on demand, so that it starts fast. The library is synchronous,
// and has it all at hand. Work that may need such code is written once for both, as a generator that asks for it.

export type Import<Module = unknown> = () => Promise<Module>;

/** Work that asks for each module that it needs, and is handed it. */
export type Loading<Result> = Generator<Import, Result, unknown>;

export function* use<Module>(load: Import<Module>): Loading<Module> {
  return (yield load) as Module;
}

export async function importing<Result>(work: Loading<Result>): Promise<Result> {
  let step = work.next();
  while (!step.done) step = work.next(await step.value());
  return step.value;
}

export function withModules<Result>(modules: ReadonlyMap<Import, unknown>, work: Loading<Result>): Result {
  let step = work.next();
  while (!step.done) step = work.next(modules.get(step.value));
  return step.value;
}
