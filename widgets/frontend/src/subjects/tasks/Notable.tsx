/** The panel while no task is selected: the selected function, and the tasks worth a look. */

import { jobTitle, type Scene } from "../../data/scene";
import type { Tables } from "../../data/tables";
import type { Task, TaskGroup } from "../../generated/tables";
import { Facts } from "../../ui/controls";
import { exactDuration, moment, number, withoutWrappers } from "../../ui/format";
import { colorsOf, isSelectedFunction } from "./groups";
import { outcome, selectionOf } from "./status";

const TASKS_PER_LIST = 3;

interface Props extends Scene {
  group: TaskGroup | undefined;
  isShown(task: Task): boolean;
  until: number;
}

function notable(tables: Tables): [title: string, tasks: Task[]][] {
  return tables.derived("tasks", "notable", (tasks) => {
    const earliest = (time: (task: Task) => number | null, status: string) =>
      tasks
        .filter((task) => task.status === status)
        .sort((a, b) => (time(a) ?? Number.MAX_VALUE) - (time(b) ?? Number.MAX_VALUE));
    const running = earliest((task) => task.start_time, "running");
    return [
      ["Unusually slow", running.filter((task) => task.is_slow)],
      ["Latest to fail", earliest((task) => -(task.end_time ?? 0), "failed")],
      ["Running longest", running.filter((task) => !task.is_slow)],
      ["Waiting longest", earliest((task) => task.submit_time, "waiting")],
    ];
  });
}

export function Notable({ tables, now, until, group, isShown, selection, select }: Props) {
  const isListed = (task: Task) => isShown(task) && (!group || isSelectedFunction(selection, task));
  const lists = notable(tables)
    .map(([title, tasks]) => [title, tasks.filter(isListed).slice(0, TASKS_PER_LIST)] as const)
    .filter(([, tasks]) => tasks.length)
    .slice(0, group ? 2 : 3);
  return (
    <div class="panel task-panel" data-panel="notable">
      {selection.task_id && (
        <p class="small">
          The selected task is not listed. Only the latest of the tasks that have ended are kept.
        </p>
      )}
      {group && <GroupFacts tables={tables} now={now} group={group} />}
      {lists.map(([title, tasks]) => (
        <div key={title} class="task-list small">
          <h3>{title}</h3>
          {tasks.map((task) => (
            <button
              key={`${task.task_id} ${task.attempt}`}
              type="button"
              class={`row pool-${colorsOf(tables).get(task.function) ?? 0}`}
              data-task={task.task_id}
              onClick={() => select(selectionOf(task))}
            >
              <i class="swatch used" />
              <span class="clip" title={task.function}>
                {withoutWrappers(task.function)}
              </span>
              <span class="right mute">{outcome(task, until)}</span>
            </button>
          ))}
        </div>
      ))}
      <p class="mute small">
        Click a task for its details and its log. Drag to zoom in, and double-click to zoom out.
      </p>
    </div>
  );
}

/** It has the columns that a narrow table leaves out. */
function GroupFacts({ tables, now, group }: Pick<Scene, "tables" | "now"> & { group: TaskGroup }) {
  const { waiting_for_inputs, median_seconds, p95_seconds, tasks_per_minute: rate } = group;
  const some = (n: number) => n > 0 && `${group.is_lower_bound ? "at least " : ""}${number(n)}`;
  const forInputs = waiting_for_inputs ? `, ${number(waiting_for_inputs)} for their inputs` : "";
  return (
    <>
      <div class={`row pool-${colorsOf(tables).get(group.function)}`}>
        <i class="swatch used" />
        <h3 class="clip" title={group.function}>
          {group.function}
        </h3>
      </div>
      <Facts
        rows={[
          ["Job", jobTitle(tables, group.job_id)],
          ["Running", some(group.running)],
          ["Waiting", group.waiting > 0 && some(group.waiting) + forInputs],
          ["Retried", some(group.retried)],
          ["Cancelled", some(group.cancelled)],
          ["Per minute", rate !== null && number(rate, rate < 10 ? 1 : 0)],
          ["Median", median_seconds !== null && exactDuration(median_seconds)],
          ["95% within", p95_seconds !== null && exactDuration(p95_seconds)],
          ["First submitted", group.submit_time !== null && moment(group.submit_time, now)],
          ["Last ended", group.end_time !== null && moment(group.end_time, now)],
        ]}
      />
    </>
  );
}
