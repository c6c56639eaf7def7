/** The rows that the kernel sends, as far as the views read them. Times are epoch seconds. */

type Maybe<T> = T | null;

export interface Parts {
  total: number;
  used: number;
  reserved_idle: number;
  free: number;
  incoming?: Maybe<number>;
}
export interface Resource extends Parts {
  resource: string;
}
export interface Node {
  node_id: string;
  name: string;
  ip: Maybe<string>;
  node_type: Maybe<string>;
  state: string;
  is_head: boolean;
  labels: Record<string, string>;
  idle_since: Maybe<number>;
  cpu_percent: Maybe<number>;
  memory_used: Maybe<number>;
  memory_total: Maybe<number>;
  end_time: Maybe<number>;
  end_reason: Maybe<string>;
}
export interface Device {
  name: Maybe<string>;
  node_id: string;
  kind: string;
  device_index: number;
  utilization: Maybe<number>;
  memory_used: Maybe<number>;
  memory_total: Maybe<number>;
}
export interface NodeType {
  node_type: Maybe<string>;
  pending: number;
  running: number;
  terminating: Maybe<number>;
  terminated: number;
  failed_launches: number;
  min_nodes: Maybe<number>;
  max_nodes: Maybe<number>;
}
export interface Amount {
  resource: string;
  amount: number;
}
export interface Instance {
  instance_id: string;
  name: Maybe<string>;
  node_type: Maybe<string>;
  state: string;
  since: number;
  node_id: Maybe<string>;
  detail: Maybe<string>;
}
export interface Stretch {
  start_time: number;
  end_time: Maybe<number>;
}
export interface InstancePhase extends Stretch {
  instance_id: string;
  step: number;
  state: string;
}
export interface Group {
  placement_group_id: string;
  name: Maybe<string>;
  pool: Maybe<string>;
  framework: Maybe<string>;
  scattered: Maybe<string>;
  doubled_up: Maybe<string>;
  state: string;
  strategy: Maybe<string>;
  is_detached: boolean;
  creator_actor_id: Maybe<string>;
  created_time: Maybe<number>;
}
export interface Bundle {
  placement_group_id: string;
  bundle_index: number;
  node_id: Maybe<string>;
  pool_rank: Maybe<number>;
}
export interface BundleResource extends Omit<Bundle, "node_id" | "pool_rank"> {
  resource: string;
  total: number;
  used: Maybe<number>;
}
export interface Actor {
  actor_id: string;
  name: Maybe<string>;
  class_name: string;
  node_id: Maybe<string>;
  pid: Maybe<number>;
  placement_group_id: Maybe<string>;
  bundle_index: Maybe<number>;
  gpu_ids: number[];
  world_rank: Maybe<number>;
  rank_source: Maybe<string>;
  pool: Maybe<string>;
  role: Maybe<string>;
  borrows_device: boolean;
  visible_device: Maybe<string>;
}
export interface Run {
  run_id: string;
  name: Maybe<string>;
  job_id: Maybe<string>;
  status: Maybe<string>;
  inferred: boolean;
  tracked: boolean;
  diagnosis: Maybe<string>;
  entrypoint: Maybe<string>;
  log_path: Maybe<string>;
  start_time: Maybe<number>;
  end_time: Maybe<number>;
  detail: Maybe<string>;
}
export interface Attempt extends Stretch {
  run_id: string;
  attempt: number;
  status: Maybe<string>;
  num_workers: Maybe<number>;
  lost_node_ids: string[];
  detail: Maybe<string>;
}
export interface Phase extends Stretch {
  run_id: string;
  attempt: number;
  phase: string;
}
export interface Worker {
  run_id: string;
  attempt: number;
  world_rank: number;
  local_rank: number;
  node_rank: number;
  node_id: Maybe<string>;
  node_ip: Maybe<string>;
  pid: Maybe<number>;
  gpu_ids: Maybe<number[]>;
  status: Maybe<string>;
  cpu_percent: Maybe<number>;
  memory_used: Maybe<number>;
  log_path: Maybe<string>;
  resources: Maybe<Record<string, number>>;
}
export interface Gpu extends Omit<Device, "node_id" | "kind"> {
  run_id: string;
  attempt: number;
  world_rank: number;
}
export interface Cost {
  run_id: string;
  spent_on: string;
  seconds: number;
  gpu_hours: Maybe<number>;
}
export interface Processor {
  processor_id: number;
  processor: Maybe<string>;
  architecture: Maybe<string>;
  task_type: Maybe<string>;
  batch_size: Maybe<number>;
  accelerator_type: Maybe<string>;
  concurrency_min: Maybe<number>;
  concurrency_max: Maybe<number>;
  tensor_parallel_size: Maybe<number>;
  pipeline_parallel_size: Maybe<number>;
  data_parallel_size: Maybe<number>;
  gpus_per_replica: Maybe<number>;
  replicas_placed: Maybe<number>;
  replicas_waiting: Maybe<number>;
}
export interface Supply extends Parts {
  incoming: number;
  limit: Maybe<number>;
}
export interface Fit {
  verdict: string;
  title: string;
  message: string;
  fix: Maybe<string>;
  supply: Maybe<Supply>;
}
export interface Fix {
  title: string;
  code: string;
}
export interface Blocker {
  id: string;
  name: string;
  is_actor: boolean;
  idle: boolean;
  owner: string;
  since: Maybe<number>;
}
export interface Wait {
  owner: Maybe<string>;
  key: string;
  kind: string;
  name: Maybe<string>;
  shape: string;
  since: Maybe<number>;
  num_waiting: Maybe<number>;
  placement_group_id: Maybe<string>;
  reason: string;
  message: string;
  resource: Maybe<string>;
  needed: Maybe<number>;
  bars: (Omit<Parts, "total"> & { label: string })[];
  scaling: Maybe<string>;
  note: string;
  launched: Maybe<number>;
  fix: Maybe<Fix>;
  blockers: Blocker[];
}
export interface Idle {
  key: string;
  name: Maybe<string>;
  reason: string;
  message: string;
  amounts: Record<string, number>;
  since: Maybe<number>;
  fix: Maybe<Fix>;
  job_id: Maybe<string>;
  placement_group_id: Maybe<string>;
}
export interface Share {
  kind: "actor" | "task" | "idle";
  amount: number;
  group: Maybe<string>;
  bundle: Maybe<number>;
  actor: Maybe<string>;
}
export interface Cell {
  index: Maybe<number>;
  shares: Share[];
  floating: boolean;
  unsure: boolean;
}
/** A time without change: name, start, end (none if it lasts), then the table's history values. */
export type Past = [Maybe<string>, number, Maybe<number>, ...Maybe<number>[]];

export interface Sections {
  cluster: {
    session: Maybe<string>;
    name: Maybe<string>;
    ray_version: Maybe<string>;
    address: Maybe<string>;
    origin: Maybe<string>;
    autoscaler: Maybe<string>;
    problem: Maybe<string>;
  };
  sources: { table: string; problem: string; stale: boolean; as_of: Maybe<number> };
  backlog: { scaling: Maybe<string>; message: string };
  resources: Resource;
  node_resources: Resource & { node_id: string };
  nodes: Node;
  devices: Device;
  node_types: NodeType;
  node_type_resources: Amount & { node_type: string };
  instances: Instance;
  instance_phases: InstancePhase;
  placement_groups: Group;
  bundles: Bundle;
  bundle_resources: BundleResource;
  actors: Actor;
  actor_resources: Amount & { actor_id: string };
  cells: Cell[];
  train_runs: Run;
  train_attempts: Attempt;
  train_phases: Phase;
  train_workers: Worker;
  train_gpus: Gpu;
  train_costs: Cost;
  llm_processors: Processor;
  fits: Fit;
  waits: Wait;
  idles: Idle;
  past_resources: Past;
  past_node_types: Past;
}

export interface Pulse {
  now: number;
  as_of: Maybe<number>;
  interval: number;
  state: "polling" | "paused" | "closed" | "replay";
  /** False while a large cluster's document has its totals alone. */
  whole?: boolean;
  /** Of a replay. */
  file?: string;
  /** Why it cannot be played, or why a live view gets no news. */
  problem?: Maybe<string>;
}

/** The `selection` trait. Its keys are frame columns, but for `_cell`: a place on a card. */
export interface Selection {
  node_id?: Maybe<string>;
  node_type?: Maybe<string>;
  instance_id?: string;
  placement_group_id?: Maybe<string>;
  bundle_index?: Maybe<number>;
  gpu_id?: Maybe<number>;
  _cell?: number;
  actor_ids?: string[];
  run_id?: string;
  attempt?: number;
  processor_id?: number;
}
