/** What an opened row shows. */

import type { Scene } from "../../data/scene";
import type { Selection } from "../../data/types";
import type { Failure } from "../../generated/tables";
import { Copy, Facts, useFew } from "../../ui/controls";
import { moment, number } from "../../ui/format";
import { Message } from "../../ui/Message";
import { type LogOwner, LogPanel } from "../logs/LogPanel";
import { nodeName } from "../tasks/lanes";
import { Traceback } from "./Traceback";

function logOwner({ kind, task_id, attempt, actor_id, job_id }: Failure): LogOwner | null {
  if (kind === "job") return job_id === null ? null : { job_id };
  if ((kind === "task" || kind === "dataset") && task_id !== null)
    return { task_id, attempt: attempt ?? 0 };
  return actor_id === null ? null : { actor_id };
}

/** The tabs that show more, each with what to select there. */
function linksOf(failure: Failure): [tab: string, Selection][] {
  const { kind, name, job_id, task_id, attempt, actor_id, run_id, dataset_id } = failure;
  const links: [string, Selection][] = [];
  const group = kind === "task" && name !== null ? { job_id, function: name } : {};
  if (task_id !== null) links.push(["Tasks", { ...group, task_id, attempt: attempt ?? 0 }]);
  if (actor_id !== null) links.push(["Actors", { actor_ids: [actor_id] }]);
  if (run_id !== null) links.push(["Train", { run_id }]);
  if (dataset_id !== null) links.push(["Data", { dataset_id }]);
  return links;
}

export function FailureDetail({
  tables,
  now,
  select,
  open,
  failure,
}: Scene & { failure: Failure }) {
  const { failure_id, title, message, traceback, error, frames, fix, pid } = failure;
  const { first_time, last_time, count } = failure;
  const node = failure.last_node_id ?? failure.node_id;
  const place = node && nodeName(tables, node) + (pid === null ? "" : ` · process ${pid}`);
  const [affected, more] = useFew(failure.affected, 5);
  const hasTraceback = frames.length > 0 || Boolean(error);
  const lines = affected.map((text, i) => (
    <div key={i}>
      <Message text={text} />
    </div>
  ));
  return (
    <div class={`failure-detail ${hasTraceback ? "" : "brief"}`} data-panel="failure">
      {hasTraceback && <Traceback failure={failure} />}
      <div class="column">
        {fix && (
          <p class="failure-fix">
            <b>What to do.</b> <Message text={fix} />
          </p>
        )}
        <Facts
          rows={[
            ["First", count > 1 && first_time !== null && moment(first_time, now)],
            [
              count > 1 ? `Latest of ${number(count)}` : "Time",
              last_time === null ? "unknown" : moment(last_time, now),
            ],
            [
              "Node",
              place && (
                <div class="clip" title={place}>
                  {place}
                </div>
              ),
            ],
            ["Also hit", lines.length > 0 && [lines, more]],
          ]}
        />
        <div class="row tools">
          <Copy text={`${title}\n\n${traceback ?? error ?? message}`}>Copy</Copy>
          {open &&
            linksOf(failure).map(([tab, selection]) => (
              <button
                key={tab}
                type="button"
                class="button"
                onClick={() => {
                  select({ ...selection, failure_id });
                  open(tab);
                }}
              >
                Show in {tab}
              </button>
            ))}
        </div>
      </div>
      {failure.kind !== "node" && (
        <div class="failure-log">
          <LogPanel tables={tables} of={logOwner(failure)} failureId={failure_id} />
        </div>
      )}
    </div>
  );
}
