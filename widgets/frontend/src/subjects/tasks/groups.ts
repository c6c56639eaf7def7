/** The functions that the view lists: their order, their colours and their sums. */

import { isOfShownJob, type Scene } from "../../data/scene";
import { most, sortBy, sum, type Tables } from "../../data/tables";
import type { Selection } from "../../data/types";
import type { Task, TaskGroup } from "../../generated/tables";
import { count, number, roughDuration, sentence } from "../../ui/format";

/** So many functions are listed before "Show more". */
export const FIRST_ROWS = 5;
/** The pools' colours. Pink comes last, since it is close to the red of failures. */
const COLORS = [1, 2, 4, 6, 5, 3];

export function numLeft(group: TaskGroup): number {
  return group.waiting + group.running;
}

export function total(group: TaskGroup): number {
  return numLeft(group) + group.finished + group.failed + group.cancelled;
}

function bySubmitTime(tables: Tables): TaskGroup[] {
  return tables.derived("task_groups", "by submit time", (groups) =>
    sortBy(
      groups,
      (group) => group.is_internal,
      (group) => group.submit_time,
      (group) => group.function,
    ),
  );
}

/** With Ray's own calls, which come last. */
export function groupsOf(scene: Pick<Scene, "tables" | "jobs">): TaskGroup[] {
  return bySubmitTime(scene.tables).filter((group) => isOfShownJob(scene, group.job_id));
}

/** A short list keeps its order. In a long one, what is under way must not be out of sight. */
export function listed(groups: TaskGroup[]): TaskGroup[] {
  if (groups.length <= FIRST_ROWS) return groups;
  return sortBy(
    groups,
    (group) => group.is_internal,
    (group) => (group.running ? 0 : group.waiting ? 1 : 2),
    (group) => (numLeft(group) ? 0 : -(group.end_time ?? 0)),
  );
}

export function groupOf(
  tables: Tables,
  { job_id, function: name }: Pick<Task, "job_id" | "function">,
): TaskGroup | undefined {
  return tables.where("task_groups", { job_id, function: name })[0];
}

/** Whether the selection names this function. With no `job_id`, it does so in every job. */
export function isSelectedFunction(selection: Selection, row: TaskGroup | Task): boolean {
  return selection.function === row.function && (selection.job_id ?? row.job_id) === row.job_id;
}

/** The number of each function's colour. A filter does not change it. */
export function colorsOf(tables: Tables): Map<string, number> {
  return tables.derived("task_groups", "colors", () => {
    const names = new Set(bySubmitTime(tables).map((group) => group.function));
    return new Map([...names].map((name, i) => [name, COLORS[i % COLORS.length] ?? 0]));
  });
}

/** Jobs run side by side, so the slowest decides. It is null if any of them has no estimate. */
function secondsLeft(tables: Tables, groups: TaskGroup[]): number | null {
  const jobs = new Set(groups.filter(numLeft).map((group) => group.job_id));
  const estimates = [...jobs].map((job) => tables.get("task_totals", job)?.seconds_left ?? null);
  return !jobs.size || estimates.includes(null) ? null : most(estimates, (left) => left ?? 0);
}

/** The two sentences that open the view. Ray's own calls do not count. */
export function headline(tables: Tables, shown: TaskGroup[]): [main: string, rest: string] {
  const groups = shown.filter((group) => !group.is_internal);
  if (!groups.length) return ["Only Ray's own calls have been made.", ""];
  const all = sum(groups, total);
  const sumOf = (column: "finished" | "failed" | "cancelled" | "retried") =>
    sum(groups, (group) => group[column]);
  const jobs = new Set(groups.map((group) => group.job_id));
  const slow = sum(jobs, (job) => tables.get("task_totals", job)?.num_slow ?? 0);
  const left = secondsLeft(tables, groups);
  const isLowerBound = groups.some((group) => group.is_lower_bound);
  const finished = sumOf("finished");

  let main = `${number(finished)} of ${count(all, "task")} finished`;
  if (isLowerBound)
    main = `At least ${count(finished, "task")} finished, of ${number(all)} or more`;
  else if (finished === all) main = `${all > 1 ? "All " : ""}${count(all, "task")} finished`;
  const some = (n: number, one: string, many = one) =>
    n > 0 && `${isLowerBound ? "at least " : ""}${count(n, one, many)}`;
  return [
    `${main}${left === null ? "" : `, ${roughDuration(left)} left`}.`,
    sentence([
      some(sumOf("failed"), "failed"),
      some(sumOf("retried"), "was retried", "were retried"),
      some(sumOf("cancelled"), "was cancelled", "were cancelled"),
      slow > 0 && `${count(slow, "is", "are")} unusually slow`,
    ]),
  ];
}
