/** The panel of the selected task. */

import { jobTitle, type Scene } from "../../data/scene";
import type { Task } from "../../generated/tables";
import { Copy, Facts, useFew, useReveal } from "../../ui/controls";
import { amounts, exactDuration, moment, unbroken } from "../../ui/format";
import { LogPanel } from "../logs/LogPanel";
import { StacksOf } from "../stacks/StackPanel";
import { colorsOf, groupOf } from "./groups";
import { nodeName } from "./lanes";
import { outcome, Status, selectionOf, slowness } from "./status";

interface Props extends Scene {
  task: Task;
  attempts: Task[];
  until: number;
}

export function TaskDetail(props: Props) {
  const { tables, now, until, task, attempts, select, open } = props;
  const { task_id, attempt, node_id, pid, submit_time, start_time, end_time, actor_id } = task;
  const median = groupOf(tables, task)?.median_seconds ?? null;
  const failure = tables.get("failures", task.failure_id);
  const slow = slowness(tables, task, until);
  const held = Object.entries(task.resources).map(([resource, amount]) => ({ resource, amount }));
  const waited =
    submit_time === null || start_time === null
      ? ""
      : `, after waiting ${unbroken(exactDuration(start_time - submit_time))}`;
  const [others, more] = useFew(attempts.filter((one) => one !== task).reverse(), 3);
  const ref = useReveal<HTMLDivElement>(true);
  return (
    <div class="panel task-panel" data-panel="task">
      <div ref={ref} class="column task-summary" aria-live={end_time === null ? "off" : "polite"}>
        <div class={`row pool-${colorsOf(tables).get(task.function) ?? 0}`}>
          <i class="swatch used" />
          <h3 class="clip" title={task.function}>
            {task.function}
          </h3>
          <span class="right">
            <Status task={task} />
          </span>
        </div>
        <p>
          <b class="outcome">{outcome(task, until)}.</b>
          {slow && `That is ${slow}. `}
          {median !== null &&
            `Half of these tasks finish within ${unbroken(exactDuration(median))}.`}
        </p>
      </div>
      {failure && (
        <p class="t-fail small its-failure" title={failure.title}>
          {failure.title}
        </p>
      )}
      <Facts
        rows={[
          ["Job", jobTitle(tables, task.job_id)],
          ["State", task.status === "waiting" && task.state],
          [
            "Node",
            node_id && `${nodeName(tables, node_id)}${pid === null ? "" : ` · process ${pid}`}`,
          ],
          ["Asks for", amounts(held)],
          ["Submitted", submit_time !== null && moment(submit_time, now)],
          ["Started", start_time !== null && moment(start_time, now) + waited],
          ["Ended", end_time !== null && moment(end_time, now)],
          ["Attempt", attempt === 0 ? "first" : `retry ${attempt}`],
        ]}
      />
      {others.length > 0 && (
        <div class="task-list small" data-panel="attempts">
          <h3>Other attempts</h3>
          {others.map((one) => (
            <button
              key={one.attempt}
              type="button"
              class="row"
              onClick={() => select(selectionOf(one))}
            >
              <b class="nowrap">{one.attempt === 0 ? "First" : `Retry ${one.attempt}`}</b>
              <span class={`clip ${one.status === "failed" ? "t-fail" : "mute"}`}>
                {outcome(one, until)}
                {one.node_id && ` on ${nodeName(tables, one.node_id)}`}
              </span>
            </button>
          ))}
          {more}
        </div>
      )}
      <div class="row tools">
        {failure && open && (
          <button
            type="button"
            class="button"
            onClick={() => {
              select({ ...selectionOf(task), failure_id: failure.failure_id });
              open("Failures");
            }}
          >
            Show in Failures
          </button>
        )}
        {actor_id && open && (
          <button
            type="button"
            class="button"
            onClick={() => {
              select({ actor_ids: [actor_id] });
              open("Actors");
            }}
          >
            Show in Actors
          </button>
        )}
        <Copy text={task_id}>Copy id</Copy>
      </div>
      <StacksOf kind="task" name={task_id} isRunning={task.status === "running"} />
      {task.status !== "waiting" && (
        <LogPanel tables={tables} of={{ task_id, attempt }} failureId={task.failure_id} />
      )}
    </div>
  );
}
