/** A sweep's trials over time. The ended ones have a scale of their own, since they only grow. */

import { useState } from "preact/hooks";
import type { Scene } from "../../data/scene";
import { least } from "../../data/tables";
import { CHART_COLUMNS } from "../../generated/constants";
import type { Sweep } from "../../generated/tables";
import { Area, type Layers, peak, stepsOf } from "../../time/Area";
import { ceiling, Figure, pointedTime } from "../../time/Plot";
import { useWindow } from "../../time/window";
import { number, percent } from "../../ui/format";

export const MARKS = {
  finished: "gone",
  failed: "failed-trials",
  unknown: "room",
  running: "used",
  queued: "wait",
};
const COLUMNS = CHART_COLUMNS.sweeps;
const CHARTS = [
  ["Running and queued", ["running", "queued"]],
  ["Finished and failed", ["finished", "failed"]],
] as const;
/** Seconds that are shown after a sweep's end. Its last trial is counted a moment after it ends. */
const AFTERMATH = 5;

export function TrialCharts({ tables, now, sweep }: Scene & { sweep: Sweep }) {
  const { sweep_id, end_time, max_concurrent } = sweep;
  const past = tables.where("chart_steps", { table: "sweeps", name: sweep_id });
  const from = least(past, (step) => step.start, now);
  const to = Math.min(now, (end_time ?? now) + AFTERMATH);
  const window = useWindow(now, { from, to }, "All", undefined, AFTERMATH);
  const [pointer, point] = useState<number | null>(null);
  if (end_time !== null && end_time < from)
    return <p class="mute">It ended before the history that is kept, so it has no chart.</p>;
  const steps = stepsOf(tables, "sweeps", sweep_id, window);
  const pointing = { window, pointer, point };
  const time = pointedTime(pointing);
  const pointed = steps.findLast((step) => time !== null && step.start <= time && time <= step.end);
  return (
    <div class="halves">
      {CHARTS.map(([title, states], index) => {
        const layers: Layers = states.map((state) => [MARKS[state], COLUMNS[state]]);
        const highest = Math.max(1, peak(steps, layers));
        // A limit far above the trials would flatten them.
        const limit = !index && max_concurrent && max_concurrent <= 4 * highest && max_concurrent;
        const top = 2 * Math.ceil(ceiling(Math.max(highest, limit || 0)) / 2);
        const readings = states.map((state) => {
          const value = pointed?.values[COLUMNS[state]];
          return `${value == null ? "?" : number(value, 1)} ${state}`;
        });
        return (
          <Figure
            key={title}
            {...pointing}
            name={states[0]}
            title={title}
            unit="trials"
            reading={time === null ? "" : readings.join(" · ")}
            levels={[0, 0.5, 1].map((share) => number(share * top))}
          >
            <Area steps={steps} layers={layers} window={window} top={top} pixelsHigh={96} />
            {limit ? (
              <div class="fitting small" style={{ bottom: percent(limit / top) }}>
                <b>Room for {number(limit)}</b>
              </div>
            ) : null}
          </Figure>
        );
      })}
    </div>
  );
}
