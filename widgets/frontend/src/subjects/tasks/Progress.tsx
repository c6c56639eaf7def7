/** The table of progress by function. */

import { useState } from "preact/hooks";
import { jobName, type Scene } from "../../data/scene";
import type { TaskGroup } from "../../generated/tables";
import { moveFocus, usePage } from "../../ui/controls";
import { count, exactDuration, number, roughDuration, withoutWrappers } from "../../ui/format";
import { Bar, Tag } from "../../ui/marks";
import { colorsOf, FIRST_ROWS, isSelectedFunction, listed, numLeft, total } from "./groups";

interface Props extends Scene {
  groups: TaskGroup[];
}

const NONE = <span class="mute">–</span>;

export function Progress(props: Props) {
  const { groups, selection } = props;
  const [search, setSearch] = useState("");
  const isLong = groups.length > FIRST_ROWS;
  const wanted = isLong ? search.trim().toLowerCase() : "";
  const found = listed(groups.filter((group) => group.function.toLowerCase().includes(wanted)));
  const [page, more] = usePage(found, FIRST_ROWS);
  const chosen = found.find((group) => isSelectedFunction(selection, group));
  const rows = chosen && !page.includes(chosen) ? [...page, chosen] : page;
  const namesJobs = groups.some((group) => group.job_id !== groups[0]?.job_id);
  const head = (mark: string, text: string, name = "") => (
    <th class={name}>
      <i class={`swatch ${mark}`} /> {text}
    </th>
  );
  return (
    <div data-panel="progress">
      <table class="task-progress" onKeyDown={(event) => moveFocus(event, "td button")}>
        <thead>
          <tr>
            <th class="function">Function</th>
            <th class="progress">Progress</th>
            {head("used", "Finished", "finished")}
            {head("broken", "Failed")}
            {head("under-way", "Running", "not-tiny")}
            {head("wait", "Waiting", "not-tiny")}
            <th class="extra">Per minute</th>
            <th class="time-left">Time left</th>
            <th class="wide-only">Median</th>
            <th class="extra">95% within</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((group) => (
            <GroupRow
              key={`${group.job_id} ${group.function}`}
              {...props}
              group={group}
              namesJob={namesJobs}
            />
          ))}
        </tbody>
      </table>
      {isLong && (
        <div class="row tools function-search">
          {more}
          <span class="mute small" role="status">
            {wanted && `${number(found.length)} of `}
            {count(groups.length, "function")}
          </span>
          <input
            type="search"
            class="right"
            placeholder="Find a function"
            aria-label="Find a function"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        </div>
      )}
    </div>
  );
}

function GroupRow(props: Scene & { group: TaskGroup; namesJob: boolean }) {
  const { tables, selection, select, group, namesJob } = props;
  const { job_id, function: name, finished, failed, running, waiting, cancelled } = group;
  const chosen = isSelectedFunction(selection, group);
  const pressed = chosen && !selection.task_id;
  const atLeast = group.is_lower_bound ? "≥\u2009" : "";
  const amount = (n: number) => (n ? number(n) : <span class="mute">0</span>);
  const seconds = (n: number | null) => (n === null ? NONE : exactDuration(n));
  const rate = group.tasks_per_minute;
  return (
    <tr class={`pool-${colorsOf(tables).get(name)} ${chosen ? "chosen" : ""}`} data-function={name}>
      <td class="function">
        <button
          type="button"
          class="row"
          aria-pressed={pressed}
          title={`${name}, ${jobName(tables, job_id)}`}
          onClick={() => select(pressed ? {} : { job_id, function: name })}
        >
          <i class="swatch used" />
          <b class="clip">{withoutWrappers(name)}</b>
          {namesJob && <span class="mute small clip of-job">{jobName(tables, job_id)}</span>}
        </button>
      </td>
      <td class="progress" title={cancelled ? `${number(cancelled)} cancelled` : undefined}>
        <Bar
          parts={[
            ["used", finished],
            ["broken", failed],
            ["ending", cancelled],
            ["under-way", running],
            ["wait", waiting],
          ]}
        />
      </td>
      <td
        data-count="finished"
        title={atLeast ? "Some tasks may be missing from these counts." : undefined}
      >
        <b class="nowrap">{atLeast + number(finished)}</b>{" "}
        <span class="mute nowrap">of {atLeast + number(total(group))}</span>
      </td>
      <td data-count="failed">
        {failed ? (
          <Tag icon="cross" tone="fail">
            {atLeast + number(failed)}
          </Tag>
        ) : (
          <span class="mute">{atLeast}0</span>
        )}
      </td>
      <td class="not-tiny">{amount(running)}</td>
      <td class="not-tiny">{amount(waiting)}</td>
      <td class="extra">{rate === null ? NONE : number(rate, rate < 10 ? 1 : 0)}</td>
      <td>
        <TimeLeft group={group} />
      </td>
      <td class="wide-only">{seconds(group.median_seconds)}</td>
      <td class="extra">{seconds(group.p95_seconds)}</td>
    </tr>
  );
}

function TimeLeft({ group }: { group: TaskGroup }) {
  if (!numLeft(group) && !group.is_lower_bound) {
    const isWhole = group.finished === total(group);
    return (
      <Tag icon={isWhole ? "check" : "stop"} tone="mute">
        {isWhole ? "Done" : "Ended"}
      </Tag>
    );
  }
  if (group.seconds_left !== null) return <>{roughDuration(group.seconds_left)}</>;
  if (group.waiting && group.waiting_for_inputs === numLeft(group))
    return <span class="mute">awaits inputs</span>;
  const isUnstarted = group.waiting === total(group) && !group.retried && !group.is_lower_bound;
  return <span class="mute">{isUnstarted ? "not started" : "unknown"}</span>;
}
