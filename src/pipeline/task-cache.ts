import { assemble } from "./assemble.js";
import type { Loading } from "./modules.js";
import type { CommandName } from "./options/schema.js";
import type { Setup } from "./setup.js";
import type { Task } from "./task.js";

const KEPT_TASKS = 8;

/** Making a task takes some milliseconds, so the latest are kept for callers who send one sentence at a time. */
export class TaskCache {
  private readonly tasks = new Map<string, Task>();
  /** Models and rules are told apart by which object they are. */
  private readonly numbers = new WeakMap<object, number>();
  private numbered = 0;

  *get<Name extends CommandName>(command: Name, setup: Setup<Name>): Loading<Task> {
    const { tasks } = this;
    const values = Object.entries(setup.options).map(([name, value]) => [
      name,
      [value].flat().map((one) => this.keyOf(one)),
    ]);
    const key = JSON.stringify([command, setup.hasText, setup.hasIds, setup.givesObjects, values]);
    const task = tasks.get(key) ?? (yield* assemble(command, setup));
    tasks.delete(key);
    tasks.set(key, task);
    for (const oldest of tasks.keys()) if (tasks.size > KEPT_TASKS) tasks.delete(oldest);
    return task;
  }

  private keyOf(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    if (!this.numbers.has(value)) this.numbers.set(value, ++this.numbered);
    return [this.numbers.get(value)];
  }
}
