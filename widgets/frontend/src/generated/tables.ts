// scripts/generate.py writes this file. Edit the subjects' schema.py instead.

/** How much of each resource is used, reserved but idle, free, and incoming. */
export interface Resource {
  /** Ray's name for it. Ray's bookkeeping resources (`node:…`, `…_group_…`, `bundle`) are left out. */
  resource: string;
  /** The amount on living nodes. It is the sum of the next three columns. */
  total: number;
  /** Held by tasks and actors. For `object_store_memory`, it is [what the stores hold](#the-object-store). */
  used: number;
  /** Reserved by placement groups, but not held by any task or actor. */
  reserved_idle: number;
  /** Neither used nor reserved. */
  free: number;
  /** On nodes that are launching. Null if the type of such a node does not state the amount. */
  incoming: number | null;
}

/** The amounts of `resources`, for each living node. */
export interface NodeResource {
  node_id: string;
  resource: string;
  total: number;
  used: number;
  reserved_idle: number;
  free: number;
}

/** Living and dead nodes, with their physical use. Ray measures that every 5 s. */
export interface Node {
  node_id: string;
  /** ipyray's name for it: `head`, or its type and launch order, such as `h100-2`. Use `node_id` to join frames. */
  name: string;
  ip: string | null;
  node_type: string | null;
  /** `ALIVE`, `DRAINING`, `DEAD`, or a state that a later Ray adds. */
  state: string;
  is_head: boolean;
  labels: Record<string, string>;
  /** Since when Ray has counted the node as idle. */
  idle_since: number | null;
  /** What keeps the node busy, in Ray's words. It is empty for an idle node. */
  activity: string[];
  cpu_percent: number | null;
  memory_used: number | null;
  memory_total: number | null;
  object_store_used: number | null;
  /** When Ray noticed that the node was dead. */
  end_time: number | null;
  /** Ray's word for why the node ended, such as `AUTOSCALER_DRAIN_PREEMPTED`. */
  end_reason: string | null;
  /** The bytes that the node has spilled since it started. The figure does not fall when spilled objects are deleted. */
  object_store_spilled: number | null;
  /** Why a `DRAINING` node drains, and its deadline, from the end of the GCS's log. Without that log there is only the deadline. The wording may change. */
  drain_reason: string | null;
  /** The bytes spilled per second, as the mean of the last 30 s. It is null for up to 15 s after watching begins. */
  object_store_spill_rate: number | null;
  /** The `memory_used` at which Ray starts to kill workers, from the [raylet's log](memory.md#the-kill-threshold). Null if it is unknown, or if there is none. */
  memory_threshold: number | null;
  /** Whether Ray kills workers for memory at all. None if that is unknown. */
  has_memory_monitor: boolean | null;
}

/** Each GPU and other accelerator. */
export interface Device {
  node_id: string;
  /** `GPU`, `NPU`, `TPU`, `HPU` or `neuron_cores`. */
  kind: string;
  /** Ray's index of the device on its node. */
  device_index: number;
  /** The make and model. */
  name: string | null;
  /** The share that actors hold. Null if a task on the node may hold some of the device. */
  allocated: number | null;
  /** The measured load, in percent. */
  utilization: number | null;
  memory_used: number | null;
  memory_total: number | null;
  /** Since when an actor has been seen to hold it at a load of at most 1%. */
  idle_since: number | null;
}

/** A dead node that counts as lost. See `losses.py`. */
export interface LostNode {
  node_id: string;
  name: string;
  time: number | null;
  /** Words that follow the node's name, such as "was preempted". */
  ending: string;
}

/** The bytes that the living nodes have spilled since they started. */
export interface Spilled {
  size: number;
  /** Whether the figure of some node is unknown. */
  is_lower_bound: boolean;
}

/** How many instances of each node type are in each state, and the type's limits. */
export interface NodeType {
  /** Null for nodes that have no type, as on a cluster with no autoscaler. */
  node_type: string | null;
  /** Instances that are queued, requested or booting. */
  pending: number;
  /** Instances whose Ray node is up. On autoscaler v2 this includes draining nodes. */
  running: number;
  /** Instances on which Ray has stopped while the machine has not. Null on autoscaler v2 if its log cannot be read. */
  terminating: number | null;
  /** Instances that have ended. Without autoscaler v2's log, the count goes back as far as Ray lists dead nodes. On v1, nodes that ended before watching began may have no type. */
  terminated: number;
  /** Autoscaler v2 counts one for each instance, and v1 one for each request. */
  failed_launches: number;
  /** The autoscaler's lower limit, or null if it is not known. The head counts too. */
  min_nodes: number | null;
  /** The upper limit, counted in the same way. */
  max_nodes: number | null;
}

/** What one node of each type has. */
export interface NodeTypeResource {
  node_type: string;
  resource: string;
  amount: number;
}

/** Each machine, from the request for it to its end. */
export interface Instance {
  /** It stays the same from the request to the end. */
  instance_id: string;
  /** As in `nodes`. A failed launch has no name. */
  name: string | null;
  node_type: string | null;
  /** `pending`, `running`, `terminating`, `terminated` or `failed`. */
  state: string;
  /** When it entered that state. */
  since: number;
  node_id: string | null;
  /** Why it failed or was stopped. */
  detail: string | null;
  /** Such as `group critic: 8 × {GPU 1}`, `12 tasks or actors of {CPU 1}`, `request_resources()` or `min_workers`. Null if the cause is not known. Once it is set, it does not change. */
  launched_for: string | null;
}

/** The time that an instance spent in one state, for its timeline. */
export interface InstancePhase {
  instance_id: string;
  step: number;
  state: string;
  start_time: number;
  end_time: number | null;
}

/** One row for each driver, and one for each submitted job that has no driver. */
export interface Job {
  /** Ray's id. A submitted job that has not called `ray.init` has its submission id here. */
  job_id: string;
  /** `RUNNING` or `FINISHED`. A submitted job that waits to start is `RUNNING`. */
  state: string;
  start_time: number | null;
  end_time: number | null;
  /** Its command line, up to 10,000 characters. The cluster's token, and whatever is named or formed like a secret, is replaced by `***`. A secret under an innocent name is not found. */
  entrypoint: string | null;
  driver_ip: string | null;
  driver_pid: number | null;
  /** Null unless the job came through the Jobs API, as with `ray job submit`. */
  submission_id: string | null;
  /** `succeeded`, `failed`, `stopped` or `unknown`. Null while the job runs. */
  outcome: string | null;
  /** Whether it is one of Ray's own drivers. Only the GCS lists those. */
  is_internal: boolean;
  /** The [name](jobs.md#names-and-users) that it was given, or else that of its script. */
  name: string | null;
  /** The `user`, `username` or `owner` in its metadata. Ray records no other. */
  user: string | null;
  /** What its actors, placement groups and running tasks [hold](jobs.md#what-a-job-holds). */
  resources: Record<string, number> | null;
  /** Whether it was submitted, and its command has not started. */
  is_pending: boolean;
}

/** Placement groups that have not been removed. */
export interface PlacementGroup {
  placement_group_id: string;
  name: string | null;
  /** Its [pool](pools.md#other-frameworks-pools). Null if none is recognised. */
  pool: string | null;
  /** The framework that made the pool. */
  framework: string | null;
  state: string;
  /** Without the GCS, it is known only of groups that were seen waiting. */
  strategy: string | null;
  job_id: string | null;
  is_detached: boolean;
  created_time: number | null;
  /** A [warning](pools.md#warnings) that its pool's ranks are scattered over nodes, or null. The wording may change. */
  scattered: string | null;
  /** A warning that workers of its pool share a GPU by mistake, or null. The wording may change. */
  doubled_up: string | null;
  /** Null if a driver or a task made the group. */
  creator_actor_id: string | null;
  /** Since when nothing has run in it. Tasks that ran before watching began are not known. */
  idle_since: number | null;
  /** The Ray library that creates and removes it: `serve`, `tune`, `data`, `train`, or null. */
  managed_by: string | null;
  placed_time: number | null;
  /** The label of its `topology_strategy`, with the value that Ray has chosen, or else "". */
  topology: Record<string, string>;
}

/** Each bundle of those groups, with its node. */
export interface Bundle {
  placement_group_id: string;
  bundle_index: number;
  /** Null until the bundle is placed. */
  node_id: string | null;
  label_selector: Record<string, string>;
  /** Its rank, inferred from the order of its pool. Null if ranks do not follow bundles, or if a group of the pool is not placed. */
  pool_rank: number | null;
  /** Ray's indices of its GPUs. Null until actors have held them. */
  gpu_ids: number[] | null;
  /** Whether an actor is in it, or a task is known to hold some of it. */
  occupied: boolean;
}

/** What each bundle reserves, and how much of that is used. */
export interface BundleResource {
  placement_group_id: string;
  bundle_index: number;
  resource: string;
  total: number;
  /** Null if Ray does not tell. */
  used: number | null;
}

/** One GPU on the bundle map, and who has which share of it. */
export interface GpuCell {
  node_id: string;
  /** Its place among the cells of its node. */
  position: number;
  /** None if Ray does not tell which GPU it is. */
  index: number | null;
  shares: Share[];
  /** Whether it stands for one share that could be on any GPU with room, and not for a GPU. */
  floating: boolean;
  /** Whether its free part might hold a floating share. */
  unsure: boolean;
}

/** Each actor, with its bundle, GPUs and rank. */
export interface Actor {
  actor_id: string;
  name: string | null;
  namespace: string | null;
  class_name: string;
  state: string;
  job_id: string | null;
  /** Null until the actor has a process, as is `pid`. */
  node_id: string | null;
  pid: number | null;
  is_detached: boolean;
  placement_group_id: string | null;
  /** If the actor draws on several bundles, this is the one that gives its GPU. */
  bundle_index: number | null;
  label_selector: Record<string, string>;
  /** Ray's indices of its GPUs on its node. If `CUDA_VISIBLE_DEVICES` was set there, they are positions in that list. */
  gpu_ids: number[];
  world_rank: number | null;
  /** Whether the rank is `reported` or `inferred`. */
  rank_source: string | null;
  /** Its [pool](pools.md#other-frameworks-pools). Null for a dead actor. */
  pool: string | null;
  /** Its role in that pool. */
  role: string | null;
  /** Whether it [uses its bundle's device](pools.md#gpus-in-use) without holding it. */
  borrows_device: boolean;
  /** The physical device that its own runtime environment names at position `LOCAL_RANK`. */
  visible_device: string | null;
  /** When it started. If it has not started yet, when ipyray first saw it. */
  since: number | null;
  /** The node that was last asked to start it, while it has no process. */
  queued_node_id: string | null;
  /** The Ray library that starts and ends it: `serve`, `tune`, `data`, `train`, or null. */
  managed_by: string | null;
  /** How often Ray has restarted it. */
  num_restarts: number | null;
  /** Whether Ray starts it for its own work, as it does Serve's controller. */
  is_internal: boolean;
  /** The label selectors of its `fallback_strategy`, in the order in which Ray tries them. */
  fallbacks: Record<string, string>[];
  /** Whether it began to wait while the cluster was being watched, so that `since` is exact. */
  seen_arriving: boolean;
  /** Whether other actors would die with it. */
  owns_actors: boolean;
  /** When it died. Null until then, as is `death_cause`. */
  end_time: number | null;
  /** [Why it died](actors.md#causes-of-death), whether or not that was a failure. */
  death_cause: string | null;
  node_name: string | null;
  /** The GPUs that it holds or asks for or, if it is dead, that it asked for. */
  num_gpus: number | null;
  /** As in `processes`, as is `memory_used`. Null if its node's processes have not been read. */
  cpu_percent: number | null;
  memory_used: number | null;
  /** The failure that last ended its process, whether or not it was then restarted. */
  failure_id: string | null;
  /** If it is a Tune trial, the name of its sweep. */
  trainable: string | null;
  /** If it is a Serve replica, its application and its deployment. */
  replica_of: string[];
}

/** What each actor that is not dead holds or asks for. */
export interface ActorResource {
  actor_id: string;
  resource: string;
  amount: number;
}

/** The unfinished calls of an actor that has any. */
export interface ActorCalls {
  actor_id: string;
  /** The call that has been running longest. None if all are queued. */
  function: string | null;
  start_time: number | null;
  running: number;
  queued: number;
  /** Whether it may have further calls, which `tasks` does not list. */
  is_lower_bound: boolean;
}

/** A class whose unfinished calls are all known, so that an actor of it with none is idle. */
export interface TracedClass {
  class_name: string;
}

/** The entry of `failures` that lists an actor's failure, such as that of its lost node. */
export interface FailureLink {
  failure_id: string;
  entry_id: string;
}

/** The progress of each function and actor method of each job. */
export interface TaskGroup {
  job_id: string;
  /** The name that Ray shows, such as `preprocess` or `Embedder.embed`. Past 2,000 names, the tasks of further names are counted together as `(other functions)`. */
  function: string;
  waiting: number;
  running: number;
  finished: number;
  failed: number;
  /** The tasks that have had more than one attempt. */
  retried: number;
  /** Of the running times of finished tasks, as is `p95_seconds`. Null until one has finished. */
  median_seconds: number | null;
  p95_seconds: number | null;
  /** The tasks that were ended on purpose: by `ray.cancel`, with a killed actor or a removed placement group, or with their job. */
  cancelled: number;
  /** How fast its tasks have been ending lately. Null if none is left, or if too few have ended. */
  tasks_per_minute: number | null;
  /** How long the tasks that are submitted already will take at that rate. Null while [slow tasks](tasks.md#slow-tasks) hold up the rest. */
  seconds_left: number | null;
  /** When its first task was submitted. */
  submit_time: number | null;
  /** When its last task ended. Null while any task waits or runs. */
  end_time: number | null;
  /** Whether some of its tasks may be missing from the counts. `sources` says why. */
  is_lower_bound: boolean;
  /** Whether these are calls that Ray or one of its libraries makes for its own work. */
  is_internal: boolean;
  /** Those of `waiting` that wait for the result of another task. */
  waiting_for_inputs: number;
}

/** Each attempt of a task: the unfinished ones, and the latest that failed or finished. */
export interface Task {
  task_id: string;
  /** It counts from 0, as Ray's `attempt_number` does. */
  attempt: number;
  function: string;
  job_id: string;
  /** Ray's state, such as `PENDING_NODE_ASSIGNMENT`, `RUNNING`, `FINISHED` or `FAILED`. */
  state: string;
  /** Null until the task has a worker, as is `pid`. */
  node_id: string | null;
  pid: number | null;
  /** Null unless it is a call of an actor's method or constructor. */
  actor_id: string | null;
  /** The task that submitted it. For a task that a driver submitted, it is the driver's own id. */
  parent_task_id: string | null;
  resources: Record<string, number>;
  submit_time: number | null;
  start_time: number | null;
  end_time: number | null;
  /** `waiting`, `running`, `finished`, `failed` or `cancelled`, as in `task_groups`. */
  status: string;
  /** Why it failed, as in [`failures()`](failures.md#causes). */
  cause: string | null;
  /** Whether it is [unusually slow](tasks.md#slow-tasks) for its function. */
  is_slow: boolean;
  placement_group_id: string | null;
  label_selector: Record<string, string>;
  failure_id: string | null;
}

/** What the counts of a job's groups do not tell. Ray's own calls are left out. */
export interface TaskTotal {
  job_id: string;
  /** Null if some function with tasks left has no estimate. */
  seconds_left: number | null;
  /** The running tasks that are unusually slow. */
  num_slow: number;
}

/** One row of `explain()`, as the Waiting view draws it. */
export interface ShownWait {
  wait_id: string;
  kind: string;
  name: string | null;
  shape: string;
  since: number | null;
  num_waiting: number | null;
  job_id: string | null;
  /** Such as "this notebook" or "job 02000000". */
  owner: string | null;
  placement_group_id: string | null;
  actor_id: string | null;
  managed_by: string | null;
  /** Whether it is one of Ray's own actors. */
  is_internal: boolean;
  /** Whether it is in a normal queue, as a Tune trial is behind its own sweep. */
  expected: boolean;
  reason: string;
  message: string;
  resource: string | null;
  needed: number | null;
  bars: Bar[];
  scaling: string | null;
  /** What the autoscaler does about it. */
  note: string;
  /** Since when the nodes that it needs have been launching. */
  launched: number | null;
  fix: ShownFix | null;
  blockers: ShownBlocker[];
  /** Its name, or else the number of tasks. */
  title: string;
  /** The worst wait has the lowest. A normal queue comes after all work that is held up. */
  rank: number;
  /** Whether it will never start. */
  is_hopeless: boolean;
  /** False in a normal queue, and if it only waits for something else to finish. */
  is_held_up: boolean;
  /** Whether it is one of Ray's own actors and is starting. Those get no card. */
  is_rays_own_start: boolean;
  /** When the autoscaler should have launched a node for it. */
  overdue_from: number | null;
}

/** One holder of `unused()`, as the Waiting view draws it. */
export interface ShownIdle {
  idle_id: string;
  name: string | null;
  reason: string;
  message: string;
  amounts: Record<string, number>;
  since: number | null;
  fix: ShownFix | null;
  job_id: string | null;
  placement_group_id: string | null;
}

/** It has a row while `waits` and `idles` are kept from an earlier reading. */
export interface OldReasons {
  as_of: number;
}

/** All waiting tasks and actors in one sentence. It has no row if none wait. */
export interface Backlog {
  count: number;
  /** As in `explain()`, or `not_launching` if the autoscaler could launch nodes and does not. */
  scaling: string | null;
  message: string;
}

/** A node type with pending launches that no work is waiting for. */
export interface UnneededLaunch {
  node_type: string;
  message: string;
}

/** The latest 200 runs of Ray Train. */
export interface TrainRun {
  /** The actor id of the run's `TrainController`. */
  run_id: string;
  name: string | null;
  job_id: string | null;
  /** `INITIALIZING`, `SCHEDULING`, `RUNNING`, `RESTARTING`, `RESIZING`, `FINISHED`, `ERRORED` or `ABORTED`. Null if the controller's log cannot be read. */
  status: string | null;
  /** Whether ipyray [inferred the ending](train.md#with-and-without-state-tracking). */
  inferred: boolean;
  /** Whether Train's state tracking was on. */
  tracked: boolean;
  start_time: number | null;
  end_time: number | null;
  /** The error that ended the run, up to 50,000 characters. [Secrets are masked](recording.md#what-a-recording-holds). */
  detail: string | null;
  /** [Why it does not start](train.md#why-it-does-not-start), or null. The wording may change. */
  diagnosis: string | null;
  /** The command line of its job. */
  entrypoint: string | null;
  /** The controller's log, on the controller's node. */
  log_path: string | null;
  /** Whether `diagnosis` ends with the reason why its placement group is not placed. */
  awaits_placement: boolean;
  /** When its workers last called `ray.train.report`. Null if they have not, or if that is not known. */
  last_report_time: number | null;
  /** While the run is [stalled](train.md#stalls), the time of its last progress. */
  stalled_since: number | null;
  /** The world ranks that the others wait for. In a stall, those that have not reached `report` although others have. Otherwise those that are [always late](train.md#slow-ranks). */
  late_ranks: number[];
  /** How long the others usually wait at each report for the ranks that are always late. Null if there are none, and in a stall. */
  late_seconds: number | null;
  /** The usual seconds between two reports: the median of the latest ones. */
  report_interval: number | null;
  /** In a stall, where the ranks are. `waiting_for_ranks`: some are in `report`, and wait for `late_ranks`. `before_report`: none has reached it. `in_report`: all have reached it, and it has not returned, as when a checkpoint's upload hangs. `unknown`: Ray's task records do not tell. */
  stall_kind: string | null;
  /** Whether `train_metrics` has only [some of its reports](train.md#long-runs). */
  metrics_thinned: boolean;
}

/** Each attempt of a run to start its workers and keep them running. */
export interface TrainAttempt {
  run_id: string;
  /** It counts from 1. */
  attempt: number;
  /** `PENDING`, `RUNNING`, `FINISHED`, `ERRORED` or `ABORTED`. An attempt that was ended for a resize is `FINISHED`. */
  status: string | null;
  start_time: number;
  end_time: number | null;
  num_workers: number | null;
  /** The error that ended the attempt. */
  detail: string | null;
  /** The resources of one worker. */
  resources: Record<string, number> | null;
  /** The nodes of its workers that died before the attempt ended. A node that died up to a minute later counts too, if a worker was lost on it. */
  lost_node_ids: string[];
  /** The latest checkpoint of an earlier attempt, which `ray.train.get_checkpoint()` gives to this one. Ray does not tell whether the training function loads it. */
  resumed_from: string | null;
  /** When that checkpoint was reported. */
  resumed_from_time: number | null;
}

/** The workers of each attempt. */
export interface TrainWorker {
  run_id: string;
  attempt: number;
  world_rank: number;
  local_rank: number;
  node_rank: number;
  actor_id: string | null;
  node_id: string | null;
  node_ip: string | null;
  pid: number | null;
  gpu_ids: number[] | null;
  /** The state of the worker's actor. */
  status: string | null;
  /** Measured while the worker is alive, as is `memory_used`. */
  cpu_percent: number | null;
  memory_used: number | null;
  /** The worker's log, on the worker's node. */
  log_path: string | null;
  resources: Record<string, number> | null;
  /** For each of the last 12 reports that all ranks reached, the seconds by which this rank came after the first one. The newest is last. It is empty if Ray's task records do not tell. */
  lateness: number[];
  /** In a stall, when this rank reached the `report` in which it waits for `late_ranks`. */
  waiting_since: number | null;
}

/** The time of each attempt, split into phases. */
export interface TrainPhase {
  run_id: string;
  attempt: number;
  phase: string;
  start_time: number;
  /** Null while the phase lasts. */
  end_time: number | null;
}

/** The measured use of each worker's GPUs. */
export interface TrainGpu {
  run_id: string;
  attempt: number;
  world_rank: number;
  /** The machine's own index of the GPU. */
  device_index: number;
  name: string | null;
  utilization: number | null;
  memory_used: number | null;
  memory_total: number | null;
}

/** Where the time and the GPU-hours of each run went. */
export interface TrainCost {
  run_id: string;
  /** One of [these parts](train.md#where-the-time-went). */
  spent_on: string;
  seconds: number;
  gpu_hours: number | null;
  /** In the row `failed`, the part of `seconds` that was training which a checkpoint saved. Null in other rows, and if the run has no known checkpoint. */
  saved_seconds: number | null;
  /** The same part of `gpu_hours`. */
  saved_gpu_hours: number | null;
}

/** The parts of the `running` phases that brought a run no further. They do not overlap. */
export interface TrainSetback {
  run_id: string;
  attempt: number;
  start_time: number;
  /** `stalled`, or `redone` for the training after an attempt's last checkpoint, if a failure or a resize led to another attempt. */
  kind: string;
  /** Null while a stall lasts. */
  end_time: number | null;
  /** The GPUs that the attempt reserved, times the hours so far. */
  gpu_hours: number | null;
}

/** The numbers that rank 0 passed to `ray.train.report`. */
export interface TrainMetric {
  run_id: string;
  attempt: number;
  /** Train's own number for the report. It counts from 1, and goes on in later attempts. */
  report: number;
  /** Its key. The keys of nested dicts are joined by `/`. */
  metric: string;
  time: number;
  /** Null if the value is not finite. */
  value: number | null;
  /** `nan`, `inf` or `-inf`, if that was the value. */
  not_finite: string | null;
}

/** The latest 1,000 checkpoints that rank 0 of each run reported. */
export interface TrainCheckpoint {
  run_id: string;
  attempt: number;
  report: number;
  /** When its upload had ended. */
  time: number;
  path: string;
}

/** Each execution of a dataset: those that run, and the latest 100 that have ended. */
export interface Dataset {
  /** Ray's id, as in its log. Each execution, such as each epoch, has its own. */
  dataset_id: string;
  /** What `Dataset.set_name()` gave it. Train gives it its key in `datasets=`. */
  name: string | null;
  /** Null if it [cannot be told](data.md#where-the-figures-come-from). */
  job_id: string | null;
  /** `RUNNING`, `FINISHED`, `FAILED`, `ABORTED` if the process that ran it has gone, or `UNKNOWN` if its log cannot tell how it ended, or has fallen silent while that process is not known. */
  state: string;
  start_time: number;
  end_time: number | null;
  /** The operator that [limits its speed](data.md#the-bottleneck), if one clearly does. Of an ended dataset, it is the one that did so for most of the time. */
  bottleneck: string | null;
  /** At the recent speed. Null unless [every operator](data.md#time-left) has an estimate. */
  seconds_left: number | null;
  /** The Train run that it feeds. */
  run_id: string | null;
  /** `waiting` if the code that reads its output takes each block as soon as it is ready, and `behind` if blocks pile up for that code. Null if neither is clear. */
  consumer: string | null;
  /** Since when that has been so. */
  consumer_since: number | null;
  /** When Ray logged the figures in `operators`. Null while they are unknown. */
  progress_time: number | null;
  /** The first line of the error with which it failed. */
  error: string | null;
  /** The failure of a task or an actor that ended it. */
  failure_id: string | null;
  /** Of that failure, if Ray's record of the task lacks it. */
  traceback: string | null;
}

/** The operators of each dataset. Ray logs their figures every 5 s. */
export interface Operator {
  dataset_id: string;
  /** It counts from 0 in the order of the plan. Ray's `Input` placeholders are left out. */
  operator_index: number;
  /** Ray's name, such as `MapBatches(Captioner)`. Fused operators are joined by `->`. */
  name: string;
  blocks_done: number | null;
  /** Ray's estimate, until the operator has completed. */
  blocks_total: number | null;
  /** The rows that it has put out. Once it has `completed`, this is the figure of `Dataset.stats()`. A write puts out one row for each of its tasks. */
  rows: number | null;
  /** Over the last 30 s, or longer if its blocks are slow. Null unless it runs, and for a write. */
  rows_per_second: number | null;
  /** The blocks that wait for it. For a read, these are the tasks that have not been started. */
  queued_blocks: number | null;
  /** The tasks that it has submitted and that have not ended. */
  running_tasks: number | null;
  /** The actors of its pool that are ready. It is 0 for an operator that runs tasks. */
  num_actors: number | null;
  /** Whether Ray Data is holding it back. */
  backpressured: boolean | null;
  /** `waiting` for input, `starting` its actors, `running`, `held_back`, `bottleneck`, `completed`, or `stopped` with its dataset. */
  status: string | null;
  /** Ray's name for what holds it back, such as `ResourceBudget`. Ray 2.49 gives none. */
  backpressure_policy: string | null;
  /** The actors of its pool that are starting or restarting. */
  pending_actors: number | null;
  /** What one of its actors or tasks asks for. */
  resources: Record<string, number> | null;
  label_selector: Record<string, string>;
  /** `tasks` or `actors` for an operator that maps blocks, and else `other`. */
  kind: string;
  /** The user's own function or class, if the operator has only one. */
  title: string;
  is_source: boolean;
  is_write: boolean;
  /** Whether it only deals the output to several readers. */
  is_split: boolean;
  /** Whether it is the stage in which a batch LLM processor runs its model. */
  is_engine: boolean;
  /** Up to 60 times, spread over its run. */
  speed_times: number[];
  /** What `rows_per_second` was at those times. */
  speeds: number[];
  /** The failures of its actors and tasks. */
  failure_ids: string[];
}

/** What limits or limited a dataset, and what would help. */
export interface DatasetAdvice {
  dataset_id: string;
  title: string;
  evidence: string;
  /** A sentence. Ray does not tell an operator's other arguments, so there is no code to copy. */
  fix: string | null;
  /** The number of actors or tasks that the fix proposes. */
  size: number | null;
}

/** The configuration of each batch LLM processor. */
export interface LLMProcessor {
  /** It counts from 1, in the order in which the processors were built. */
  processor_id: number;
  /** The name of the configuration's class. */
  processor: string | null;
  architecture: string | null;
  task_type: string | null;
  batch_size: number | null;
  accelerator_type: string | null;
  /** It equals `concurrency_max` if the concurrency was given as one number. */
  concurrency_min: number | null;
  concurrency_max: number | null;
  tensor_parallel_size: number | null;
  pipeline_parallel_size: number | null;
  data_parallel_size: number | null;
  /** The product of the three parallel sizes. It is 0 for the HTTP processor. */
  gpus_per_replica: number | null;
  /** Null unless the replicas can be [matched](batch-llm.md#replicas) to this processor, as is `replicas_waiting`. */
  replicas_placed: number | null;
  replicas_waiting: number | null;
  /** The running dataset that uses it, if that [can be told](batch-llm.md#speed). */
  dataset_id: string | null;
  /** That of its engine's operator, as in `operators`. */
  rows_per_second: number | null;
  /** The same, divided by the GPUs of the replicas that are ready. */
  rows_per_second_per_gpu: number | null;
}

/** Whether the cluster is large enough for a processor that has it to itself. */
export interface LLMFit {
  processor_id: number;
  /** `fits`, `launching`, `can_grow`, `short`, `too_large` or `unknown`. */
  verdict: string;
  title: string;
  message: string;
  supply: Supply | null;
  /** As in `LLMProcessor.engine`. */
  engine: string | null;
}

/** The latest 40 runs of a `Tuner`. Ray does not tell how many trials a sweep will have in all. */
export interface Sweep {
  /** It stays the same for as long as the cluster is watched. */
  sweep_id: string;
  /** The name of the trainable function or class. Null until Ray tells it. */
  name: string | null;
  job_id: string | null;
  /** The trials that Tune has asked resources for and has not started. More may be to come. Null if they cannot be told from those of another sweep. */
  queued: number | null;
  /** This includes the trials whose process is starting. */
  running: number;
  /** The trials that ended with no error, including those that a scheduler stopped or paused. */
  finished: number;
  /** A trial that Tune retries counts once for each attempt. */
  failed: number;
  /** Of one trial, with the actors and groups that it creates. Null if the trials differ. */
  resources: Record<string, number> | null;
  /** How many trials fit at once on today's nodes, if nothing else runs there. Null if that is unknown, or if the sweep had ended before watching began. */
  max_concurrent: number | null;
  /** The resource that runs out at `max_concurrent`. Null if no single one does. */
  limiting_resource: string | null;
  /** [Why no more trials run](tune.md#what-limits-a-sweep): `resources`, `other_work` or `setting`. Null if nothing is known to hold the sweep back. */
  limited_by: string | null;
  /** The most trials that are known to have run at once. */
  peak_running: number;
  /** How often a trial went on from a checkpoint, and so may have been counted again. */
  resumed: number;
  /** The trials that ended with their job, or whose ending Ray does not tell. */
  unknown: number;
  /** Whether Ray may have dropped the records of some ended trials before they were read. */
  is_lower_bound: boolean;
  start_time: number | null;
  /** When its last trial ended. Null until no trial has run or waited for 10 s. */
  end_time: number | null;
}

/** How many trials of a sweep fit at once, and what keeps more from running, in words. */
export interface SweepLimit {
  sweep_id: string;
  /** Empty if that number is unknown. */
  message: string;
  detail: string;
}

/** Each Serve deployment of which Ray lists a replica, living or dead. */
export interface Deployment {
  application: string;
  deployment: string;
  running: number;
  /** The replicas that have their resources, and whose process or constructor is not ready. */
  starting: number;
  /** The replicas that have not got their resources. `explain()` says why. */
  waiting: number;
  /** The replicas that Serve had to replace because they died, could not start or were unhealthy. An update or a scale-down is no restart. */
  restarts: number;
  /** Of its newest replica, or of that replica's own placement group. */
  resources: Record<string, number>;
  /** The job that started Serve, which Ray also gives to every replica. */
  job_id: string | null;
  /** Whether none is running, and the last replica that ended had failed. */
  is_down: boolean;
}

/** The five processes that use the most memory on each node, of those that Ray reports. */
export interface Process {
  node_id: string;
  pid: number;
  /** `actor`, `task`, `idle` (a worker between tasks), `driver`, or `ray` for Ray's own. */
  kind: string | null;
  /** The name of the actor or else its class, of the task's function, or of the driver's job. */
  name: string | null;
  job_id: string | null;
  actor_id: string | null;
  /** Its resident memory, which includes the stored objects that it has read. It is kept until it has changed by 5%. */
  memory_used: number;
  /** One core is 100. It is kept until it has changed by 5 points, or by a tenth. */
  cpu_percent: number | null;
}

/** The nodes whose object stores have spilled in the last 30 s. */
export interface Spilling {
  node_id: string;
  /** The mean over those 30 s, as in `nodes.object_store_spill_rate`. */
  bytes_per_second: number;
  /** When ipyray first saw this spell of spilling. */
  since: number;
}

/** A node whose use of memory is near the threshold at which Ray kills a worker. */
export interface MemoryPressure {
  node_id: string;
  since: number;
}

/** A group of like failures with one root cause. docs/failures.md describes the columns. */
export interface Failure {
  /** `task`, `actor`, `trial`, `job`, `node`, `train_run` or `dataset`. */
  kind: string;
  name: string | null;
  job_id: string | null;
  cause: string;
  error_type: string | null;
  count: number;
  first_time: number | null;
  last_time: number | null;
  /** Null if it is unknown, or if the failures were on several nodes. */
  node_id: string | null;
  recovered: boolean | null;
  message: string;
  traceback: string | null;
  fix: string | null;
  failure_id: string;
  dataset_id: string | null;
  operator: string | null;
  /** One line, such as "preprocess: 37 tasks raised ValueError: bad row". */
  title: string;
  /** A second line, such as "on 3 nodes". */
  note: string | null;
  /** Such as "37 tasks" or "3 kills". */
  count_text: string;
  recovery: "yes" | "retrying" | "partly" | "no" | "unknown";
  /** Such as "None was retried". */
  recovery_note: string | null;
  /** When the latest 100 happened, the oldest first. */
  times: number[];
  /** Of the latest traceback, the outermost first. */
  frames: StackFrame[];
  /** The lines that follow those frames, or Ray's own report if there is no traceback. */
  error: string | null;
  /** Other work that failed because of this, such as "12 preprocess tasks, all retried". */
  affected: string[];
  /** The jobs whose work it hit. A lost node has no `job_id`, and may hit several. */
  job_ids: string[];
  /** Of the latest one, as are the next four. */
  task_id: string | null;
  attempt: number | null;
  actor_id: string | null;
  last_node_id: string | null;
  pid: number | null;
  run_id: string | null;
}

/** The end of the log of one failure in a group, kept so that it outlives its node. */
export interface FailureLog {
  failure_id: string;
  /** When that failure happened. The group may have had later ones. */
  time: number;
  node_id: string | null;
  pid: number | null;
  actor_id: string | null;
  task_id: string | null;
  attempt: number | null;
  /** Set only if this is the log of the job's own command. */
  job_id: string | null;
  stdout: string;
  stderr: string;
  /** The codes of the notes that say whose lines these are, such as `log_of_process`. */
  note_codes: string[];
  notes: string[];
}

/** What one job holds in one pool on nodes of one type, or capacity that has no known holder. */
export interface CostAccount {
  account: number;
  holder: "known" | "unknown" | "nobody" | "unwatched";
  session: string | null;
  job_id: string | null;
  name: string | null;
  user: string | null;
  pool: string | null;
  node_type: string | null;
}

/** What an account holds from a time on, until its next step. */
export interface CostStep {
  account: number;
  start: number;
  rates: number[];
  /** Whether it stands for several steps, so that a window must not begin or end inside it. */
  is_mean: boolean;
}

/** The time that the steps cover. */
export interface CostSpan {
  start: number;
  /** None if the last steps hold up to the latest reading. */
  end: number | null;
}

/** Which cluster the other tables describe. It has one row. */
export interface Cluster {
  /** Ray's session name, which changes when the cluster is restarted. None until it is read. */
  session: string | null;
  name: string | null;
  ray_version: string | null;
  address: string | null;
  /** Where the address came from, if the user did not pass it. */
  origin: string | null;
  /** `v1`, `v2` or `none`. */
  autoscaler: string | null;
  /** The autoscaler's limit on all nodes but the head. */
  max_workers: number | null;
  /** The job of the process that watches, if that process is a driver of this cluster. */
  own_job: string | null;
  /** Seconds by which the tables' times are ahead of the watching machine's clock. */
  clock_offset: number;
  /** Why nothing at all can be read right now. */
  problem: string | null;
  problem_codes: string[];
  /** As in `Source`. */
  problem_parts: string[];
  /** `kuberay` if the cluster runs under KubeRay, whose settings have names of their own. */
  provider: string | null;
  /** Whether node types and limits may have changed since they were read, without Ray telling. */
  limits_may_change: boolean;
  /** Whether placeholders have replaced the names and texts of these tables. */
  is_redacted: boolean;
}

/** One thing that needs attention. No column changes merely because time passes. */
export interface Alert {
  /** It stays the same for as long as the alert stands. */
  alert_id: string;
  kind: string;
  severity: "error" | "warning";
  name: string | null;
  job_id: string | null;
  since: number | null;
  message: string;
  /** A few words that follow the name on screen. */
  summary: string;
  /** Whether the screen adds how long ago `since` was. */
  shows_age: boolean;
  /** The lowest number comes first. Errors have numbers below 300, and warnings from 300 on. */
  priority: number;
  /** The title of the tab that a click opens. */
  tab: string | null;
  /** What a click selects. */
  selection: Record<string, string | string[] | null>;
  /** What would help, for a notification. It may end in lines of code. */
  fix: string | null;
}

/** Where each frame came from, how old it is, and what is missing from it. */
export interface Source {
  /** A frame's name. There are also rows for [`recording`](recording.md#recording), [`notifications`](notifications.md#delivery), [`clock` and `internal`](connecting.md#when-something-is-wrong) while those have a problem. */
  table: string;
  /** `gcs`, `http` or `logs`, joined by `+`. It is `file` for the row `recording`, and `ipyray` for the rows `notifications` and `internal`. */
  via: string;
  /** When the frame was read. */
  as_of: number | null;
  /** Whether no row and no measurement is missing. */
  complete: boolean;
  /** What is wrong, or what Ray's dashboard cannot tell without the GCS. */
  problem: string | null;
  /** Whether reading the frame fails at present. */
  stale: boolean;
  /** A [stable code](connecting.md#problem-codes) for each part of `problem`. Recordings of the first release have none. */
  problem_codes: string[];
  /** The sentence of each code, if there are several codes. */
  problem_parts: string[];
}

/** A time during which the history values of one row did not change. */
export interface ChartStep {
  table: string;
  /** The row's key. It is None for the sum of all rows. */
  name: string | null;
  start: number;
  /** None if the step is still going on. */
  end: number | null;
  values: (number | null)[];
}

/** A part of one GPU, and who has it. */
export interface Share {
  /** `actor`, `task` or `idle`. The last means that a bundle reserves it, and nothing holds it. */
  kind: string;
  amount: number;
  group: string | null;
  bundle: number | null;
  actor: string | null;
}

/** How much of the limiting resource a node, a node type or the whole cluster has. */
export interface Bar {
  label: string;
  free: number;
  used: number;
  reserved_idle: number;
}

export interface ShownFix {
  title: string;
  /** Empty if the title is all the advice that there is. */
  code: string;
}

export interface ShownBlocker {
  id: string;
  name: string;
  is_actor: boolean;
  idle: boolean;
  owner: string;
  since: number | null;
  /** If it is not zero, these are running tasks: `name` is their function and `id` their job. */
  num_tasks: number;
}

/** The cluster's GPUs of one accelerator type, or of all types. */
export interface Supply {
  used: number;
  reserved_idle: number;
  free: number;
  total: number;
  incoming: number;
  /** The total with every node type at its maximum. */
  limit: number | null;
}

export interface StackFrame {
  function: string;
  file: string;
  line: number;
  code: string | null;
  /** Whether the file is one of Ray's own. */
  is_rays: boolean;
}

export interface RowTypes {
  resources: Resource;
  node_resources: NodeResource;
  nodes: Node;
  devices: Device;
  lost_nodes: LostNode;
  spilled: Spilled;
  node_types: NodeType;
  node_type_resources: NodeTypeResource;
  instances: Instance;
  instance_phases: InstancePhase;
  jobs: Job;
  placement_groups: PlacementGroup;
  bundles: Bundle;
  bundle_resources: BundleResource;
  gpu_cells: GpuCell;
  actors: Actor;
  actor_resources: ActorResource;
  actor_calls: ActorCalls;
  traced_classes: TracedClass;
  failure_links: FailureLink;
  task_groups: TaskGroup;
  tasks: Task;
  task_totals: TaskTotal;
  waits: ShownWait;
  idles: ShownIdle;
  old_reasons: OldReasons;
  backlog: Backlog;
  unneeded_launches: UnneededLaunch;
  train_runs: TrainRun;
  train_attempts: TrainAttempt;
  train_workers: TrainWorker;
  train_phases: TrainPhase;
  train_gpus: TrainGpu;
  train_costs: TrainCost;
  train_setbacks: TrainSetback;
  train_metrics: TrainMetric;
  train_checkpoints: TrainCheckpoint;
  datasets: Dataset;
  operators: Operator;
  dataset_advice: DatasetAdvice;
  llm_processors: LLMProcessor;
  llm_fits: LLMFit;
  sweeps: Sweep;
  sweep_limits: SweepLimit;
  deployments: Deployment;
  processes: Process;
  spilling: Spilling;
  memory_pressure: MemoryPressure;
  failures: Failure;
  failure_logs: FailureLog;
  cost_accounts: CostAccount;
  cost_steps: CostStep;
  cost_span: CostSpan;
  cluster: Cluster;
  alerts: Alert;
  sources: Source;
  chart_steps: ChartStep;
}

export const KEY_COLUMNS: Record<keyof RowTypes, string[]> = {
  resources: ["resource"],
  node_resources: ["node_id", "resource"],
  nodes: ["node_id"],
  devices: ["node_id", "kind", "device_index"],
  lost_nodes: ["node_id"],
  spilled: [],
  node_types: ["node_type"],
  node_type_resources: ["node_type", "resource"],
  instances: ["instance_id"],
  instance_phases: ["instance_id", "step"],
  jobs: ["job_id"],
  placement_groups: ["placement_group_id"],
  bundles: ["placement_group_id", "bundle_index"],
  bundle_resources: ["placement_group_id", "bundle_index", "resource"],
  gpu_cells: ["node_id", "position"],
  actors: ["actor_id"],
  actor_resources: ["actor_id", "resource"],
  actor_calls: ["actor_id"],
  traced_classes: ["class_name"],
  failure_links: ["failure_id"],
  task_groups: ["job_id", "function"],
  tasks: ["task_id", "attempt"],
  task_totals: ["job_id"],
  waits: ["wait_id"],
  idles: ["idle_id"],
  old_reasons: [],
  backlog: [],
  unneeded_launches: ["node_type"],
  train_runs: ["run_id"],
  train_attempts: ["run_id", "attempt"],
  train_workers: ["run_id", "attempt", "world_rank"],
  train_phases: ["run_id", "attempt", "phase"],
  train_gpus: ["run_id", "attempt", "world_rank", "device_index"],
  train_costs: ["run_id", "spent_on"],
  train_setbacks: ["run_id", "attempt", "start_time", "kind"],
  train_metrics: ["run_id", "attempt", "report", "metric"],
  train_checkpoints: ["run_id", "attempt", "report"],
  datasets: ["dataset_id"],
  operators: ["dataset_id", "operator_index"],
  dataset_advice: ["dataset_id"],
  llm_processors: ["processor_id"],
  llm_fits: ["processor_id"],
  sweeps: ["sweep_id"],
  sweep_limits: ["sweep_id"],
  deployments: ["application", "deployment"],
  processes: ["node_id", "pid"],
  spilling: ["node_id"],
  memory_pressure: ["node_id"],
  failures: ["failure_id"],
  failure_logs: ["failure_id"],
  cost_accounts: ["account"],
  cost_steps: ["account", "start"],
  cost_span: [],
  cluster: [],
  alerts: ["alert_id"],
  sources: ["table"],
  chart_steps: ["table", "name", "start"],
};
