"""This machine's addresses on its networks, found by listing its interfaces."""

import ipaddress
import re
from contextlib import suppress
from urllib.parse import urlsplit

import ifaddr

from stolik.core import BadInput, msg

_VIRTUAL = re.compile(
    r"^(docker|br-|bridge\d{3}|lx[cd]br|podman|veth|virbr|vbox|vmnet|u?tun|tap|wg|zt|ipsec|ppp)"
    r"|virtual|vmware|hyper-v|wsl|vpn|tunnel|wireguard|tailscale|zerotier|hamachi",
    re.IGNORECASE,
)
"""Adapters for containers, virtual machines and VPNs, as Linux, macOS and Windows name them."""


def network_addresses() -> list[str]:
    """IPv4 addresses that a phone might reach, the likeliest first."""
    found: dict[str, tuple[bool, bool, bool]] = {}
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if isinstance(ip.ip, str):
                address = ipaddress.ip_address(ip.ip)
                # On Windows the adapter has its driver's name, and the address the connection's.
                virtual = any(_VIRTUAL.search(name) for name in (adapter.nice_name, ip.nice_name))
                if not address.is_loopback and not address.is_link_local:
                    found[ip.ip] = (virtual, not address.is_private, not ip.ip.startswith("192.168."))
    return sorted(found, key=found.__getitem__)


def is_authority(header: str) -> bool:
    """Whether a `Host` header is a name or an address, with or without a port, and so can go into a link."""
    parts = re.fullmatch(r"(?:[A-Za-z0-9._-]{1,253}|\[([0-9A-Fa-f:.]+)\])(?::[0-9]{1,5})?", header)
    try:
        return bool(parts and (parts[1] is None or ipaddress.IPv6Address(parts[1]).version))
    except ValueError:
        return False


def is_local(host: str) -> bool:
    """Whether only this machine can reach it by that name."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def origin_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def checked_origin(url: str, complaint: str = "error-public-url") -> str:
    """A public address as the host typed it."""
    with suppress(ValueError):
        parts = urlsplit(url)
        bare = parts.path in ("", "/") and not (parts.query or parts.fragment or parts.username)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and bare:
            return f"{parts.scheme}://{parts.netloc}"
    raise BadInput(msg(complaint, url=url))
