"""The network between a browser and a server on loopback, which a test can break."""

import contextlib
import socket
import threading


class Relay:
    def __init__(self, server):
        self._port = server.port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = []
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        # Set either to False, and what travels that way vanishes without a sign.
        self.carries_requests = self.carries_replies = True
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        """End every connection. New ones may be made."""
        while self._sockets:
            with self._sockets.pop() as connection, contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def mend(self):
        """What lost bytes cannot carry on, so those connections end."""
        self.cut()
        self.carries_requests = self.carries_replies = True

    def close(self):
        self._listener.close()
        self.cut()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                server = socket.create_connection(("127.0.0.1", self._port))
                self._sockets += [browser, server]
                for way in [(browser, server, "requests"), (server, browser, "replies")]:
                    threading.Thread(target=self._carry, args=way, daemon=True).start()

    def _carry(self, source, target, what):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                if getattr(self, f"carries_{what}"):
                    target.sendall(data)
            if getattr(self, f"carries_{what}"):
                target.shutdown(socket.SHUT_WR)
