"""Autoscaling"""

from typing import Annotated

from ipyray.backends.core.columns import (
    Amount,
    Code,
    ErrorText,
    FreeText,
    Id,
    Labels,
    NodeName,
    NodeTypeName,
    ResourceName,
    TextKind,
    Time,
)
from ipyray.backends.core.row import Row, table

InstanceId = Annotated[str, TextKind("id")]
"""It may contain a node type's name or a cloud's id."""


@table(
    "node_types",
    key=("node_type",),
    history=("pending", "running", "terminating", "terminated", "failed_launches"),
    zero_when_absent=True,
    chart=True,
)
class NodeType(Row):
    """How many instances of each node type are in each state, and the type's limits.

    An autoscaler reads its configuration on every round, but logs it only when it starts.

    - If the head is on this machine, and `--autoscaling-config` is an absolute path or begins with
      `~/`, node types and limits are read from that file. Edits then show at once.
    - On any other cluster, including all of KubeRay, they are those of the autoscaler's last
      start. `sources` marks them as incomplete, and they do not prove `never_fits`. A `max_nodes`
      that the cluster has exceeded becomes null. Pass `spec=` to give the current ones.

    KubeRay is recognised by the autoscaler's provider, or by the head's type, `headgroup`. If the
    log has no configuration, a KubeRay cluster counts as having no autoscaler until a launch or
    the head's log files show one. `sources` says when that is uncertain.
    """

    node_type: NodeTypeName | None
    """Null for nodes that have no type, as on a cluster with no autoscaler."""
    pending: int
    """Instances that are queued, requested or booting."""
    running: int
    """Instances whose Ray node is up. On autoscaler v2 this includes draining nodes."""
    terminating: int | None
    """Instances on which Ray has stopped while the machine has not. Null on autoscaler v2 if its
    log cannot be read."""
    terminated: int
    """Instances that have ended. Without autoscaler v2's log, the count goes back as far as Ray
    lists dead nodes. On v1, nodes that ended before watching began may have no type."""
    failed_launches: int
    """Autoscaler v2 counts one for each instance, and v1 one for each request."""
    min_nodes: int | None = None
    """The autoscaler's lower limit, or null if it is not known. The head counts too."""
    max_nodes: int | None = None
    """The upper limit, counted in the same way."""


@table("node_type_resources", key=("node_type", "resource"))
class NodeTypeResource(Row):
    """What one node of each type has.

    The amounts are those of the type's newest node. If it has no node, or its resources have been
    edited since that node started, they are what the configuration states.
    """

    node_type: NodeTypeName
    resource: ResourceName
    amount: Amount


@table("type_traits", key=("node_type",), frame=False, browser=False)
class TypeTraits(Row):
    """What a node type's configuration says besides its resources."""

    node_type: NodeTypeName
    labels: Labels = {}
    is_head: bool = False
    unknown: tuple[ResourceName, ...] = ()
    """Resources that its nodes may have, although the configuration does not state them."""
    hosts_per_replica: int = 1
    """How many nodes start together as one replica of the type: KubeRay's `numOfHosts`."""


@table("instances", key=("instance_id",), sort_by=("node_type", "name", "since"))
class Instance(Row):
    """Each machine, from the request for it to its end.

    Ray records the cause of a launch only if it is `min_workers`. Otherwise `launched_for` names
    the work that waited at that moment and would fit the node type. Work that asks for the type's
    GPUs or custom resources comes first. For a launch before watching began, it can name only
    placement groups that still exist, and only with autoscaler v2's log.

    The latest 200 terminated and 20 failed instances of each type are kept, and the counts in
    `node_types` include all. Without v2's log, a new node is taken to be the oldest pending launch
    of its type. That log has local times with no time zone, so its entries are an hour off after a
    daylight-saving change on the head.
    """

    instance_id: InstanceId
    """It stays the same from the request to the end."""
    name: NodeName | None = None
    """As in `nodes`. A failed launch has no name."""
    node_type: NodeTypeName | None
    state: Code
    """`pending`, `running`, `terminating`, `terminated` or `failed`."""
    since: Time
    """When it entered that state."""
    node_id: Id | None = None
    detail: ErrorText | None = None
    """Why it failed or was stopped."""
    launched_for: FreeText | None = None
    """Such as `group critic: 8 × {GPU 1}`, `12 tasks or actors of {CPU 1}`, `request_resources()`
    or `min_workers`. Null if the cause is not known. Once it is set, it does not change."""


@table("instance_phases", key=("instance_id", "step"), frame=False)
class InstancePhase(Row):
    """The time that an instance spent in one state, for its timeline."""

    instance_id: InstanceId
    step: int
    state: Code
    start_time: Time
    end_time: Time | None
