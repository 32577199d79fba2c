"""Where pupils can find this computer. Nothing here sends a packet."""

import re
import socket
from ipaddress import ip_address

import ifaddr

EVERYWHERE = ("0.0.0.0", "::", "")
_NOT_THE_ROOM = re.compile(
    r"docker|^br-|^bridge|veth|virbr|virtualbox|vbox|vmnet|vmware|hyper-v|wsl|vpn|^u?tun|^tap|^wg"
    r"|tailscale|zerotier|bluetooth",
    re.IGNORECASE,
)


def room_addresses(host: str) -> list[str]:
    """The likeliest first. Empty if no other computer can reach `host`."""
    if host not in EVERYWHERE:
        return [] if is_loopback(host) else [host]
    return likeliest_first(
        [
            (adapter.nice_name, each.ip)
            for adapter in ifaddr.get_adapters()
            for each in adapter.ips
            if isinstance(each.ip, str)
        ]
    )


def likeliest_first(interfaces: list[tuple[str, str]]) -> list[str]:
    """From pairs of an interface's name and its address."""
    ranked = sorted(interfaces, key=lambda pair: bool(_NOT_THE_ROOM.search(pair[0])))
    addresses = (ip_address(address) for _, address in ranked)
    return [str(each) for each in addresses if not (each.is_loopback or each.is_link_local)]


def is_loopback(host: str) -> bool:
    return host == "localhost" or (_is_numeric(host) and ip_address(host).is_loopback)


def could_mean_here(host_name: str) -> bool:
    """A web site can point a name of its own at this computer, but not a bare address."""
    own = socket.gethostname().lower()
    names = ("localhost", own, own.split(".")[0], f"{own.split('.')[0]}.local")
    return host_name in names or _is_numeric(host_name.strip("[]"))


def _is_numeric(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True
