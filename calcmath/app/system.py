"""What the server asks of the operating system."""

import asyncio
import errno
import signal
import socket
import sys

from tornado.netutil import bind_sockets

from calcmath.refusal import Refusal


def listen(address: str, port: int) -> list[socket.socket]:
    try:
        return bind_sockets(port, address)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(
                f"Port {port} is busy. Is calcmath already running? "
                "If not, choose another port with --port."
            ) from error
        raise Refusal(f"Cannot listen on {address} port {port}: {error.strerror}.") from error


def interruption() -> asyncio.Event:
    """Set by Ctrl-C, or by the system's request to stop."""
    stopping, loop = asyncio.Event(), asyncio.get_running_loop()
    for kind in (signal.SIGINT, signal.SIGTERM):
        signal.signal(kind, lambda *_: loop.call_soon_threadsafe(stopping.set))
    return stopping


def allow_many_open_files() -> None:
    """macOS starts a program with 256, which thirty kernels would use up."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 4096 if hard == resource.RLIM_INFINITY else min(4096, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
