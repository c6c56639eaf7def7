"""One rule for each framework. If two rules match the same group, the earlier rule wins.

To add a framework, add an entry to `RULES`. `Rule` explains the fields.
"""

import re

from ipyray.backends.clients.actor_records import WORKER, ActorRecord
from ipyray.backends.subjects.placement import pool_names
from ipyray.backends.subjects.placement.pools import libraries, ranks
from ipyray.backends.subjects.placement.pools.engines import SWIFT_SERVER
from ipyray.backends.subjects.placement.pools.parts import PoolId, PoolMember, Rule

_REPLICA_NAME = r"SERVE_REPLICA::(?P<app>[^#]*)#(?P<deployment>.*)#[^#]*"
_OPENRLHF_ROLES = {"Policy": "policy", "Actor": "policy", "LLM": "rollout"}


def _own_group(member: PoolMember, name: str | None = None) -> PoolId | None:
    return PoolId(member.group.row.placement_group_id, name) if member.group else None


def deployment(app: str, name: str) -> PoolId:
    return PoolId((app, name), f"{app}/{name}")


def _serve_group(parts: dict[str, str]) -> PoolId:
    """Serve names a gang of replicas "application_deployment".

    If either name has an underscore of its own, only a replica can show where the first name ends.
    """
    if not (gang_name := parts["gang"]):
        return deployment(parts["app"], parts["deployment"])
    return (
        deployment(*gang_name.split("_"))
        if gang_name.count("_") == 1
        else PoolId(gang_name, gang_name)
    )


def replica_pool_id(actor: ActorRecord) -> PoolId | None:
    if match := re.fullmatch(_REPLICA_NAME, actor.row.name or "", re.DOTALL):
        return deployment(match["app"], match["deployment"])
    parts = actor.row.class_name.split(":", 2)
    return deployment(*parts[1:]) if len(parts) == 3 else None


def _openrlhf_role(actor: ActorRecord) -> str:
    kind = actor.short_class.partition("Model")[0].partition("RayActor")[0]
    return _OPENRLHF_ROLES.get(kind, kind.lower())


def _skyrl_role(actor: ActorRecord) -> str:
    kind = re.search(r"(Policy|Critic|Ref|Reward)Worker", actor.short_class)
    return kind[1].lower().replace("ref", "reference") if kind else "rollout"


def _swift_role(actor: ActorRecord) -> str | None:
    if server := SWIFT_SERVER.fullmatch(actor.row.name or ""):
        return f"{server[1]} server"
    roles = actor.variables.get("RAY_SWIFT_GROUP", "").split(",")
    return "+".join(role for role in roles if role not in ("", "default")) or None


def batch_engine(actor: ActorRecord) -> str:
    return "vLLM" if "vLLMEngine" in actor.row.class_name else "SGLang"


def _operator(member: PoolMember, name: str) -> PoolId:
    """The pool of a Ray Data operator. Without labels, its actors share a class and an owner."""
    actor = member.actor
    label = actor.labels.get("__data_operator_id")
    key = label or (actor.row.class_name, actor.owner_worker_id)
    return PoolId(key, name, suffix=(label or actor.owner_worker_id or "")[:6] or actor.row.job_id)


def _data_pool(member: PoolMember) -> PoolId:
    name = member.actor.row.class_name
    if name.startswith("MapWorker("):
        name = name.removeprefix("MapWorker(").removesuffix(")")
    return _operator(member, f"Data {name}")


TRAIN = Rule("Ray Train", libraries.TRAIN, classes=WORKER, role=lambda _: "worker")
"""Train's groups have no name. They are recognised by the controller that created them."""

TUNE = Rule("Ray Tune", libraries.TUNE, role=lambda _: "trial")
"""sweeps.py finds Tune's actors and groups."""

SERVE = Rule(
    "Ray Serve",
    libraries.SERVE,
    group_name=_REPLICA_NAME + r"|SERVE_GANG::(?P<gang>.*)_\d+_[0-9a-f]{8}",
    pool_from_name=_serve_group,
    classes=r"ServeReplica:.*:.*",
    names=_REPLICA_NAME,
    role=lambda _: "replica",
    pool_id=lambda member: replica_pool_id(member.actor),
)

DATA_LLM = Rule(
    "Ray Data LLM",
    libraries.DATA,
    classes=r"MapWorker\(.*(vLLM|SGLang)EngineStageUDF.*",
    role=lambda _: "replica",
    pool_id=lambda member: _operator(member, f"{batch_engine(member.actor)} batch"),
    keeps_own_pool=True,
)

DATA = Rule(
    "Ray Data",
    libraries.DATA,
    classes="|".join([r"MapWorker\(.*", *libraries.AGGREGATORS]),
    role=lambda actor: "aggregator" if actor.short_class in libraries.AGGREGATORS else "worker",
    pool_id=_data_pool,
    keeps_own_pool=True,
)

SWIFT_RAY_UTILS = Rule(
    "ms-swift",
    variables=("RAY_SWIFT_GROUP", "CLUSTER_NAME"),
    role=_swift_role,
    pool_id=lambda member: PoolId("ray_utils") if member.group else None,
    team=lambda actor: actor.variables.get("CLUSTER_NAME"),
)
"""On each node there is one group with all the GPUs in one bundle, and one with only CPUs."""

SWIFT_MEGATRON = Rule(
    "ms-swift",
    classes="MegatronWorker",
    variables=("RAY_SWIFT_GROUP",),
    names=SWIFT_SERVER.pattern,
    role=_swift_role,
    pool_id=lambda member: PoolId(member.role) if member.group else None,
    order=lambda group: (group.ip, group.row.created_time),
    borrows_device=True,
)

RULES = (
    Rule(
        "ipyray",
        group_name=pool_names.GROUP_NAME,
        pool_from_name=lambda x: PoolId(x["key"], x["pool"], int(x["size"]), int(x["index"])),
        order=lambda g: pool_names.group_order(g.ip or "", g.bundles[0].node_id or "", g.index),
    ),
    Rule(
        "verl",
        group_name=r"(?P<pool>.*)verl_group_(?P<shape>\d+(_\d+)*):(?P<index>\d{1,9})",
        pool_from_name=lambda x: PoolId(
            (x["pool"], x["shape"]), x["pool"] or "verl", x["shape"].count("_") + 1, int(x["index"])
        ),
        names=r"(vllm|sglang)_server_(reward_|teacher_|decode_)?\d+_\d+.*",
        variables=("WG_PREFIX",),
        role=lambda actor: None if "WG_PREFIX" in actor.variables else "server",
        team=lambda actor: actor.variables.get("WG_PREFIX"),
        order=lambda group: (group.ip, group.index),  # as text, so `.10` precedes `.9`
    ),
    TRAIN,
    TUNE,
    SERVE,
    DATA_LLM,
    Rule(
        "OpenRLHF",
        classes=(
            r"(Policy|Actor|Critic|Reference|Reward)Model(Ray)?Actor|(Rollout|LLM)RayActor(Async)?"
        ),
        role=_openrlhf_role,
        pool_id=_own_group,
        order=lambda _: (),
        ranks=ranks.openrlhf,
    ),
    Rule(
        "SkyRL",
        classes=(
            r"(FSDP|Megatron|DeepSpeed)(Policy|Critic|Ref|Reward)WorkerBase"
            r"|(Async)?VLLMInferenceEngine|SGLangInferenceEngine|VLLMServerActor"
        ),
        role=_skyrl_role,
        pool_id=_own_group,
        is_multi_bundle_engine=lambda member: (
            member.role == "rollout" and not member.actor.resources.get("GPU")
        ),
    ),
    Rule(
        "slime",
        classes=r"(Megatron|FSDP)?TrainRayActor|SGLangEngine",
        role=lambda actor: "rollout" if actor.short_class == "SGLangEngine" else "train",
        pool_id=_own_group,
        is_multi_bundle_engine=lambda member: member.role == "rollout",
    ),
    SWIFT_RAY_UTILS,
    SWIFT_MEGATRON,
    DATA,
    Rule(
        "vLLM",
        group_name=r"dp_rank_(?P<index>\d{1,9})",
        pool_from_name=lambda x: PoolId("dp", "vLLM data parallel", group_index=int(x["index"])),
        classes=r"RayWorker(Wrapper|Proc)",
        names=ranks.VLLM_NAME.pattern,
        role=lambda _: "vLLM worker",
        pool_id=lambda member: _own_group(member, "vLLM"),
        team=ranks.vllm_engine,
        ranks=ranks.vllm,
    ),
)
