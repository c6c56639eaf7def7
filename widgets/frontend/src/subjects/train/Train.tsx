import type { Scene } from "../../data/scene";
import type { TrainRun } from "../../generated/tables";
import { Blank, useReveal } from "../../ui/controls";
import { Message } from "../../ui/Message";
import { DataFeed } from "../data/DataFeed";
import { PAUSES, StackPanel } from "../stacks/StackPanel";
import { type StackReader, useStacks } from "../stacks/useStacks";
import { AttemptDetail } from "./AttemptDetail";
import { Banner } from "./Banner";
import { Lateness } from "./Lateness";
import { Costs, Origin } from "./RunDetail";
import { attemptsOf, runsOf, workersOf } from "./status";
import { Timeline } from "./Timeline";

export function Train(scene: Scene) {
  const runs = runsOf(scene);
  const run = runs.find((one) => one.run_id === scene.selection.run_id) ?? runs[0];
  if (run) return <Runs {...scene} runs={runs} run={run} />;
  return (
    <Blank title={`No Train runs ${scene.jobs ? "in this job" : "on this cluster"}`}>
      A run appears here when <code>trainer.fit()</code> starts it. No setting is needed. If Train
      v2 is not yet the default, set <code>RAY_TRAIN_V2_ENABLED=1</code>.
    </Blank>
  );
}

function Runs({ runs, run, ...scene }: Scene & { runs: TrainRun[]; run: TrainRun }) {
  const { tables, selection } = scene;
  const reader = useStacks({ kind: "run", name: run.run_id });
  const attempts = attemptsOf(tables, run);
  const selectedAttempt = selection.run_id === run.run_id ? selection.attempt : undefined;
  const latest = attempts.at(-1);
  const attempt = attempts.find((one) => one.attempt === selectedAttempt) ?? latest;
  const isTraining = latest?.status === "RUNNING";
  const hasStacks = reader.stacks || (isTraining && reader.read);
  const detail = <AttemptDetail key="attempt" {...scene} run={run} attempt={attempt} />;
  const progress = (
    <div key="progress" class="run-detail">
      {latest && (
        <Lateness key={run.run_id} {...scene} run={run} workers={workersOf(tables, latest)} />
      )}
      <Costs {...scene} run={run} />
      {hasStacks && <RunStacks reader={reader} />}
      {!isTraining && <Origin run={run} />}
    </div>
  );
  return (
    <div class="column">
      <Banner key={run.run_id} {...scene} run={run} reader={reader} />
      <DataFeed {...scene} runId={run.run_id} />
      <Timeline {...scene} runs={runs} run={run} attempt={attempt} />
      {run.diagnosis && (
        <p class="diagnosis" data-panel="diagnosis">
          <Message text={run.diagnosis} />
        </p>
      )}
      {isTraining ? [progress, detail] : [detail, progress]}
      {isTraining && (
        <div class="run-detail">
          <Origin run={run} />
        </div>
      )}
    </div>
  );
}

/** The banner's button is far above it, so it scrolls into view when the answer has come. */
function RunStacks({ reader }: { reader: StackReader }) {
  const { stacks, problem, isReading, isWaiting } = reader;
  const ref = useReveal<HTMLDivElement>(Boolean(isWaiting || (!isReading && (stacks || problem))));
  return (
    <div ref={ref} class="run-stacks">
      <StackPanel reader={reader} hint={`Where each rank is now. ${PAUSES}`} />
    </div>
  );
}
