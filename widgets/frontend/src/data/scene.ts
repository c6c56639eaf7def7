import type { Actor, Node } from "../generated/tables";
import { sortBy, type Tables } from "./tables";
import type { Selection } from "./types";

/** What every view is given. */
export interface Scene {
  tables: Tables;
  /** When the cluster was last read. Charts end here, so nothing is drawn that was not seen. */
  now: number;
  /** In a replay, the time that the header shows. It is a moment later than `now`. */
  replayTime?: number;
  /** Set if the reasons on screen are not current. Their age is in seconds, and keeps growing. */
  old: { age(): number } | null;
  dark: boolean;
  /** The colour of each pool, by its name. */
  colors: Map<string, number>;
  /** The ids of the groups that a pool's own map shows; empty for all. */
  only: string[];
  /** For each of those groups, the roles that a manager gave its pool. */
  roles: Record<string, string[]>;
  /** The ids of the jobs that the view is filtered to. It is null for all jobs. */
  jobs: ReadonlySet<string> | null;
  selection: Selection;
  select(selection: Selection): void;
  /** Opens a tab. It is missing in a view that has no tabs. */
  open?(title: string): void;
}

/** Whether the job filter lets a row through. A row of no job, such as a lost node, always passes. */
export function isOfShownJob({ jobs }: Pick<Scene, "jobs">, jobId: string | null): boolean {
  return jobs === null || jobId === null || jobs.has(jobId);
}

/** A job's own name. If several jobs have that name, its id is added. */
export function jobTitle(tables: Tables, jobId: string): string {
  if (jobId === tables.cluster?.own_job) return "This notebook";
  const job = tables.get("jobs", jobId);
  if (!job?.name) return job?.submission_id ?? jobId;
  return tables.where("jobs", { name: job.name }).length > 1 ? `${job.name} (${jobId})` : job.name;
}

/** What a job is called among other things, such as "job search-index" or "This notebook". */
export function jobName(tables: Tables, jobId: string): string {
  return `${jobId === tables.cluster?.own_job ? "" : "job "}${jobTitle(tables, jobId)}`;
}

export function livingNodes(tables: Tables): Node[] {
  const order = (nodes: Node[]) =>
    sortBy(
      nodes.filter((node) => node.state !== "DEAD"),
      (node) => node.is_head,
      (node) => node.name,
    );
  return [...tables.derived("nodes", "living", order)];
}

export function living(actors: readonly Actor[]): Actor[] {
  return actors.filter((actor) => actor.state !== "DEAD");
}

export function livingActor(tables: Tables, id: string | undefined | null): Actor | undefined {
  const actor = tables.get("actors", id);
  return actor?.state === "DEAD" ? undefined : actor;
}
