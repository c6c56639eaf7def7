"""One small cluster as the GCS and the dashboard describe it, for `StagedCluster`.

It has failed tasks, actors and a job, a Serve replica, a Tune trial and a Train run.
"""

import base64
import json

from ipyray.backends.clients.gcs.protocol import messages
from tests.support.scripted_run import log_line, report_line
from tests.support.staged_wire import NOW

NODE, JOB, GROUP, SESSION = "a1" * 28, "01000000", "b2" * 18, "session_staged"
START, MS, NS = NOW - 90, int(NOW - 90) * 10**3, int(NOW - 90) * 10**9
TOTALS = {"CPU": 8, "GPU": 2, "memory": 2**30, "node:__internal_head__": 1}
SOCKET = f"/nowhere/{SESSION}/sockets/raylet"
ENVIRONMENT = {"env_vars": {"HF_TOKEN": "hunter2hunter2", "RANK": "0"}, "pip": ["torch"]}

TRACEBACK = """\x1b[36mray::outer()\x1b[39m (pid=7, ip=10.0.0.1)
  File "/app/main.py", line 3, in outer
    return ray.get(inner.remote())
           ^^^^^^^
ray.exceptions.RayTaskError(KeyError): ray::inner() (pid=8, ip=10.0.0.1)
  File "/env/site-packages/ray/actor.py", line 9, in call
    raise error
  File "/app/main.py", line 5, in inner
KeyError: 'a'

The above exception was the direct cause of the following exception:

Traceback (most recent call last):
  File "/usr/lib/python3.11/queue.py", line 1, in get
ray.data.UserCodeException: failed"""
OUT_OF_MEMORY = (
    "Memory on the node (IP: 10.0.0.1) was 15.2GB used / 16.0GB (0.95), which exceeds the memory "
    "usage threshold of 16320875724B (95.0%). Worker exit type: NODE_OUT_OF_MEMORY"
)
STACKS = """Process 11: ray::Model
Python v3.11.7 (/usr/bin/python)

Thread 11 (idle): "MainThread"
    wait (threading.py:327)
    get (ray/_private/worker.py:2900)
    step (main.py:12)
Thread 0x7F (active+gil): "TrainingThread(fit)"
    <module> (main.py)
"""
THRESHOLD = (
    f"[t] main.cc:1: Setting node ID node_id={NODE}\n[t] a.cc:2: MemoryMonitor initialized with "
    "usage threshold at 950 bytes (0.95 system memory), total system memory bytes: 1000\n"
)
DRAIN = (
    f"[t] gcs.cc:1: HandleDrainNode, reason: spot, deadline: {MS} node_id={NODE}\n"
    f"[t] gcs.cc:2: Set node to be draining\n"
    f"reason: DRAIN_NODE_REASON_PREEMPTION\n node_id={NODE}\n"
)
_REPLICA = "Replica(id='k3', deployment='Chat', app='app')"
SERVE_LOG = (
    f"INFO -- Starting {_REPLICA}.\nINFO -- {_REPLICA} started successfully on node 'a'.\n"
    f'{{"message": "Replica {_REPLICA} failed health check, stopping it."}}\n'
)
WORKER_LOG = ":job_id:01\n:actor_name:Model\n 10%\r100%\r\n\x1b[1mHF_TOKEN=a\x1b]0;b\x07\n"


def actor_id(number):
    return f"{number:024x}{JOB}"


def task_id(number):
    return f"{number:040x}{JOB}"


def _worker(number):
    return f"{number:056x}"


def _bytes(hexadecimal):
    return base64.b64encode(bytes.fromhex(hexadecimal)).decode()


_ACTORS = {
    # By pid: the class, the name, the namespace and the cause of death.
    11: ("Model", "model", "n", None),
    12: ("Model", "", "n", {"oom_context": {"error_message": OUT_OF_MEMORY}}),
    13: ("ServeController", "SERVE_CONTROLLER_ACTOR", "serve", None),
    14: ("ServeReplica:app:Chat", "SERVE_REPLICA::app#Chat#k3", "serve", None),
    15: ("ImplicitFunc", "", "n", None),
    16: ("TrainController", "", "n", None),
    17: ("RayTrainWorker", "", "n", None),
    18: ("TrainStateActor", "train_v2_state_actor", "_train_state_actor", None),
}
_TASKS = {
    # By number: the function, its last state, the pid of its actor, and its error.
    1: ("outer", "FAILED", None, ("TASK_EXECUTION_EXCEPTION", "KeyError: 'a'")),
    2: ("crash", "FAILED", None, ("WORKER_DIED", "The worker died")),
    3: ("load", "PENDING_NODE_ASSIGNMENT", None, None),
    4: ("Model.step", "RUNNING", 11, None),
    5: ("ImplicitFunc.train", "FINISHED", 15, None),
}


def _actors(pid, class_name, name, namespace, death):
    """The record of the GCS, that of the state API, and that of the dashboard."""
    asked = {f"GPU_group_0_{GROUP}": 1, f"GPU_group_{GROUP}": 1} if pid == 15 else {"CPU": 1}
    variables = {"env_vars": {"PL_DISABLE_FORK": "1"}} if pid == 15 else ENVIRONMENT
    state, end = "DEAD" if death else "ALIVE", MS + 9000 if death else 0
    shared = {"class_name": class_name, "name": name, "ray_namespace": namespace, "pid": pid}
    shared |= {"state": state, "required_resources": asked, "num_restarts": int(pid == 12)}
    shared |= {"serialized_runtime_env": json.dumps(variables), "repr_name": "fit" * (pid == 15)}
    shared |= {"death_cause": death} if death else {}
    ids = {"actor_id": actor_id(pid), "job_id": JOB, "placement_group_id": GROUP * (pid == 15)}
    address = {"node_id": _bytes(NODE), "ip_address": "10.0.0.1", "worker_id": _bytes(_worker(pid))}
    slots = [{"name": x, "resource_ids": [{"index": 0, "quantity": 1}]} for x in asked]
    message = shared | {key: _bytes(x) for key, x in ids.items()} | {"resource_mapping": slots}
    message |= {"address": address, "start_time": MS + 2000, "end_time": end}
    message |= {"owner_address": {"worker_id": _bytes(_worker(16 if pid == 17 else 1))}}
    detail = {"state": state, "pid": pid, "startTime": MS + 2000, "endTime": end}
    detail |= {"address": {"nodeId": NODE, "ipAddress": "10.0.0.1", "workerId": _worker(pid)}}
    detail |= {"usedResources": {x: {"resourceSlots": [{"allocation": 1}]} for x in asked}}
    detail |= {"processStats": _process(pid), "gpus": [_GPU]} if pid == 17 else {}
    return message, shared | ids | {"node_id": NODE}, detail


def _tasks(number, name, state, pid, error):
    """The record of the GCS, and that of the state API."""
    has_run = not state.startswith("PENDING")
    states = ["PENDING_ARGS_AVAIL", *["RUNNING"] * has_run, state]
    times = {x: MS + 3000 + 1000 * index for index, x in enumerate(states)}
    ids = {"job_id": JOB, "parent_task_id": task_id(0), "actor_id": actor_id(pid) if pid else ""}
    info = {"name": name, "func_or_class_name": name, "required_resources": {"CPU": 1}}
    info |= {"type": "ACTOR_TASK" if pid else "NORMAL_TASK"}
    info |= {"runtime_env_info": {"serialized_runtime_env": json.dumps(ENVIRONMENT)}}
    place = {"node_id": NODE, "worker_id": _worker(pid or 20)} if has_run else {}
    part = {"stdout_file": "/logs/worker.out", "stdout_start": 0, "stdout_end": 9}
    process = {"worker_pid": pid or 20, "task_log_info": part} if has_run else {}
    failure = {"error_type": error[0], "error_message": error[1]} if error else {}
    extra = {"type": "<class 'KeyError'>", "traceback": TRACEBACK} if number == 1 else {}
    numbers = messages("common_pb2").TaskStatus
    updates = {key: _bytes(x) for key, x in place.items()} | process | {"error_info": failure}
    updates["state_ts_ns"] = {str(numbers.Value(k)): x * 10**6 for k, x in times.items()}
    message = {"task_id": _bytes(task_id(number)), "attempt_number": 0, "state_updates": updates}
    message["task_info"] = info | {key: _bytes(x) for key, x in ids.items()}
    message["profile_events"] = {"events": [{"extra_data": json.dumps(extra)}]}
    row = {"task_id": task_id(number), "attempt_number": 0, "state": state}
    row["events"] = [{"state": key, "created_ms": x} for key, x in times.items()]
    row["profiling_data"] = {"events": [{"extra_data": extra}]}
    return message, row | ids | info | place | process | failure


def _process(pid):
    return {"pid": pid, "cpuPercent": 50.0, "memoryInfo": {"rss": 2**27}}


def _listed(*rows):
    counts = dict.fromkeys(("total", "num_after_truncation", "num_filtered"), len(rows))
    return {"data": {"result": {"result": list(rows), **counts}}}


def _lines(*lines):
    return "".join(f"{line.decode()}\n" for line in lines)


_GPU = {"index": 0, "name": "L4", "utilizationGpu": 90, "memoryUsed": 10, "memoryTotal": 24}
_ACTOR_RECORDS = {pid: _actors(pid, *x) for pid, x in _ACTORS.items()}
_TASK_RECORDS = [_tasks(number, *x) for number, x in _TASKS.items()]
_EXIT = {"is_alive": False, "exit_type": "NODE_OUT_OF_MEMORY", "exit_detail": OUT_OF_MEMORY}
_EXIT |= {"end_time_ms": MS + 5000, "pid": 20}
_DRIVER = {"entrypoint": "python -u main.py --token a", "start_time": MS, "end_time": 0}
_SUBMISSION = {
    "status": "FAILED",
    "entrypoint": "python -m train",
    "message": f"Job failed with exit code 1, last available logs (truncated):\n{TRACEBACK}",
    "error_type": "JOB_ENTRYPOINT_COMMAND_ERROR",
    "start_time": MS,
    "end_time": MS + 9000,
    "metadata": {"job_name": "nightly", "user": "ada"},
    "driver_node_id": NODE,
    "driver_exit_code": 1,
}
_RAYLET = {"nodeId": NODE, "state": "ALIVE", "nodeTypeName": "head", "rayletSocketName": SOCKET}
_RAYLET |= {"objectStoreUsedMemory": 9, "storeStats": {"spilledBytesTotal": 2**30}}
_SUMMARY = {"raylet": _RAYLET, "cpu": 50.0, "mem": [1000, 80, 92.0, 920], "gpus": [_GPU]}
_CORE_WORKER = {"workerType": "WORKER", "jobId": JOB, "actorId": actor_id(11)}
_WORKER = _process(11) | {"cmdline": ["ray::Model.step"], "coreWorkerStats": [_CORE_WORKER]}
_DETAIL = {
    "workers": [_WORKER],
    "actors": {"a": {"processStats": _process(11)}},
    "gcs": _process(2),
}
_RANK = {"world_rank": 0, "local_rank": 0, "node_rank": 0, "node_ip": "10.0.0.1", "pid": 17}
_ATTEMPT = {"status": "ERRORED", "status_detail": "ValueError", "resources": [{}]}
_ATTEMPT |= {"start_time_ns": NS, "end_time_ns": NS + 10**10, "workers": [_RANK]}
_RUN = {"controller_actor_id": actor_id(16), "name": "fit", "status": "RUNNING"}
_RUN |= {"start_time_ns": NS, "end_time_ns": None, "status_detail": None, "attempts": [_ATTEMPT]}
_BUNDLE = {"bundle_id": {"bundle_index": 0}, "unit_resources": {"GPU": 1}}
_STATS = {"creation_request_received_ns": NS, "end_to_end_creation_latency_us": 900}
_GROUP = {"state": "CREATED", "name": "", "stats": _STATS}
_RESERVED = {f"GPU_group_0_{GROUP}": 1, f"GPU_group_{GROUP}": 1}
_REFUSAL = {"category": "Capacity", "description": "none"}
CONTROLLER_LOG = f"train/ray-train-app-controller-{_worker(16)}.log"

EITHER = {
    "/api/version": {"session_name": SESSION, "ray_version": "2.55.0"},
    "/api/gcs_healthz": "success",
    "/api/profiling_enabled": {"data": {"profilingEnabled": True}},
    "/api/v0/logs": {"data": {"result": {"worker_out": ["worker-a-01-11.out"]}}},
    "/worker/traceback": STACKS,
    "/nodes": {
        "data": {
            "summary": [_SUMMARY],
            "nodeLogicalResources": {NODE: "6.0/8.0 CPU\n1.0/2.0 GPU\n0B/1.00GiB memory"},
        }
    },
    f"/nodes/{NODE}": {"data": {"detail": _DETAIL}},
    "/logical/actors": {"data": {"actors": {actor_id(k): x[2] for k, x in _ACTOR_RECORDS.items()}}},
    "/api/train/v2/runs/v1": {"train_runs": [_RUN]},
    "raylet.out": THRESHOLD,
    "gcs_server.out": DRAIN,
    "serve/controller_13.log": SERVE_LOG.rpartition("{")[0],
    **dict.fromkeys(("worker-a-01-11.out", "task.log", "job-driver-nightly.log"), WORKER_LOG),
    CONTROLLER_LOG: _lines(
        log_line(START + 1, "Attempting to start training worker group of size 1"),
        log_line(
            START + 3,
            "Started training worker group\n"
            "- (ip=10.0.0.1, pid=17) world_rank=0, local_rank=0, node_rank=0",
        ),
        log_line(START + 3, "[State Transition] SCHEDULING -> RUNNING."),
    ),
    f"train/ray-train-app-worker-{_worker(17)}.log": _lines(
        *(report_line(START + 4 + x, x, {"loss": 1 / x}) for x in (1, 2))
    ),
}
FROM_DASHBOARD = {
    "/api/cluster_status": {"data": {"clusterStatus": None}},
    "/api/cluster_status?format": {
        "data": {
            "clusterStatus": "======== Autoscaler status: 2023-11-14 22:15:00 ========\n"
            "Pending Demands:\n {'CPU': 1.0}: 1+ pending tasks/actors"
        }
    },
    "/api/v0/nodes": _listed(
        {"node_id": NODE, "node_ip": "10.0.0.1", "is_head_node": True, "state": "ALIVE"}
        | {"resources_total": TOTALS, "labels": {"a": "b"}, "start_time_ms": MS}
    ),
    "/api/v0/placement_groups": _listed(
        _GROUP
        | {"placement_group_id": GROUP, "creator_job_id": JOB}
        | {"bundles": [_BUNDLE | {"node_id": NODE}]}
    ),
    "/api/v0/actors": _listed(*(x[1] for x in _ACTOR_RECORDS.values())),
    "/api/v0/tasks": _listed(*(row for _, row in _TASK_RECORDS)),
    "/api/v0/workers": _listed(_EXIT | {"worker_id": _worker(20)}),
    "/api/jobs/": [
        _DRIVER | {"job_id": JOB, "status": "RUNNING", "driver_info": {"pid": 5}},
        _SUBMISSION | {"submission_id": "nightly", "runtime_env": ENVIRONMENT},
    ],
}
FROM_GCS = {
    "kv:session_name": SESSION,
    "kv:CLUSTER_METADATA": {"ray_version": "2.55.0"},
    "kv:__autoscaler_v2_enabled": "1",
    "kv:webui:url": "127.0.0.1:2",
    f"kv:TuneRegistry:{JOB}:trainable_class/fit": "",
    "kv:_ray_internal_job_info_nightly": _SUBMISSION
    | {"runtime_env_json": json.dumps(ENVIRONMENT)},
    "GetAllNodeInfo": {
        "node_info_list": [
            {"node_id": _bytes(NODE), "node_manager_address": "10.0.0.1", "is_head_node": True}
            | {"resources_total": TOTALS, "start_time_ms": MS, "raylet_socket_name": SOCKET}
        ]
    },
    "GetClusterStatus": {
        "cluster_resource_state": {
            "node_states": [
                {"node_id": _bytes(NODE), "status": "DRAINING"}
                | {"total_resources": TOTALS | _RESERVED, "available_resources": {"CPU": 2}}
                | {"node_activity": ["Resource: CPU currently in use."]}
            ],
            "pending_resource_requests": [
                {"request": {"resources_bundle": {"CPU": 1}}, "count": 1}
            ],
        },
        "autoscaling_state": {
            "pending_instance_requests": [{"ray_node_type_name": "gpu", "count": 1}],
            "failed_instance_requests": [
                {"ray_node_type_name": "gpu", "count": 1, "failed_ts": int(NOW), "reason": "none"}
            ],
        },
    },
    "GetDrainingNodes": {
        "draining_nodes": [{"node_id": _bytes(NODE), "draining_deadline_timestamp_ms": MS + 10**6}]
    },
    "GetAllPlacementGroup": {
        "placement_group_table_data": [
            _GROUP
            | {"placement_group_id": _bytes(GROUP), "creator_job_id": _bytes(JOB)}
            | {"bundles": [_BUNDLE | {"node_id": _bytes(NODE)}]}
        ]
    },
    "GetAllActorInfo": {"actor_table_data": [x[0] for x in _ACTOR_RECORDS.values()]},
    "GetTaskEvents": {"events_by_task": [x for x, _ in _TASK_RECORDS], "num_total_stored": 5},
    "GetWorkerInfo": {"worker_table_data": _EXIT},
    "GetAllJobInfo": {
        "job_info_list": [
            _DRIVER | {"job_id": _bytes(JOB), "config": {"metadata": {"user": "ada"}}}
        ]
    },
}

V1_FROM_GCS = {
    "kv:__autoscaler_v2_enabled": "0",
    "kv:__autoscaling_status": {
        "load_metrics_report": {"request_demand": [[{"CPU": 4}, 2]]},
        "autoscaler_report": {
            "node_type_mapping": {"10.0.0.1": "head"},
            "pending_nodes": [["10.0.0.2", "gpu", "waiting"]],
            "pending_launches": {"gpu": 1},
            "node_availability_summary": {
                "node_availabilities": {
                    "gpu": {"node_type": "gpu", "is_available": False}
                    | {"last_checked_timestamp": NOW - 5, "unavailable_node_information": _REFUSAL}
                }
            },
        },
    },
}
_V1_REPORT = {
    "nodeTypeMapping": {"10.0.0.1": "head"},
    "nodeAvailabilitySummary": {
        "nodeAvailabilities": {
            "gpu": {"nodeType": "gpu", "isAvailable": False}
            | {"lastCheckedTimestamp": NOW - 5, "unavailableNodeInformation": _REFUSAL}
        }
    },
}
V1_FROM_DASHBOARD = {
    "/api/cluster_status": {"data": {"clusterStatus": {"autoscalerReport": _V1_REPORT}}}
}
