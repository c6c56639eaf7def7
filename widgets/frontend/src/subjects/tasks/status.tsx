/** What the view says about one attempt of a task. */

import type { Tables } from "../../data/tables";
import type { Selection } from "../../data/types";
import type { Task } from "../../generated/tables";
import { capitalised, exactDuration, number } from "../../ui/format";
import { type IconName, Tag } from "../../ui/marks";
import { groupOf } from "./groups";

const STATUSES = new Map<string, [IconName, string]>([
  ["waiting", ["clock", "wait"]],
  ["running", ["play", "used"]],
  ["finished", ["check", "mute"]],
  ["failed", ["cross", "fail"]],
  ["cancelled", ["stop", "mute"]],
]);

export function Status({ task }: { task: Task }) {
  const [icon, tone] = STATUSES.get(task.status) ?? ["info", "mute"];
  return (
    <Tag icon={icon} tone={tone}>
      {capitalised(task.status)}
    </Tag>
  );
}

export function selectionOf({ job_id, function: name, task_id, attempt }: Task): Selection {
  return { job_id, function: name, task_id, attempt };
}

/** The attempts of the selected task, the first one first. */
export function attemptsOf(tables: Tables, { task_id }: Selection): Task[] {
  if (!task_id) return [];
  // A search is quicker than an index of all tasks, which would be built anew with each reading.
  const found = tables.derived("tasks", `attempts ${task_id}`, (tasks) =>
    tasks.filter((task) => task.task_id === task_id),
  );
  return found.sort((a, b) => a.attempt - b.attempt);
}

/** How long it ran, or has been running at `until`. */
export function runningTime({ status, start_time, end_time }: Task, until: number): number | null {
  const end = status === "running" ? until : end_time;
  return start_time === null || end === null ? null : Math.max(0, end - start_time);
}

/** Such as "Running for 2 min 12 s" or "Failed after 4.0 s". */
export function outcome(task: Task, until: number): string {
  const { status, submit_time } = task;
  if (status === "waiting")
    return submit_time === null ? "Waiting" : `Waiting for ${exactDuration(until - submit_time)}`;
  const seconds = runningTime(task, until);
  const word = task.cause === "node_lost" ? "Lost with its node" : capitalised(status);
  if (seconds === null) return word;
  const link = status === "running" ? "for" : status === "finished" ? "in" : "after";
  return `${word} ${link} ${exactDuration(seconds)}`;
}

/** Such as "11 times the median". It is null unless the task is marked as slow. */
export function slowness(tables: Tables, task: Task, until: number): string | null {
  if (!task.is_slow) return null;
  const [seconds, median] = [runningTime(task, until), groupOf(tables, task)?.median_seconds];
  return seconds && median ? `${number(seconds / median, 0)} times the median` : "unusually slow";
}
