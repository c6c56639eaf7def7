import { isOfShownJob, type Scene } from "../../data/scene";
import { runs, sortBy, type Tables } from "../../data/tables";
import { SHORT_ID_CHARS, SPENT_ON } from "../../generated/constants";
import type { TrainAttempt, TrainPhase, TrainRun, TrainWorker } from "../../generated/tables";
import { capitalised } from "../../ui/format";
import { type IconName, Tag } from "../../ui/marks";

/** The states of runs and of attempts. `STALLED` is shown in place of `RUNNING`. */
const STATES = new Map<string | null, [IconName, string]>([
  ["INITIALIZING", ["clock", "wait"]],
  ["SCHEDULING", ["clock", "wait"]],
  ["PENDING", ["clock", "wait"]],
  ["RUNNING", ["play", "used"]],
  ["STALLED", ["pause", "fail"]],
  ["RESTARTING", ["again", "fail"]],
  ["RESIZING", ["resize", "ink"]],
  ["FINISHED", ["check", "mute"]],
  ["ERRORED", ["cross", "fail"]],
  ["ABORTED", ["stop", "mute"]],
]);

export const PHASE_MARKS = new Map([
  ["waiting", "wait"],
  ["starting", "starting"],
  ["running", "used"],
  ["stopping", "gone"],
]);

export const SETBACK_MARKS = new Map([
  ["redone", "broken"],
  ["stalled", "stalled"],
]);

const COST_MARKS = new Map([
  ...PHASE_MARKS,
  ...SETBACK_MARKS,
  ["saved", "used"],
  ["failed", "spoilt"],
]);
const COST_TITLES = new Map([
  ["saved", "Saved before a failure"],
  ["failed", "Attempts that failed"],
]);

/** Training that a checkpoint saved was not lost, so it is taken out of the attempts that failed. */
export function costsOf(tables: Tables, { run_id }: TrainRun) {
  const rows = SPENT_ON.flatMap((spent_on) => tables.where("train_costs", { run_id, spent_on }));
  const costs = rows.flatMap((cost) => {
    const { seconds, gpu_hours, saved_seconds: saved, saved_gpu_hours: savedHours } = cost;
    if (!saved) return [cost];
    const hoursLost = gpu_hours === null || savedHours === null ? null : gpu_hours - savedHours;
    return [
      { ...cost, spent_on: "saved", seconds: saved, gpu_hours: savedHours },
      { ...cost, seconds: seconds - saved, gpu_hours: hoursLost },
    ];
  });
  return costs.map((cost) => ({
    ...cost,
    mark: COST_MARKS.get(cost.spent_on) ?? "room",
    title: COST_TITLES.get(cost.spent_on) ?? capitalised(cost.spent_on),
  }));
}

/** Stalled runs come first, then the others that go on, and among those the newest. */
export function runsOf(scene: Scene): TrainRun[] {
  return sortBy(
    scene.tables.all("train_runs").filter((run) => isOfShownJob(scene, run.job_id)),
    (run) => run.stalled_since === null,
    (run) => run.end_time !== null,
    (run) => -(run.start_time ?? scene.now),
  );
}

export function Status({ status }: { status: string | null }) {
  const [icon, tone] = STATES.get(status) ?? ["info", "mute"];
  return (
    <Tag icon={icon} tone={tone}>
      {status ?? "unknown"}
    </Tag>
  );
}

export function runName(run: TrainRun): string {
  return run.name ?? `run ${run.run_id.slice(0, SHORT_ID_CHARS)}`;
}

/** Train's default names differ only in their date and time. */
export function shortName(run: TrainRun): string {
  return runName(run).replace(/^ray_train_run-\d{4}-/, "…");
}

export function attemptsOf(tables: Tables, { run_id }: TrainRun): TrainAttempt[] {
  return sortBy(tables.where("train_attempts", { run_id }), (attempt) => attempt.attempt);
}

/** Consecutive attempts that never started share a list. Any other attempt has its own list. */
export function groupUnstarted(tables: Tables, attempts: TrainAttempt[]): TrainAttempt[][] {
  const unstarted = ({ run_id, attempt, status }: TrainAttempt) =>
    status !== null &&
    !tables.where("train_phases", { run_id, attempt, phase: "running" }).length &&
    !tables.where("train_workers", { run_id, attempt }).length;
  return runs(attempts, (attempt) => unstarted(attempt) || attempt);
}

export function phasesOf(tables: Tables, { run_id, attempt }: TrainAttempt): TrainPhase[] {
  return sortBy(tables.where("train_phases", { run_id, attempt }), (phase) => phase.start_time);
}

/** The phases, with the time that was stalled or redone cut out of `running`. */
export function stretchesOf(tables: Tables, of: TrainAttempt): TrainPhase[] {
  const { run_id, attempt } = of;
  const setbacks = sortBy(tables.where("train_setbacks", { run_id, attempt }), (x) => x.start_time);
  return phasesOf(tables, of).flatMap((phase) => {
    if (phase.phase !== "running" || !setbacks.length) return [phase];
    const parts: TrainPhase[] = [];
    let from: number | null = phase.start_time;
    for (const { kind, start_time, end_time } of setbacks) {
      if (from !== null && start_time > from)
        parts.push({ ...phase, start_time: from, end_time: start_time });
      parts.push({ ...phase, phase: kind, start_time, end_time });
      from = end_time;
    }
    if (from !== null && from < (phase.end_time ?? Infinity))
      parts.push({ ...phase, start_time: from });
    return parts;
  });
}

export function workersOf(tables: Tables, { run_id, attempt }: TrainAttempt): TrainWorker[] {
  return sortBy(tables.where("train_workers", { run_id, attempt }), (worker) => worker.world_rank);
}

export function nodeOf(tables: Tables, worker: TrainWorker): string | null {
  return tables.get("nodes", worker.node_id)?.name ?? worker.node_ip;
}
