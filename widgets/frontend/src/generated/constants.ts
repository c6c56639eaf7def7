// scripts/generate.py writes this file. Edit its CONSTANTS instead.

export const ACCELERATOR = "accelerator_type:" as const;
export const ACTOR_NAME_COLUMNS = ["role", "name"] as const;
export const BYTE_RESOURCES = ["memory", "object_store_memory"] as const;
export const CHART_COLUMNS = {"resources": {"total": 0, "used": 1, "reserved_idle": 2, "free": 3, "incoming": 4, "used_max": 5}, "node_types": {"pending": 0, "running": 1, "terminating": 2, "terminated": 3, "failed_launches": 4}, "sweeps": {"finished": 0, "failed": 1, "running": 2, "queued": 3}, "spilling": {"bytes_per_second": 0}} as const;
export const CODE_SPAN = "(?<![^\\s(])`([^`\\n]+)`(?![^\\s.,:;)])" as const;
export const COST_COLUMNS = {"job": ["job_id", "name", "session"], "pool": ["pool"], "node_type": ["node_type"], "user": ["user"]} as const;
export const COST_NAMES = {"known": "Held", "unknown": "Holder unknown", "nobody": "Not held", "job": "No job", "pool": "In no pool", "node_type": "No type", "user": "No user given"} as const;
export const COST_IDLE_NOTE = "Ray does not report the load of some GPUs. Those count as idle only while they are reserved and nothing uses them." as const;
export const COST_PRICE_NOTE = "A node's price is shared by its GPUs, if it has any. Its CPUs then cost nothing." as const;
export const COST_RATES = {"cpu": 0, "gpu": 1, "idle_gpu": 2, "unmeasured_gpu": 3, "node": 4} as const;
export const EXCEPTION_LINE = "^[\\w.]*(?:Error|Exception|Interrupt|Exit)\\b.*" as const;
export const GROUP_NAME_COLUMNS = ["pool", "name"] as const;
export const HEAD_RESOURCE = "node:__internal_head__" as const;
export const IMPLICIT_RESOURCE = "node:__internal_implicit_resource_" as const;
export const LIBRARY_NAMES = {"serve": "Ray Serve", "tune": "Ray Tune", "data": "Ray Data", "train": "Ray Train"} as const;
export const LOCAL_CLASS = "<locals>." as const;
export const OWN_JOB = "mine" as const;
export const REDACTED = "This recording is redacted. Placeholders stand for its names, addresses, paths and messages." as const;
export const SHORT_ID_CHARS = 8 as const;
export const SPENT_ON = ["waiting", "starting", "running", "stopping", "failed", "other", "redone", "stalled"] as const;
export const STANDARD_RESOURCES = ["CPU", "GPU", "memory", "object_store_memory"] as const;
