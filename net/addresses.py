"""Addresses as people type them, and those of this computer."""

import os
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Interface, IPv6Address, ip_address
from urllib.parse import urlsplit

lazy import ifaddr  # Slow to import, and every command imports this module for its defaults.

from net.failures import Cause, NetworkError
from net.text import plain

DEFAULT_PORT = 24817
LOOPBACK = "127.0.0.1"


def confined() -> bool:
    """Whether to stay off the network: no discovery, and only loopback to listen on or to dial."""
    return os.environ.get("CITADEL_NETWORK") == "loopback"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


@dataclass(frozen=True)
class Address:
    host: str
    port: int = DEFAULT_PORT

    @staticmethod
    def parse(typed: str) -> Address:
        """A name, an IPv4 address or an IPv6 address, with or without a port."""
        text = plain(typed)
        with suppress(ValueError):
            return Address(str(IPv6Address(text)))
        with suppress(ValueError):
            parts = urlsplit(f"//{text}")
            if parts.hostname and parts.netloc == text and parts.port != 0 and not set(text) & set("@ "):
                parts.hostname.encode("idna")
                return Address(parts.hostname, parts.port or DEFAULT_PORT)
        raise NetworkError(Cause.BAD_ADDRESS, repr(text[:80]))

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def _own_ips() -> list[ifaddr.IP]:
    return [*adapter.ips for adapter in ifaddr.get_adapters()]


def own_networks() -> list[IPv4Interface]:
    ips = _own_ips()
    # Windows gives 255 for a prefix that it does not know.
    return [IPv4Interface((ip.ip, ip.network_prefix)) for ip in ips if ip.is_IPv4 and ip.network_prefix <= 32]


def own_hosts() -> list[str]:
    """What a guest could type to reach this computer, the likeliest first."""
    ips = _own_ips()
    found = {ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0]) for ip in ips}
    # An IPv6 link-local address is of no use without the name of the guest's own interface.
    usable = [ip for ip in found if not ip.is_loopback and not (ip.version == 6 and ip.is_link_local)]
    return [str(ip) for ip in sorted(usable, key=lambda ip: (ip.version, ip.is_link_local, int(ip)))] or [
        LOOPBACK
    ]
