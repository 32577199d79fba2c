"""One hub user's server, and publishing lessons to the whole school."""

import socket
import sys
from pathlib import Path

import nbformat
from tornado import netutil
from tornado.httputil import HTTPServerRequest
from tornado.web import RequestHandler
from traitlets import Unicode

from calcmath.app.pages import BrokenPage, notebooks_in, pupils_notebook
from calcmath.app.server import Server
from calcmath.app.visitors import Visitor
from calcmath.records.database import home_database_path
from calcmath.refusal import Refusal

_PICTURES = {".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp"}


class HubServer(Server):
    """Listens on a socket that only its user can open, behind that user's Jupyter server."""

    user = Unicode()
    socket_path = Unicode()
    spare = 0

    def admits(self, request: HTTPServerRequest) -> bool:
        return True

    def identify(self, handler: RequestHandler) -> Visitor:
        # As in a class, there is nobody else to switch to.
        return Visitor(f"hub:{self.user}", home_database_path(), "pupil")

    def bind(self) -> list[socket.socket]:
        if sys.platform == "win32":
            raise Refusal("JupyterHub does not run on Windows.")
        return [netutil.bind_unix_socket(self.socket_path)]

    def announce(self) -> None:
        pass


def publish(source: Path, target: Path) -> list[str]:
    """Copy lessons and their pictures. Pupils can open these files, so notes and outputs stay."""
    if source.resolve() == target.resolve():
        raise Refusal("Publish from your own folder: the copies lose their teacher’s notes.")
    lessons = [file for file in notebooks_in(source).values() if not file.name.startswith("_")]
    if not lessons:
        raise Refusal(f"There are no lessons in {source}.")
    try:
        files = {file: nbformat.writes(pupils_notebook(file)).encode() for file in lessons}
    except BrokenPage as error:
        raise Refusal(f"Nothing was published. {error}") from error
    pictures = [file for file in source.rglob("*") if file.suffix.lower() in _PICTURES]
    for file, content in ({file: file.read_bytes() for file in pictures} | files).items():
        copy = target / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        # A pupil who opens the lesson at this moment gets the old one or the new one, whole.
        draft = copy.with_name(f".{copy.name}.draft")
        draft.write_bytes(content)
        draft.chmod(0o664)
        draft.replace(copy)
    return [file.stem for file in lessons]
