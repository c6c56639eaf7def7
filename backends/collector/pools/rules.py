"""One rule for each framework. Where two claim the same group, the earlier wins.

To add a framework, add an entry. `Rule` explains the fields.
"""

from ipyray.backends.collector.pools import ranks
from ipyray.backends.collector.pools.parts import Claim, Rule, Seat
from ipyray.backends.model import own_pools
from ipyray.backends.model.actor_records import WORKER, ActorRecord

_OPENRLHF_ROLES = {"Policy": "policy", "Actor": "policy", "LLM": "rollout"}


def _own_group(seat: Seat, name: str | None = None) -> Claim | None:
    return Claim(seat.group.row.placement_group_id, name) if seat.group else None


def _deployment(app: str, deployment: str) -> Claim:
    """Serve's gangs have the two joined by an underscore, so that form is the key."""
    return Claim(f"{app}_{deployment}", f"{app}/{deployment}")


def _openrlhf_role(actor: ActorRecord) -> str:
    kind = actor.short_class.partition("Model")[0].partition("RayActor")[0]
    return _OPENRLHF_ROLES.get(kind, kind.lower())


def _swift_role(actor: ActorRecord) -> str | None:
    roles = actor.variables.get("RAY_SWIFT_GROUP", "").split(",")
    return "+".join(role for role in roles if role not in ("", "default")) or None


def _trainable(seat: Seat) -> Claim | None:
    """A function's actor has the function's name as its repr."""
    actor = seat.actor
    name = actor.repr_name if actor.short_class == "ImplicitFunc" else actor.short_class
    return Claim(name, f"Tune {name or 'trials'}") if seat.group else None


def batch_engine(actor: ActorRecord) -> str:
    return "vLLM" if "vLLMEngine" in actor.row.class_name else "SGLang"


def _processor(seat: Seat) -> Claim:
    """The replicas of one processor have one class and one owner."""
    actor = seat.actor
    return Claim((actor.row.class_name, actor.owner_worker_id), f"{batch_engine(actor)} batch")


TRAIN = Rule("Ray Train", classes=WORKER, role=lambda _: "worker")
"""Its groups have no name. They are known by the controller that made them."""

DATA_LLM = Rule(
    "Ray Data LLM",
    classes=r"MapWorker\(.*(vLLM|SGLang)EngineStageUDF.*",
    role=lambda _: "replica",
    claim=_processor,
)

RULES = (
    Rule(
        "ipyray",
        group_name=own_pools.GROUP_NAME,
        named=lambda x: Claim(x["key"], x["pool"], int(x["size"]), int(x["index"])),
        order=lambda g: own_pools.group_order(g.ip or "", g.bundles[0].node_id or "", g.index),
    ),
    Rule(
        "verl",
        group_name=r"(?P<pool>.*)verl_group_(?P<shape>\d+(_\d+)*):(?P<index>\d{1,9})",
        named=lambda x: Claim(
            (x["pool"], x["shape"]), x["pool"] or "verl", x["shape"].count("_") + 1, int(x["index"])
        ),
        names=r"(vllm|sglang)_server_(reward_|teacher_|decode_)?\d+_\d+.*",
        role=lambda _: "server",
        order=lambda group: (group.ip, group.index),  # as text, so `.10` precedes `.9`
    ),
    TRAIN,
    Rule(
        "Ray Serve",
        group_name=(
            r"SERVE_REPLICA::(?P<app>[^#]*)#(?P<deployment>.*)#[^#]*"
            r"|SERVE_GANG::(?P<gang>.*)_\d+_[0-9a-f]{8}"
        ),
        named=lambda x: (
            Claim(x["gang"], x["gang"]) if x["gang"] else _deployment(x["app"], x["deployment"])
        ),
        classes=r"ServeReplica:.*:.*",
        role=lambda _: "replica",
        claim=lambda seat: _deployment(*seat.actor.row.class_name.split(":", 2)[1:]),
    ),
    DATA_LLM,
    Rule(
        "OpenRLHF",
        classes=(
            r"(Policy|Actor|Critic|Reference|Reward)Model(Ray)?Actor|(Rollout|LLM)RayActor(Async)?"
        ),
        role=_openrlhf_role,
        claim=_own_group,
        order=lambda _: (),
        ranks=ranks.openrlhf,
    ),
    Rule(
        "ms-swift",
        classes="MegatronWorker",
        variable="RAY_SWIFT_GROUP",
        role=_swift_role,
        claim=lambda seat: Claim(seat.role) if seat.group else None,
        order=lambda group: (group.ip, group.row.created_time),
        borrows=True,
    ),
    Rule(
        "Ray Tune",
        classes="ImplicitFunc",
        variable="PL_DISABLE_FORK",  # which Tune sets for every trial, also of a class
        role=lambda _: "trial",
        claim=_trainable,
    ),
    Rule(
        "vLLM",
        group_name=r"dp_rank_(?P<index>\d{1,9})",
        named=lambda x: Claim("dp", "vLLM data parallel", place=int(x["index"])),
        classes=r"RayWorker(Wrapper|Proc)",
        names=ranks.VLLM_NAME.pattern,
        role=lambda _: "vLLM worker",
        claim=lambda seat: _own_group(seat, "vLLM"),
        team=ranks.vllm_engine,
        ranks=ranks.vllm,
    ),
)
