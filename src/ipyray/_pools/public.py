"""`ResourcePool` and `ResourcePoolManager`."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from typing_extensions import Self

from ipyray._pools import checks, maps, placing
from ipyray._pools.placing import Placement, PoolRequest
from ipyray.backends.core.arguments import checked_keywords, hint
from ipyray.backends.core.errors import IpyrayError


class _Pools:
    """What a pool and a manager have in common."""

    def _labelled(self) -> "dict[ResourcePool, str]":
        """Each pool once, with its name on the map."""
        raise NotImplementedError

    def _create(self, device_name: object, timeout: object, quiet: bool) -> None:
        device, seconds = checks.device(device_name), checks.timeout(timeout)
        placing.require_ray()
        missing = {
            pool: name for pool, name in self._labelled().items() if not pool._groups_exist()
        }
        for pool in self._labelled():
            # "GPU" is the default, which a with block passes too.
            if pool not in missing and device not in ("GPU", pool._placement.device):
                raise IpyrayError(f"{pool!r} holds GPUs. To change that, call destroy() first.")
        pool_requests = [
            PoolRequest(name, pool._sizes, {device: 1, "CPU": pool._sharers})
            for pool, name in missing.items()
        ]
        for pool, pool_request in zip(missing, pool_requests, strict=True):
            pool._placement = (
                pool_request.placement
            )  # first, so that destroy() finds what an error leaves
        placing.place(pool_requests, device, seconds, quiet=quiet)

    def _destroy(self) -> None:
        if groups := self._groups():
            maps.deselect(groups)
        placing.remove([pool._placement for pool in self._labelled()])

    def _groups(self) -> dict[str, list[str]]:
        """The id of each placement group, with the roles of its pool."""
        return {
            group.id.hex(): list(pool._roles) for pool in self._labelled() for group in pool.pgs
        }

    @property
    def selection(self) -> dict[str, Any]:
        """What is selected on the displayed map, as in `BundleMap.selection`. It can be set.

        It is empty if nothing is selected, and after the selected pool is destroyed.
        """
        view, groups = maps.existing(self), self._groups()
        if view is None or not groups.keys() & set(view._only):
            return {}
        # A click that was made while a cell ran may arrive after that cell destroyed the pool.
        group = view.selection.get("placement_group_id")
        return {} if group in view._only and group not in groups else dict(view.selection)

    @selection.setter
    def selection(self, ids: dict[str, Any]) -> None:
        ids = checks.selection(ids)
        if groups := self._groups():
            maps.showing(self, groups).selection = ids
        elif ids:
            raise IpyrayError(f"{self!r} has no map to select on. Create it first.")

    def __enter__(self) -> Self:
        self._create("GPU", None, quiet=False)
        return self

    def __exit__(self, *_: object) -> None:
        self._destroy()

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        if not (groups := self._groups()):
            return {"text/plain": repr(self)}, {}
        view = maps.showing(self, groups)
        view._await_groups()
        data, metadata = view._repr_mimebundle_(**kwargs)
        return data | {"text/plain": repr(self)}, metadata


class ResourcePool(_Pools):
    """Devices reserved on one or more nodes, with a rank for each. It displays as its bundle map.

    Args:
        process_on_nodes: The devices on each node. `[4, 4]` is two STRICT_PACK groups of four
            bundles, each with one device.
        max_colocate_count: How many actors share each device. A bundle has a CPU for each.
        name: Its name on the map.

    Example:
        with ipyray.ResourcePool([4, 4], name="actor") as pool:
            workers = [Worker.options(**pool.options(r)).remote() for r in range(pool.world_size)]
    """

    __module__ = "ipyray"

    @checked_keywords
    def __init__(
        self, process_on_nodes: Sequence[int], max_colocate_count: int = 1, name: str | None = None
    ) -> None:
        self._sizes = checks.sizes(process_on_nodes)
        self._colocated = checks.colocate_count(max_colocate_count)
        self._name = checks.name(name)
        self._placement = Placement()
        self._roles: list[str] = []
        """The roles that managers have given it."""

    @property
    def process_on_nodes(self) -> list[int]:
        """As given. Once placed, the groups may be in another order: see `pgs`."""
        return list(self._sizes)

    @property
    def max_colocate_count(self) -> int:
        """How many actors share each device."""
        return self._colocated

    @property
    def name(self) -> str | None:
        """The name that it was given, or None."""
        return self._name

    @property
    def world_size(self) -> int:
        """The number of devices, which is the number of ranks."""
        return sum(self._sizes)

    @property
    def num_nodes(self) -> int:
        """The number of groups. Ray may put several on one node that has room."""
        return len(self._sizes)

    @property
    def pgs(self) -> list[Any]:
        """Ray's placement groups in rank order: by node address. Empty unless created."""
        return [slot.group for slot in self._placement.slots if slot.bundle == 0]

    @property
    def node_ips(self) -> list[str]:
        """Each address once, in rank order."""
        return list(dict.fromkeys(slot.ip for slot in self._placement.slots))

    @property
    def bundle_infos(self) -> list[tuple[str, str]]:
        """For each rank, its node's id and its device."""
        return [(slot.node_id, slot.device) for slot in self._placement.slots]

    @property
    def visible_devices(self) -> list[int | str]:
        """For each rank, the device that `ray.get_gpu_ids()` gives there. A UUID stays a string."""
        return [int(device) if device.isdecimal() else device for _, device in self.bundle_infos]

    @checked_keywords
    def create(
        self, device_name: str = "GPU", timeout: float | None = None, *, quiet: bool = False
    ) -> Self:
        """Reserve the devices, unless that is done. If it fails, nothing stays reserved.

        Args:
            device_name: "GPU" or "cuda"; "NPU" or "npu".
            timeout: Seconds to wait. By default there is no limit.
            quiet: Print no progress.
        """
        self._create(device_name, timeout, quiet)
        return self

    def destroy(self) -> None:
        """Give the devices back, which ends the actors on them. It may be created again."""
        self._destroy()

    @checked_keywords
    def options(self, rank: int, role: str | None = None) -> dict[str, Any]:
        """For `Actor.options(**…)`: the rank's bundle, a share of its device, a CPU, and RANK.

        Args:
            rank: From 0 to `world_size - 1`.
            role: The actor's role, for the map and for `actors.role`. If a manager gave this pool
                exactly one role, that is the default. Otherwise the actor's class name is shown.
        """
        rank, role = checks.rank(rank, self.world_size), checks.name(role, "role")
        if role is None and len(self._roles) == 1:
            role = self._roles[0]
        if not self._placement.slots:
            raise IpyrayError("This pool is not created. Call create(), or use it in a with block.")
        from ray.util.scheduling_strategies import PlacementGroupSchedulingStrategy

        slot, device = self._placement.slots[rank], self._placement.device
        # Rounded down to Ray's precision, or the last of the sharers might not fit.
        share = math.floor(10_000 / self._sharers) / 10_000
        variables = {"RANK": str(rank)} | ({"IPYRAY_ROLE": role} if role else {})
        return {
            "scheduling_strategy": PlacementGroupSchedulingStrategy(slot.group, slot.bundle),
            "num_cpus": 1,
            **placing.device_options(device, share),
            "runtime_env": {"env_vars": variables},
        }

    @property
    def _sharers(self) -> int:
        return max(self._colocated, 1)

    def _labelled(self) -> "dict[ResourcePool, str]":
        return {self: self._name or "pool"}

    def _groups_exist(self) -> bool:
        """Whether its groups exist. They go by themselves with their job."""
        existing = [placing.exists(group) for group in self.pgs]
        if any(existing) and not all(existing):
            raise IpyrayError(
                f"Some groups of {self!r} were removed. Call destroy(), which ends the actors in "
                "the others, and then create()."
            )
        if not any(existing):
            self._destroy()
        return any(existing)

    def __repr__(self) -> str:
        name = f" {self._name!r}" if self._name else ""
        shared = f" × {self._sharers}" if self._sharers > 1 else ""
        state = "created" if self._placement.slots else "not created"
        return f"<ResourcePool{name}: {self.process_on_nodes}{shared}, {state}>"


class ResourcePoolManager(_Pools):
    """The pools of several roles, made and removed together. It displays as their bundle map.

    Args:
        pool_mapping: A pool for each role. Roles may share one.

    Example:
        pool = ipyray.ResourcePool([8], max_colocate_count=2)
        with ipyray.ResourcePoolManager({"train": pool, "rollout": pool}) as manager:
            manager.get_pool("rollout").options(0, role="rollout")
    """

    __module__ = "ipyray"

    @checked_keywords
    def __init__(self, pool_mapping: Mapping[str, ResourcePool]) -> None:
        self._pools = checks.mapping(pool_mapping, ResourcePool)
        for role, pool in self._pools.items():
            if role not in pool._roles:
                pool._roles = [*pool._roles, role]

    @checked_keywords
    def get_pool(self, group_name: str) -> ResourcePool:
        """The pool of a role."""
        if not isinstance(group_name, str) or group_name not in self._pools:
            advice = hint(group_name, self._pools)
            raise checks.UnknownRoleError(f"There is no role {group_name!r}. {advice}")
        return self._pools[group_name]

    @checked_keywords
    def create_all(
        self, device_name: str = "GPU", timeout: float | None = None, *, quiet: bool = False
    ) -> Self:
        """As `ResourcePool.create`, for all pools at once. If one fails, all are taken back."""
        self._create(device_name, timeout, quiet)
        return self

    def destroy_all(self) -> None:
        """Destroy each pool, once."""
        self._destroy()

    def _labelled(self) -> dict[ResourcePool, str]:
        roles: dict[ResourcePool, list[str]] = {}
        for role, pool in self._pools.items():
            roles.setdefault(pool, []).append(role)
        return {pool: pool.name or "+".join(names) for pool, names in roles.items()}

    def __repr__(self) -> str:
        made = sum(bool(pool.pgs) for pool in self._labelled())
        state = {0: "not created", len(self._labelled()): "created"}.get(made, "partly created")
        return f"<ResourcePoolManager: {', '.join(self._pools)}; {state}>"
