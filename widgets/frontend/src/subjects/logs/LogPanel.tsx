/** The end of a log, with search and follow. */

import type { Tables } from "../../data/tables";

export type LogOwner =
  | { actor_id: string }
  | { task_id: string; attempt: number }
  | { job_id: string }
  | { node_id: string };

interface Props {
  tables: Tables;
  /** Whose log to show. It is null for a failure that has no log of its own. */
  of: LogOwner | null;
  /** The lines that were kept with this failure are shown if the log itself cannot be read. */
  failureId?: string | null;
}

export function LogPanel(_: Props) {
  return null;
}
