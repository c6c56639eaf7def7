/** Says that a run has stalled, or that a rank always holds it up, and what to do next. */

import { useState } from "preact/hooks";
import type { Scene } from "../../data/scene";
import { most, sum, type Tables } from "../../data/tables";
import type { TrainAttempt, TrainRun, TrainWorker } from "../../generated/tables";
import { count, duration, exactDuration, number } from "../../ui/format";
import { Icon } from "../../ui/marks";
import { LogPanel } from "../logs/LogPanel";
import { PAUSES } from "../stacks/StackPanel";
import { rankRanges } from "../stacks/text";
import type { StackReader } from "../stacks/useStacks";
import { hours } from "./RunDetail";
import { attemptsOf, nodeOf, shortName, workersOf } from "./status";

const MAX_PLACED = 3;
const WHERE_RANKS_ARE = new Map<string | null, string>([
  ["before_report", "All ranks are blocked before they report."],
  ["in_report", "All ranks are in a report that has not returned."],
]);

export function Banner(props: Scene & { run: TrainRun; reader: StackReader }) {
  const { tables, now, run, reader } = props;
  const { read: readStacks, isReading, isReplay } = reader;
  const [showsLog, setShowsLog] = useState(false);
  const { stalled_since: since, late_ranks, report_interval, late_seconds } = run;
  const attempt = attemptsOf(tables, run).at(-1);
  if (!attempt || (since === null && !(late_ranks.length && run.status === "RUNNING"))) return null;
  const workers = workersOf(tables, attempt);
  const late = workers.filter((worker) => late_ranks.includes(worker.world_rank));
  const logged = late[0] ?? workers[0];
  const rhythm =
    report_interval !== null && `report usually comes every ${exactDuration(report_interval)}`;
  const whom = ranksText(tables, late_ranks, late);
  const waiting = workers.length - late_ranks.length;
  const cause =
    run.stall_kind === "waiting_for_ranks"
      ? `${number(waiting)} of ${number(workers.length)} ranks ${waiting === 1 ? "is" : "are"} waiting for ${whom}.`
      : (WHERE_RANKS_ARE.get(run.stall_kind) ?? "Ray does not tell where the ranks are.");
  return (
    <>
      <div class={`row tools banner ${since === null ? "slow" : ""}`} data-panel="stall">
        <span class={since === null ? "t-wait" : "t-fail"}>
          <Icon name={since === null ? "clock" : "pause"} />
        </span>
        {since === null ? (
          <div class="lead">
            <b>
              {shortName(run)} always waits for {whom}.
            </b>
            <p class="mute">
              {late_seconds !== null &&
                `The others wait about ${exactDuration(late_seconds)} each time. `}
              {rhythm && `A ${rhythm}.`}
            </p>
          </div>
        ) : (
          <div class="lead">
            <b>
              {shortName(run)} has stalled for {duration(now - since)}. {cause}
            </b>
            <p class="mute">
              {rhythm && `A ${rhythm}. `}
              {costText(tables, attempt, since)}
            </p>
          </div>
        )}
        <div class="row">
          {logged?.actor_id && readStacks && (
            <button
              type="button"
              class="button"
              aria-expanded={showsLog}
              onClick={() => setShowsLog(!showsLog)}
            >
              {showsLog ? "Hide" : "Show"} rank {logged.world_rank}'s log
            </button>
          )}
          {readStacks && (
            <button
              type="button"
              class="button"
              title={PAUSES}
              aria-disabled={isReading}
              onClick={readStacks}
            >
              {isReading ? "Reading…" : "Read stacks"}
            </button>
          )}
          {isReplay && <span class="mute small">A recording has no stacks.</span>}
        </div>
      </div>
      {showsLog && logged?.actor_id && (
        <div class="panel">
          <LogPanel tables={tables} of={{ actor_id: logged.actor_id }} />
        </div>
      )}
    </>
  );
}

/** Such as "rank 5 (h100-2, GPU 1)". Of many ranks, only a node that has them all is named. */
function ranksText(tables: Tables, ranks: number[], workers: TrainWorker[]): string {
  if (ranks.length > MAX_PLACED || workers.length < ranks.length) {
    const [node, other] = new Set(workers.map((worker) => nodeOf(tables, worker)));
    return `rank${ranks.length > 1 ? "s" : ""} ${rankRanges(ranks)}${node && other === undefined ? ` (${node})` : ""}`;
  }
  const placed = workers.map((worker) => {
    const gpus = worker.gpu_ids?.length && `GPU ${worker.gpu_ids.join("+")}`;
    const place = [nodeOf(tables, worker), gpus].filter(Boolean).join(", ");
    return `rank ${worker.world_rank}${place && ` (${place})`}`;
  });
  return new Intl.ListFormat("en").format(placed);
}

function costText(tables: Tables, current: TrainAttempt, since: number): string {
  const { run_id, attempt, resources, num_workers } = current;
  const stalls = tables.where("train_setbacks", { run_id, attempt, kind: "stalled" });
  const spent = stalls.find((stall) => stall.end_time === null)?.gpu_hours;
  const gpus = (resources?.GPU ?? 0) * (num_workers ?? 0);
  const held = spent
    ? `The stall has held ${count(gpus, "GPU")}, for ${hours(spent)} GPU-hours. `
    : "";
  const saved = most(tables.where("train_checkpoints", { run_id, attempt }), (one) => one.time);
  const idle = sum(stalls, (x) => Math.max(0, (x.end_time ?? 0) - Math.max(x.start_time, saved)));
  const unsaved = since - saved - idle;
  if (!saved) return held;
  const repeated = unsaved < 1 ? "no" : `${duration(unsaved)} of`;
  return `${held}A restart from the last checkpoint would repeat ${repeated} training.`;
}
