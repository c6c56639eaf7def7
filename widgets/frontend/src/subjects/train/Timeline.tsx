/** The runs on a time axis, and under them the metrics of the chosen run. */

import { useState } from "preact/hooks";
import type { Scene } from "../../data/scene";
import { least, most } from "../../data/tables";
import type { TrainAttempt, TrainRun } from "../../generated/tables";
import { Axis, type Range, useWindow } from "../../time/window";
import { usePage } from "../../ui/controls";
import { capitalised, count } from "../../ui/format";
import { Legend } from "../../ui/marks";
import { Chooser } from "./Chooser";
import { Comparison, MAX_COMPARED } from "./Comparison";
import { Losses } from "./Losses";
import { Metrics } from "./Metrics";
import { RunRow } from "./RunRow";
import { inPrecedence, seriesOf } from "./series";
import { PHASE_MARKS, runName, SETBACK_MARKS } from "./status";

const VISIBLE_RUNS = 4;
const FIRST_METRICS = 3;

function extent(runs: TrainRun[], now: number): Range {
  const from = least(runs, (run) => run.start_time ?? now, now);
  const to = most(runs, (run) => run.end_time ?? now, from);
  return { from, to: to >= now ? now : to + (to - from) / 50 };
}

interface Props extends Scene {
  runs: TrainRun[];
  run: TrainRun;
  attempt: TrainAttempt | undefined;
}

export function Timeline({ runs, run, attempt, ...scene }: Props) {
  const { tables, now } = scene;
  const [page, more] = usePage(runs, 20);
  const [chosenNames, chooseNames] = useState<string[] | null>(null);
  const [chosenRuns, chooseRuns] = useState<string[]>([]);
  const hasMetrics = ({ run_id }: TrainRun) => tables.where("train_metrics", { run_id }).length > 0;
  const window = useWindow(now, extent(page, now), hasMetrics(run) ? "This run" : "All", [
    "This run",
    extent([run], now),
  ]);

  const others = runs.filter((one) => one !== run && hasMetrics(one));
  const compared = chosenRuns.flatMap((id) => others.find((one) => one.run_id === id) ?? []);
  const all = inPrecedence([run, ...compared].flatMap((one) => [...seriesOf(tables, one).keys()]));
  // A choice that was made for another run holds for this one too, if it has any of those metrics.
  const kept = all.filter((name) => chosenNames?.includes(name));
  const names = kept.length || chosenNames?.length === 0 ? kept : all.slice(0, FIRST_METRICS);

  const setbacks = [...SETBACK_MARKS].filter(
    ([kind]) => tables.where("train_setbacks", { kind }).length,
  );
  const legend = [...PHASE_MARKS, ...setbacks].map(([name, mark]): [string, string] => [
    mark,
    capitalised(name),
  ]);
  legend.push(["room", "Other"], ["failure-key", "Failure"]);
  if (tables.where("train_checkpoints", { run_id: run.run_id }).length)
    legend.push(["checkpoint", "Checkpoint"]);
  return (
    <>
      <div class="row tools timeline-tools">
        <Legend entries={legend} />
        {all.length > 0 && (
          <Chooser
            title={`${names.length} of ${count(all.length, "metric")}`}
            label="Metrics shown"
            options={all.map((name) => [name, name])}
            chosen={names}
            choose={chooseNames}
          />
        )}
        {others.length > 0 && (
          <Chooser
            title={compared.length ? `Compared with ${compared.length}` : "Compare"}
            label="Runs to compare with"
            options={others.map((one) => [one.run_id, runName(one)])}
            chosen={compared.map((one) => one.run_id)}
            limit={MAX_COMPARED - 1}
            choose={chooseRuns}
          />
        )}
        {window.picker}
      </div>
      <div>
        <div class="runs">
          <div class="run heads mute small">
            <span>
              {count(runs.length, "run")}
              {runs.length > VISIBLE_RUNS && "; scroll for more"}
            </span>
            <div class="middle">
              <Axis window={window} />
            </div>
            <span class="wide-only">Training time</span>
          </div>
          <Losses {...scene} window={window} />
          {page.map((one) => (
            <RunRow
              key={one.run_id}
              {...scene}
              run={one}
              window={window}
              shown={one === run ? attempt : undefined}
              chosen={one === run}
            />
          ))}
          {more}
        </div>
        {compared.length ? (
          <Comparison tables={tables} runs={[run, ...compared]} names={names} />
        ) : (
          <Metrics {...scene} run={run} names={names} window={window} isNamed={runs.length > 1} />
        )}
      </div>
    </>
  );
}
