import { workerData } from "node:worker_threads";
import type { Task } from "../../pipeline/task.js";
import { createTask, type TaskSpec } from "../spec.js";
import { type Job, type JobResult, runJob } from "./job.js";

let task: Promise<Task> | undefined;

export default async function work(job: Job): Promise<JobResult> {
  task ??= createTask(workerData as TaskSpec);
  return runJob(await task, job);
}
