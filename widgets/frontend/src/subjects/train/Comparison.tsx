/** The metrics of several runs on one chart. Runs begin at different times, so it has its own axis. */

import { useMemo, useState } from "preact/hooks";
import { least, most, runs as neighbours, type Tables } from "../../data/tables";
import type { TrainRun } from "../../generated/tables";
import type { Point } from "../../time/Lines";
import { pointedTime } from "../../time/Plot";
import { useWindow, type Window } from "../../time/window";
import { Segmented } from "../../ui/controls";
import { number, percent } from "../../ui/format";
import { MetricRow, MetricRows, pointAt } from "./MetricRow";
import { pointText, seriesOf } from "./series";
import { shortName } from "./status";

/** There is a colour and a pattern of dashes for each. */
export const MAX_COMPARED = 5;
const MEASURES = ["Reports", "Minutes"] as const;
type Measure = (typeof MEASURES)[number];

interface Props {
  tables: Tables;
  runs: TrainRun[];
  names: string[];
}

export function Comparison(props: Props) {
  const [measure, setMeasure] = useState<Measure>("Reports");
  return (
    <>
      <div class="row tools compared">
        <div class="legend">
          {props.runs.map((run, i) => (
            <span key={run.run_id}>
              <Key index={i} />
              <span class="clip">{shortName(run)}</span>
            </span>
          ))}
        </div>
        <Segmented<Measure>
          label="Compare by"
          options={MEASURES}
          value={measure}
          choose={setMeasure}
        />
      </div>
      <Charts key={measure} {...props} measure={measure} />
    </>
  );
}

function Charts({ tables, runs, names, measure }: Props & { measure: Measure }) {
  const [pointer, point] = useState<number | null>(null);
  const charts = useMemo(
    () =>
      names.map((name) =>
        runs.map((run) => {
          const series = seriesOf(tables, run);
          const start = least(series.values(), ([first]) => first?.time ?? Infinity, Infinity);
          return (series.get(name) ?? []).map((one) => ({
            ...one,
            time: measure === "Reports" ? one.report : (one.time - start) / 60,
          }));
        }),
      ),
    [tables, runs, names, measure],
  );
  const end = most(charts.flat(), (points) => most(points, ({ time }) => time)) || 1;
  const pointing = {
    window: useWindow(end, { from: 0, to: end }, "All", undefined, 0),
    pointer,
    point,
  };
  const [at, margin] = [pointedTime(pointing), end / 100];
  const reachesPointer = (own: Point[]) =>
    at === null || (at + margin >= (own[0]?.time ?? 0) && at - margin <= (own.at(-1)?.time ?? 0));
  return (
    <MetricRows {...pointing}>
      {charts.map((series, row) => (
        <MetricRow
          key={names[row]}
          {...pointing}
          name={names[row] ?? ""}
          pixelsHigh={84}
          lines={series.flatMap((points, i) =>
            neighbours(points, (one) => one.attempt).map((own) => ({
              points: own,
              mark: `series-${i}`,
              hasDot: own.at(-1) === points.at(-1),
            })),
          )}
          reading={series.map((points, i) => {
            // Where attempts overlap, the latest that reaches the pointer counts.
            const own = neighbours(points, (one) => one.attempt).findLast(reachesPointer);
            const shown = own && pointAt(own, pointing);
            return (
              <p key={i} class="row" title={runs[i] && shortName(runs[i])}>
                <Key index={i} />
                {shown ? pointText(shown) : "–"}
              </p>
            );
          })}
        />
      ))}
      <div class="run">
        <span class="mute small">
          {measure === "Reports" ? "Report number" : "Minutes since the first report"}
        </span>
        <NumberAxis window={pointing.window} finest={measure === "Reports" ? 1 : 0.01} />
      </div>
    </MetricRows>
  );
}

function NumberAxis({ window, finest }: { window: Window; finest: number }) {
  const wanted = Math.max(finest, (window.to - window.from) / 7);
  const power = 10 ** Math.floor(Math.log10(wanted));
  const step = power * ([1, 2, 5].find((n) => n * power >= wanted) ?? 10);
  const ticks = [];
  for (let n = Math.ceil(window.from / step); window.at(n * step) < 0.97; n++) ticks.push(n * step);
  return (
    <div class="axis middle">
      {ticks.map((tick) => (
        <span key={tick} style={{ left: percent(window.at(tick)) }}>
          {number(tick)}
        </span>
      ))}
    </div>
  );
}

function Key({ index }: { index: number }) {
  return (
    <svg class={`line-key series-${index}`} aria-hidden="true">
      <path d="M0 4h18" />
    </svg>
  );
}
