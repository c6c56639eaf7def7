import { useMemo, useState } from "preact/hooks";
import { isOfShownJob, type Scene } from "../../data/scene";
import { sum } from "../../data/tables";
import type { Task } from "../../generated/tables";
import { Blank } from "../../ui/controls";
import { duration, number } from "../../ui/format";
import { Tag } from "../../ui/marks";
import { groupOf, groupsOf, headline, isSelectedFunction, total } from "./groups";
import { blocksOf } from "./lanes";
import { Notable } from "./Notable";
import { Progress } from "./Progress";
import { attemptsOf } from "./status";
import { TaskDetail } from "./TaskDetail";
import { Timeline } from "./Timeline";

export function Tasks(scene: Scene) {
  const { tables, now, jobs, selection, select } = scene;
  const [asked, ask] = useState(false);
  const attempts = attemptsOf(tables, selection);
  const task = attempts.find((one) => one.attempt === selection.attempt) ?? attempts.at(-1);
  const all = groupsOf(scene);
  const group = task
    ? groupOf(tables, task)
    : all.find((one) => isSelectedFunction(selection, one));
  const showsInternal = asked || Boolean(group?.is_internal);
  const internal = all.filter((one) => one.is_internal);
  const groups = showsInternal ? all : all.filter((one) => !one.is_internal);

  const hidden = new Set(showsInternal ? [] : internal.map((one) => one.function));
  const isShown = (one: Task) => isOfShownJob(scene, one.job_id) && !hidden.has(one.function);
  const started = blocksOf(tables);
  const blocks = useMemo(
    () => started.filter((block) => isShown(block.task)),
    [started, JSON.stringify([jobs && [...jobs], [...hidden]])],
  );
  const source = tables.get("sources", "tasks");
  const late = source?.stale || source?.problem_codes.includes("tasks_late") ? source : undefined;
  const until = Math.min(now, late?.as_of ?? now);

  const toggle = internal.length > 0 && (
    <label class="row mute small nowrap">
      <input
        type="checkbox"
        checked={showsInternal}
        onChange={() => {
          ask(!showsInternal);
          if (group?.is_internal) select({});
        }}
      />
      Ray's own calls ({number(sum(internal, total))})
    </label>
  );
  if (!groups.length) {
    return (
      <div class="column">
        {toggle && <div class="right">{toggle}</div>}
        <NoTasks {...scene} />
      </div>
    );
  }
  const [main, rest] = headline(tables, groups);
  return (
    <div class="column">
      <div class="row tools">
        <p class="lead" data-panel="lead">
          <b>{main}</b> {rest}
        </p>
        {late && (
          <Tag icon="clock" tone="wait">
            Task records {late.as_of === null ? "are late" : `read ${duration(now - until)} ago`}
          </Tag>
        )}
        {toggle}
      </div>
      <Progress {...scene} groups={groups} />
      <div class="split task-stream">
        <Timeline {...scene} blocks={blocks} until={until} chosen={task} />
        <aside aria-label="Details of tasks">
          {task ? (
            <TaskDetail {...scene} task={task} attempts={attempts} until={until} />
          ) : (
            <Notable {...scene} group={group} isShown={isShown} until={until} />
          )}
        </aside>
      </div>
    </div>
  );
}

function NoTasks({ tables, jobs }: Scene) {
  if (tables.get("sources", "task_groups"))
    return <Blank title="No tasks are known">The note above says what is missing.</Blank>;
  if (jobs && tables.all("task_groups").some((group) => !group.is_internal))
    return <Blank title="No tasks of this job">Choose All jobs to see those of other jobs.</Blank>;
  return (
    <Blank title="No tasks on this cluster">
      A function or an actor's method appears here when you call it with <code>.remote()</code>. No
      setting is needed.
    </Blank>
  );
}
