/** How long after the first rank each one reaches `report`. Of many ranks, the latest come first. */

import type { Scene } from "../../data/scene";
import { least, most, sortBy } from "../../data/tables";
import type { TrainRun, TrainWorker } from "../../generated/tables";
import { usePage } from "../../ui/controls";
import { count, duration, exactDuration, percent } from "../../ui/format";
import { nodeOf } from "./status";

const SHOWN = 8;

function usualDelay({ lateness }: TrainWorker): number {
  return [...lateness].sort((a, b) => a - b)[lateness.length >> 1] ?? 0;
}

function delayText(seconds: number | undefined): string {
  if (seconds === undefined) return "unknown";
  return seconds ? `${exactDuration(seconds)} late` : "first";
}

export function Lateness(props: Scene & { run: TrainRun; workers: TrainWorker[] }) {
  const { tables, now, run, workers } = props;
  const late = new Set(run.late_ranks);
  const isLate = (worker: TrainWorker) => late.has(worker.world_rank);
  const ordered =
    workers.length > SHOWN
      ? sortBy(
          workers,
          (x) => !isLate(x),
          (x) => -usualDelay(x),
        )
      : workers;
  const [page, more] = usePage(ordered, SHOWN);
  const reports = most(workers, (worker) => worker.lateness.length);
  const firstArrival = least(workers, (worker) => worker.waiting_since ?? Infinity, Infinity);
  const isWaiting = run.stall_kind === "waiting_for_ranks" && firstArrival < Infinity;
  if (workers.length < 2 || !(reports || isWaiting)) return null;
  // Delays that are small beside the run's rhythm stay small bars.
  const floor = (run.report_interval ?? 0) / 5;
  const top = most(workers, (worker) => Math.max(...worker.lateness), floor) || 1;
  const latest = (worker: TrainWorker) => {
    if (!isWaiting) return delayText(worker.lateness.at(-1));
    if (isLate(worker)) return `not here after ${duration(now - firstArrival)}`;
    return delayText(
      worker.waiting_since === null ? undefined : worker.waiting_since - firstArrival,
    );
  };
  const others = ordered.slice(page.length);
  const missing = isWaiting ? others.filter(isLate).length : 0;
  return (
    <div class="lateness" data-panel="lateness">
      <h3>How late each rank arrives</h3>
      <table class="small">
        <thead>
          <tr>
            <th>Rank</th>
            <th>Node</th>
            <th>Last {count(reports, "report")}</th>
            <th>{isWaiting ? "This report" : "Last report"}</th>
          </tr>
        </thead>
        <tbody>
          {page.map((worker) => (
            <tr
              key={worker.world_rank}
              class={isLate(worker) ? (isWaiting ? "missing" : "slow") : "mute"}
            >
              <td>{worker.world_rank}</td>
              <td class="clip">{nodeOf(tables, worker)}</td>
              <td>
                <div
                  class="delays"
                  role="img"
                  aria-label={`Usually ${delayText(usualDelay(worker))}`}
                  title={worker.lateness.map(exactDuration).join(", ")}
                >
                  {worker.lateness.map((seconds, i) => (
                    <i key={i} style={{ height: percent(seconds / top) }} />
                  ))}
                </div>
              </td>
              <td>{latest(worker)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more && (
        <p class="mute small">
          {missing
            ? `${count(missing, "more rank")} ${missing === 1 ? "is" : "are"} not here.`
            : `The others are usually at most ${exactDuration(most(others, usualDelay))} late.`}
        </p>
      )}
      {more}
    </div>
  );
}
