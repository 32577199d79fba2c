"""Telling someone who has no terminal why the app did not start."""

import webbrowser
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from threading import Event, Thread

from jinja2 import Template

_WAIT_SECONDS = 120


def show_failure(cause: str, log: Path | None) -> None:
    """Served until it has been fetched, since a sandboxed browser cannot open a hidden file."""
    text = Path(__file__).with_name("failure.html").read_text(encoding="utf-8")
    page = Template(text, autoescape=True).render(cause=cause, log=log).encode(errors="replace")
    seen = Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.send_header("Content-Length", str(len(page)))
            self.end_headers()
            self.wfile.write(page)
            seen.set()

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        server.daemon_threads = True
        address = f"http://127.0.0.1:{server.server_address[1]}/"
        Thread(target=server.serve_forever, daemon=True).start()
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
        seen.wait(_WAIT_SECONDS)
        server.shutdown()
