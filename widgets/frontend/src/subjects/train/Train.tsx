import { isOfShownJob, type Scene } from "../../data/scene";
import { least, most, sortBy } from "../../data/tables";
import type { TrainRun } from "../../generated/tables";
import { Axis, type Range, useWindow } from "../../time/window";
import { Blank, usePage } from "../../ui/controls";
import { capitalised, count } from "../../ui/format";
import { Legend } from "../../ui/marks";
import { AttemptDetail } from "./AttemptDetail";
import { Losses } from "./Losses";
import { RunRow } from "./RunRow";
import { attemptsOf, PHASE_MARKS } from "./status";

const VISIBLE_RUNS = 4;

function extent(runs: TrainRun[], now: number): Range {
  const from = least(runs, (run) => run.start_time ?? now, now);
  const to = most(runs, (run) => run.end_time ?? now, from);
  return { from, to: to >= now ? now : to + (to - from) / 50 };
}

export function Train(scene: Scene) {
  const { tables, now, selection } = scene;
  const runs = sortBy(
    tables.all("train_runs").filter((run) => isOfShownJob(scene, run.job_id)),
    (run) => run.end_time !== null,
    (run) => -(run.start_time ?? now),
  );
  const [page, more] = usePage(runs, 20);
  const run = runs.find((one) => one.run_id === selection.run_id) ?? runs[0];
  const window = useWindow(now, extent(page, now), "All", [
    "This run",
    extent(run ? [run] : [], now),
  ]);
  if (!run) {
    return (
      <Blank title={`No Train runs ${scene.jobs ? "in this job" : "on this cluster"}`}>
        A run appears here when <code>trainer.fit()</code> starts it. No setting is needed. If Train
        v2 is not yet the default, set <code>RAY_TRAIN_V2_ENABLED=1</code>.
      </Blank>
    );
  }
  const attempts = attemptsOf(tables, run);
  const selectedAttempt = selection.run_id === run.run_id ? selection.attempt : undefined;
  const attempt = attempts.find((one) => one.attempt === selectedAttempt) ?? attempts.at(-1);
  const phases = [...PHASE_MARKS].map(([phase, mark]): [string, string] => [
    mark,
    capitalised(phase),
  ]);
  return (
    <div class="column">
      <div class="row tools">
        <Legend entries={[...phases, ["room", "Other"], ["failure-key", "Failure"]]} />
        {window.picker}
      </div>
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
      <AttemptDetail {...scene} run={run} attempt={attempt} />
    </div>
  );
}
