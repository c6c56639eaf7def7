"""What a ResourcePool and its watchers agree on: the names of its groups, and their order."""

import ipaddress
from typing import Any

GROUP_NAME = r"(?P<pool>.+)/(?P<index>\d{1,9})of(?P<size>\d{1,9})/ipyray-(?P<key>[0-9a-f]{8})"


def group_name(pool: str, index: int, size: int, key: str) -> str:
    return f"{pool}/{index + 1}of{size}/ipyray-{key}"


def group_order(ip: str, node_id: str, index: int) -> tuple[Any, ...]:
    """By address, so `.9` precedes `.10`. Nodes may share one, and groups may share a node."""
    try:
        address = ipaddress.ip_address(ip.strip("[]"))
    except ValueError:
        return 7, ip, node_id, index  # a host name, after IP versions 4 and 6
    return address.version, int(address), node_id, index
