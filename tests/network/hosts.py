"""A laptop and a tablet, as two new network namespaces with one link and no way out."""

import secrets
import shlex
import subprocess
import sys
from contextlib import ExitStack, contextmanager

LAPTOP, TABLET = "192.0.2.1", "192.0.2.2"
VPN, UNPLUGGED, SWITCHED_OFF = "198.51.100.1", "203.0.113.1", "203.0.113.129"

_ASK = """
import http.client, json, sys
address, port, path, headers = sys.argv[1:]
connection = http.client.HTTPConnection(address, int(port), timeout=60)
try:
    connection.request("GET", path, headers=json.loads(headers))
    print(connection.getresponse().status)
except ConnectionRefusedError:
    print("refused")
"""


class Host:
    def __init__(self, name):
        self.name = name
        self.prefix = ["ip", "netns", "exec", name]

    def ip(self, *commands):
        for command in commands:
            subprocess.run(["ip", "-netns", self.name, *command.split()], check=True)

    def python(self, code, *arguments):
        command = [*self.prefix, sys.executable, "-c", code, *map(str, arguments)]
        return subprocess.check_output(command, text=True).strip()

    def ask(self, address, port, path="/", headers="{}"):
        """The status of the reply, or "refused"."""
        return self.python(_ASK, address, port, path, headers)

    @contextmanager
    def running(self, setting_up):
        """A program that runs this code, and then holds whatever it has opened."""
        code = f"{setting_up}\nprint(flush=True)\nimport sys; sys.stdin.read()"
        command = [*self.prefix, sys.executable, "-c", code]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as program:
            assert program.stdout.readline()
            yield

    def holding_port(self, port):
        return self.running(f"import socket; held = socket.create_server(('127.0.0.1', {port}))")

    def wrap(self, program, folder):
        """A program that runs `program` on this host."""
        script = folder / f"on-{self.name}"
        script.write_text(f'#!/bin/sh\nexec {shlex.join([*self.prefix, program])} "$@"\n')
        script.chmod(0o755)
        return script


@contextmanager
def new_host(role):
    name = f"calcmath-{role}-{secrets.token_hex(4)}"
    subprocess.run(["ip", "netns", "add", name], check=True, capture_output=True)
    try:
        host = Host(name)
        host.ip("link set lo up")
        yield host
    finally:
        subprocess.run(["ip", "netns", "delete", name], check=True)


@contextmanager
def laptop_and_tablet():
    """The laptop's misleading adapters come first, and their names give nothing away."""
    with ExitStack() as stack:
        laptop, tablet = (stack.enter_context(new_host(role)) for role in ("laptop", "tablet"))
        laptop.ip(
            "link add name eth0 type veth peer name eth1",
            f"address add {UNPLUGGED}/25 dev eth0",
            f"address add {SWITCHED_OFF}/25 dev eth1",
            "link set eth0 up",
            "tuntap add dev office mode tun",
            f"address add {VPN}/32 dev office",
            "link set office up",
            f"link add name wlan0 type veth peer name wlan0 netns {tablet.name}",
        )
        stack.enter_context(_vpn_client(laptop, "office"))
        for host, address in ((laptop, LAPTOP), (tablet, TABLET)):
            host.ip(f"address add {address}/24 dev wlan0", "link set wlan0 up")
        yield laptop, tablet


def _vpn_client(host, tunnel):
    """A tunnel counts as connected only while a program holds it."""
    return host.running(f"""
import fcntl, struct
TUNSETIFF, PLAIN_TUN = 0x400454CA, 0x1001
device = open("/dev/net/tun", "r+b", buffering=0)
fcntl.ioctl(device, TUNSETIFF, struct.pack("16sH22x", b"{tunnel}", PLAIN_TUN))
""")
