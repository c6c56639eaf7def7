/** The checkpoints and metrics of one run, on the time axis of the runs. */

import { useState } from "preact/hooks";
import type { Scene } from "../../data/scene";
import { least, most, runs, sortBy } from "../../data/tables";
import type { TrainMetric, TrainRun } from "../../generated/tables";
import { Axis, Brush, place, type Window } from "../../time/window";
import { count, moment, number, percent } from "../../ui/format";
import { MetricRow, MetricRows, pointAt } from "./MetricRow";
import { linesOf, pointText, seriesOf, valueText } from "./series";
import { shortName } from "./status";

/** With more checkpoints than this in view, their lines would hide the charts. */
const MAX_GUIDES = 16;
const MARKS_ACROSS = 100;

interface Props extends Scene {
  run: TrainRun;
  names: string[];
  window: Window;
  /** Whether to say whose metrics these are, since several runs are listed above them. */
  isNamed: boolean;
}

export function Metrics({ tables, now, run, names, window, isNamed }: Props) {
  const [pointer, point] = useState<number | null>(null);
  const pointing = { window, pointer, point };
  const { run_id } = run;
  const setbacks = tables.where("train_setbacks", { run_id });
  const checkpoints = sortBy(tables.where("train_checkpoints", { run_id }), (one) => one.time);
  const last = checkpoints.at(-1);
  if (!last && !names.length) return null;
  const marks = runs(
    checkpoints.filter(({ time }) => time >= window.from && time <= window.to),
    ({ time }) => Math.round(MARKS_ACROSS * window.at(time)),
  ).flatMap((near) => near.slice(-1));
  const left = (time: number) => ({ left: percent(window.at(time)) });
  const stalls = setbacks.filter(({ kind }) => kind === "stalled");
  return (
    <MetricRows {...pointing}>
      {(last || isNamed) && (
        <div class={`run checkpoints small ${isNamed ? "named" : ""}`} data-panel="checkpoints">
          <span class="row">
            {isNamed && <b class="clip">{shortName(run)}</b>}
            {last && <span class="mute nowrap">{count(checkpoints.length, "checkpoint")}</span>}
          </span>
          <Brush window={window} class="track middle">
            {marks.map(({ time, path }) => (
              <i
                key={time}
                class="checkpoint"
                style={left(time)}
                title={`${moment(time, now)} ${path}`}
              />
            ))}
          </Brush>
          <span class="mute metric-reading">{last && `last at ${moment(last.time, now)}`}</span>
        </div>
      )}
      {names.map((name, row) => {
        const points = seriesOf(tables, run).get(name) ?? [];
        const shown = pointAt(points, pointing);
        return (
          <MetricRow
            key={name}
            {...pointing}
            name={name}
            remark={<Extremes points={points} />}
            lines={linesOf(points, setbacks)}
            pixelsHigh={names.length > 2 ? 42 : 68}
            reading={
              shown && (
                <>
                  <b class={shown.value === null ? "t-fail" : undefined}>{pointText(shown)}</b>
                  <p class="mute clip">
                    report {number(shown.report)}, {moment(shown.time, now)}
                  </p>
                </>
              )
            }
          >
            {stalls.map(({ start_time, end_time }) => {
              const style = place(window, start_time, end_time);
              return (
                style && (
                  <div key={start_time} class="silence" style={style}>
                    {row === 0 && end_time === null && run.last_report_time !== null && (
                      <span>No report since {moment(run.last_report_time, now)}</span>
                    )}
                  </div>
                )
              );
            })}
            {marks.length <= MAX_GUIDES &&
              marks.map(({ time }) => <i key={time} class="guide" style={left(time)} />)}
          </MetricRow>
        );
      })}
      {names.length > 0 && (
        <div class="run">
          <span class="wide-only" />
          <div class="middle">
            <Axis window={window} />
          </div>
        </div>
      )}
    </MetricRows>
  );
}

/** A long run is thinned, so this says whether there are gaps and not how many. */
function Extremes({ points }: { points: TrainMetric[] }) {
  const low = least(points, ({ value }) => value ?? Infinity, Infinity);
  const high = most(points, ({ value }) => value ?? -Infinity, -Infinity);
  const gap = points.find(({ value }) => value === null);
  return (
    <>
      {low < high && `${valueText(low, 3)} to ${valueText(high, 3)}`}
      {low < high && gap && " · "}
      {gap && <span class="t-fail">has {pointText(gap)}</span>}
    </>
  );
}
