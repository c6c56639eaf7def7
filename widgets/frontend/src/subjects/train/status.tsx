import { runs, sortBy, type Tables } from "../../data/tables";
import { SHORT_ID_CHARS, SPENT_ON } from "../../generated/constants";
import type { TrainAttempt, TrainPhase, TrainRun } from "../../generated/tables";
import { capitalised } from "../../ui/format";
import { type IconName, Tag } from "../../ui/marks";

/** The states of runs and of attempts. */
const STATES = new Map<string | null, [IconName, string]>([
  ["INITIALIZING", ["clock", "wait"]],
  ["SCHEDULING", ["clock", "wait"]],
  ["PENDING", ["clock", "wait"]],
  ["RUNNING", ["play", "used"]],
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

const COST_MARKS = new Map([...PHASE_MARKS, ["failed", "broken"]]);

export function costsOf(tables: Tables, { run_id }: TrainRun) {
  return SPENT_ON.flatMap((spent_on) =>
    tables.where("train_costs", { run_id, spent_on }).map((cost) => ({
      ...cost,
      mark: COST_MARKS.get(spent_on) ?? "room",
      title: spent_on === "failed" ? "Attempts that failed" : capitalised(spent_on),
    })),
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
