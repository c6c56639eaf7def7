/** Whose log a panel shows, and the lines that were kept of it. */

import type { Tables } from "../../data/tables";
import type { FailureLog } from "../../generated/tables";

export type LogOwner =
  | { actor_id: string }
  | { task_id: string; attempt: number }
  | { job_id: string }
  | { node_id: string };

export type Stream = "stdout" | "stderr";

/** The owner as the kernel's `LogRequest` names it. */
export function requestFor(of: LogOwner): { kind: string; name: string; attempt?: number } {
  if ("task_id" in of) return { kind: "task", name: of.task_id, attempt: of.attempt };
  if ("actor_id" in of) return { kind: "actor", name: of.actor_id };
  return "job_id" in of ? { kind: "job", name: of.job_id } : { kind: "node", name: of.node_id };
}

export function isOwnedBy(kept: FailureLog, of: LogOwner): boolean {
  if ("task_id" in of) return kept.task_id === of.task_id && kept.attempt === of.attempt;
  if ("actor_id" in of) return kept.actor_id === of.actor_id;
  return "job_id" in of && kept.job_id === of.job_id;
}

/** Those of the failure, or else those of the owner's latest failure. */
export function keptLog(
  tables: Tables,
  of: LogOwner | null,
  failureId?: string | null,
): FailureLog | undefined {
  const own = tables.all("failure_logs").filter((kept) => of && isOwnedBy(kept, of));
  return tables.get("failure_logs", failureId) ?? own.sort((a, b) => b.time - a.time)[0];
}
