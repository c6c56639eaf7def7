import { useMemo } from "preact/hooks";
import type { Tables } from "../../data/tables";
import { OWN_JOB } from "../../generated/constants";

/** The ids that `job=` stands for, as in `jobs/filtering.py`. It is null for all jobs. */
export function jobIds(tables: Tables, job: string | null): string[] | null {
  if (job === null) return null;
  if (job === OWN_JOB) return tables.cluster?.own_job ? [tables.cluster.own_job] : [];
  const drivers = tables.where("jobs", { submission_id: job });
  const isId = drivers.length > 0 || tables.get("jobs", job);
  return [job, ...(isId ? drivers : tables.where("jobs", { name: job })).map((row) => row.job_id)];
}

/** The set stays the same object while its ids do, so views can reuse what they work out from it. */
export function useJobs(tables: Tables, job: string | null): ReadonlySet<string> | null {
  const ids = jobIds(tables, job);
  return useMemo(() => ids && new Set(ids), [JSON.stringify(ids)]);
}
