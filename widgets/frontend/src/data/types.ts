/** The types that the views share, besides the rows in `generated/tables.ts`. */

/** How a resource is split up. Both a cluster's and a node's resources have these. */
export interface Parts {
  total: number;
  used: number;
  reserved_idle: number;
  free: number;
  incoming?: number | null;
}

export interface Amount {
  resource: string;
  amount: number;
}

/** What the kernel sends with every reading. Times are seconds since 1970. */
export interface Heartbeat {
  now: number;
  /** When the headline figures were read. */
  as_of: number | null;
  interval: number;
  state: "polling" | "paused" | "closed" | "replay";
  /** The name of a replay's file. */
  file?: string;
  /** Why a replay cannot be played. */
  problem?: string | null;
}

/** The `selection` trait. Its keys are frame columns, except `_cell`: a place on a node's card. */
export interface Selection {
  node_id?: string | null;
  node_type?: string | null;
  instance_id?: string;
  placement_group_id?: string | null;
  bundle_index?: number | null;
  gpu_id?: number | null;
  _cell?: number;
  actor_ids?: string[];
  run_id?: string;
  attempt?: number;
  processor_id?: number;
  job_id?: string | null;
  function?: string;
  task_id?: string;
  failure_id?: string;
  dataset_id?: string;
}
