"""Where pupils connect. It is open only while a class is being taught."""

import socket
import ssl
from collections.abc import Callable
from pathlib import Path

from calcmath.app import system
from calcmath.app.classroom import addresses
from calcmath.app.connections import LimitedServer
from calcmath.refusal import Refusal

OWN_HOST = "127.0.0.1"


class Door:
    """`host` is where to listen, and `address` is what pupils type, if the teacher has said."""

    def __init__(
        self, host: str, address: str, certificate: Path | None = None, key: Path | None = None
    ) -> None:
        self.host, self.address = host, address
        self.tls = _tls(certificate, key) if certificate or key else None
        self._http: LimitedServer | None = None
        self._port = 0

    @property
    def is_the_teacher_s_own(self) -> bool:
        """Whether pupils come in by the listener that is always there, as behind a proxy."""
        return self.host in (OWN_HOST, "localhost")

    def open(
        self,
        own: list[socket.socket],
        serve: Callable[[ssl.SSLContext | None], LimitedServer],
        or_any_port: bool,
    ) -> None:
        if self._http:
            return
        self._port = own[0].getsockname()[1]
        if listeners := system.listen_beside(own, self.host, self._port, or_any_port):
            self._port = listeners[0].getsockname()[1]
            self._http = serve(self.tls)
            self._http.add_sockets(listeners)

    def shut(self) -> None:
        if self._http:
            self._http.cut_off()
        self._http = None

    def answers_to(self, host_name: str) -> bool:
        named = (self.address.lower(), self.host)
        return host_name in named or addresses.could_mean_here(host_name)

    def urls(self) -> list[str]:
        hosts = [self.address] if self.address else addresses.room_addresses(self.host)
        return [url_at(host, self._port, is_secure=bool(self.tls)) for host in hosts]


def url_at(host: str, port: int, *, is_secure: bool) -> str:
    scheme, usual = ("https", 443) if is_secure else ("http", 80)
    return f"{scheme}://{f'[{host}]' if ':' in host else host}{f':{port}' * (port != usual)}/"


def _tls(certificate: Path | None, key: Path | None) -> ssl.SSLContext:
    if certificate is None:
        raise Refusal("--key needs --certificate as well.")
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(certificate, key)
    except OSError as error:
        raise Refusal(
            f"{certificate} cannot be used. It must be a PEM certificate, with its private "
            "key in the same file or in the one named by --key."
        ) from error
    return context
