"""Where pupils can find this computer. Nothing here sends a packet."""

import re
import socket
from dataclasses import dataclass
from ipaddress import IPv4Network, ip_address
from operator import attrgetter

import psutil

EVERYWHERE = ("0.0.0.0", "::", "")
_VIRTUAL_NAME = re.compile(
    r"docker|^br-|^bridge|veth|virbr|virtualbox|vbox|vmnet|vmware|hyper-v|wsl|vpn|^u?tun|^tap|^wg"
    r"|tailscale|zerotier|^zt|bluetooth|wireguard|nordlynx|^ppp|^ipsec|\* ?\d+$",
    re.IGNORECASE,
)
# Windows calls many a virtual adapter "Ethernet 2", but its maker shows in its hardware address.
_VIRTUAL_MAKERS = (
    "00:05:9a:3c",  # Cisco AnyConnect
    "00:09:0f",  # FortiClient
    "02:50:41",  # GlobalProtect
    "00:ff",  # OpenVPN and other TAP drivers
    "0a:00:27",  # VirtualBox
    "00:50:56:c0",  # VMware
)
_FEWEST_IN_A_ROOM = 8
_SURELY_VIRTUAL = 2  # doubts


@dataclass(frozen=True)
class Adapter:
    name: str
    address: str
    netmask: str = "255.255.255.0"
    hardware: str = ""  # A tunnel has none.

    @property
    def doubts(self) -> int:
        """How many signs there are that it leads to a VPN or a virtual machine."""
        hardware = self.hardware.lower().replace("-", ":")
        if hardware.startswith(_VIRTUAL_MAKERS):
            return _SURELY_VIRTUAL
        signs = (
            bool(_VIRTUAL_NAME.search(self.name)),
            not hardware.strip("0:"),
            IPv4Network(f"0.0.0.0/{self.netmask}").num_addresses < _FEWEST_IN_A_ROOM,
        )
        return sum(signs)


def room_addresses(host: str) -> list[str]:
    """The likeliest first. Empty if no other computer can reach `host`."""
    if host not in EVERYWHERE:
        return [] if is_loopback(host) else [host]
    return likeliest_first(_connected_adapters())


def likeliest_first(adapters: list[Adapter]) -> list[str]:
    """A VPN's address is offered after the room's, and never in place of it."""
    usable = [each for each in adapters if _can_be_reached(each.address)]
    if all(each.doubts >= _SURELY_VIRTUAL for each in usable):
        return []
    return list(dict.fromkeys(each.address for each in sorted(usable, key=attrgetter("doubts"))))


def _can_be_reached(address: str) -> bool:
    return not (ip_address(address).is_loopback or ip_address(address).is_link_local)


def _connected_adapters() -> list[Adapter]:
    """One that is switched off or unplugged can keep its address."""
    try:
        states, addresses = psutil.net_if_stats(), psutil.net_if_addrs()
    except (OSError, RuntimeError):  # An adapter went while it was being read.
        return []
    adapters = []
    for name, own in addresses.items():
        hardware = next((each.address for each in own if each.family == psutil.AF_LINK), "")
        if name in states and states[name].isup:
            adapters += [
                Adapter(name, each.address, each.netmask or Adapter.netmask, hardware)
                for each in own
                if each.family == socket.AF_INET
            ]
    return adapters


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
