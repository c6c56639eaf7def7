"""The names and the order of a ResourcePool's groups. The pool and the collector both use them."""

import ipaddress
from typing import Any

GROUP_NAME = r"(?P<pool>.+)/(?P<index>\d{1,9})of(?P<size>\d{1,9})/ipyray-(?P<key>[0-9a-f]{8})"


def group_name(pool: str, index: int, size: int, key: str) -> str:
    return f"{pool}/{index + 1}of{size}/ipyray-{key}"


def group_order(ip: str, node_id: str, index: int) -> tuple[Any, ...]:
    """Sort by IP address, so `.9` precedes `.10`, then by node id, then by the group's index."""
    try:
        address = ipaddress.ip_address(ip.strip("[]"))
    except ValueError:
        return 7, ip, node_id, index  # host names sort after IP versions 4 and 6
    return address.version, int(address), node_id, index
