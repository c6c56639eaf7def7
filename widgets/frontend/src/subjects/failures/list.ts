/** Which failures are listed, in which order, and what is said of them all. */

import { isOfShownJob, type Scene } from "../../data/scene";
import { sortBy } from "../../data/tables";
import type { Failure } from "../../generated/tables";
import type { Range, Span } from "../../time/window";
import { count, sentence } from "../../ui/format";

/** Failures that happened within so many seconds count as equally new. */
const RECENT = 60;

export function jobsOf({ job_id, job_ids }: Failure): string[] {
  return job_ids.length || job_id === null ? job_ids : [job_id];
}

/** Those of the shown jobs. A lost node that hit no job's work is shown for every job. */
export function failuresOf(scene: Pick<Scene, "tables" | "jobs">): Failure[] {
  return scene.tables.all("failures").filter((failure) => {
    const jobs = jobsOf(failure);
    return !jobs.length || jobs.some((job) => isOfShownJob(scene, job));
  });
}

/** Two failures that both keep happening do not keep changing places. */
export function newestFirst(failures: Failure[], now: number): Failure[] {
  return sortBy(
    failures,
    ({ last_time }) => (last_time === null ? null : -Math.min(last_time, now - RECENT)),
    ({ first_time }) => (first_time === null ? null : -first_time),
    ({ failure_id }) => failure_id,
  );
}

/** A failure of unknown time is in every window. */
export function isInWindow({ first_time, last_time, times }: Failure, { from, to }: Range) {
  if (last_time === null) return true;
  const first = first_time ?? last_time;
  if (last_time < from || first > to) return false;
  // Only the latest times are listed. Before those, it may have happened at any time.
  const listedFrom = times[0] ?? Infinity;
  return (first < listedFrom && from < listedFrom) || times.some((t) => t >= from && t <= to);
}

/** How many of these times are in each of `size` equal parts of the window. */
export function histogram(times: number[], window: Span, size: number): number[] {
  const counts = new Array<number>(size).fill(0);
  for (const time of times.filter((time) => time >= window.from && time <= window.to)) {
    const bin = Math.min(size - 1, Math.floor(window.at(time) * size));
    counts[bin] = (counts[bin] ?? 0) + 1;
  }
  return counts;
}

/** The two sentences that open the view. `preset` is null for a zoomed window. */
export function headline(failures: Failure[], preset: string | null): [string, string] {
  const when = preset === "All" ? "" : preset ? ` in the last ${preset}` : " in this time";
  if (!failures.length) return [`No failures${when}.`, ""];
  const some = (recovery: Failure["recovery"], one: string, many = one) => {
    const n = failures.filter((failure) => failure.recovery === recovery).length;
    return n > 0 && (failures.length === 1 ? `it ${one}` : count(n, one, many));
  };
  return [
    `${count(failures.length, "cause")} of failure${when}.`,
    sentence([
      some("no", "did not recover"),
      some("partly", "recovered in part"),
      some("retrying", "is being retried", "are being retried"),
      some("yes", "recovered"),
    ]),
  ];
}

/** A kernel names each cell's code after its hash, which tells a reader nothing. */
export function fileName(path: string): string {
  return /ipykernel_\d+[/\\]\d+\.py$/.test(path) ? "notebook cell" : (path.split("/").at(-1) ?? "");
}
