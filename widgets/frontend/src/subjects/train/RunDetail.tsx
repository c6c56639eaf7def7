/** The details of a whole run: how its time was spent, and which job started it. */

import type { Scene } from "../../data/scene";
import { most, sum } from "../../data/tables";
import type { TrainRun } from "../../generated/tables";
import { Facts, Path } from "../../ui/controls";
import { duration, figures, number } from "../../ui/format";
import { Bar } from "../../ui/marks";
import { costsOf } from "./status";

/** A smaller amount gets more decimal places. */
export function hours(amount: number | null): string {
  if (amount === null) return "unknown";
  return amount > 0 && amount < 5e-5
    ? "<0.0001"
    : number(amount, amount < 0.1 ? 4 : amount < 100 ? 2 : 0);
}

export function Costs({ tables, run }: Scene & { run: TrainRun }) {
  const costs = costsOf(tables, run);
  const total = sum(costs, (cost) => cost.seconds);
  const gpus = costs.some((cost) => cost.gpu_hours !== 0);
  const inColumn = figures(most(costs, (cost) => cost.gpu_hours ?? 0));
  if (!total)
    return run.end_time ? <p class="mute">How this run spent its time is unknown.</p> : null;
  return (
    <div data-panel="costs">
      <h3>Where the time went</h3>
      <Bar
        parts={costs.map(({ mark, seconds }) => [mark, seconds / total > 0.002 ? seconds : 0])}
      />
      <table class="costs">
        <thead>
          <tr>
            <th>Spent on</th>
            <th>Time</th>
            <th>Share</th>
            {gpus && <th>GPU-hours</th>}
          </tr>
        </thead>
        <tbody>
          {costs
            .filter((cost) => cost.seconds > 0)
            .map(({ title, mark, seconds, gpu_hours }) => (
              <tr key={title}>
                <td>
                  <i class={`swatch ${mark}`} /> {title}
                </td>
                <td>{duration(seconds)}</td>
                <td>{seconds / total < 0.005 ? "<1" : Math.round((100 * seconds) / total)}%</td>
                {gpus && <td>{gpu_hours === null ? "unknown" : inColumn(gpu_hours)}</td>}
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}

export function Origin({ run }: { run: TrainRun }) {
  return (
    <div class="column" data-panel="origin">
      <h3>Job {run.job_id}</h3>
      <Facts
        rows={[
          ["Entry point", <Path key="entry" text={run.entrypoint} />],
          ["Controller's log", <Path key="log" text={run.log_path} />],
          ["State tracking", run.tracked ? "on" : "off"],
        ]}
      />
    </div>
  );
}
