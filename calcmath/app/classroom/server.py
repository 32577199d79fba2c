"""The server for a room: only pupils who have joined, and the teacher, get a page."""

import secrets
import ssl
import threading
import webbrowser
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tornado.httputil import HTTPServerRequest
from tornado.ioloop import PeriodicCallback
from tornado.web import HTTPError, RequestHandler
from traitlets import Unicode

from calcmath.app import pages
from calcmath.app.classroom import addresses, joining, pausing, teaching, templates
from calcmath.app.classroom.guesses import Guesses
from calcmath.app.classroom.room import Room, is_teacher
from calcmath.app.open_page import OpenPage
from calcmath.app.server import Server
from calcmath.app.visitors import Visitor
from calcmath.classes.pupils import find_pupil, session_digest, sessions_of
from calcmath.classes.store import SchoolClass
from calcmath.learn.folders import NOTEBOOKS
from calcmath.refusal import Refusal

PAGES_PER_PUPIL = 3
TEACHER = "teacher"  # the page's route, and the teacher's id as a learner
_WATCH_MILLISECONDS = 250


@dataclass(frozen=True)
class Member(Visitor):
    session: str = ""  # so that a page ends with the session that opened it


class ClassServer(Server):
    address = Unicode()  # as pupils type it, if the teacher has said

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.school_class: SchoolClass | None = None
        self.secret = secrets.token_urlsafe(24)
        self.guesses = Guesses()
        self.room = Room(self)

    def use_certificate(self, certificate: Path | None, key: Path | None) -> None:
        if certificate is None:
            raise Refusal("--key needs --certificate as well.")
        self.ssl_options = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        try:
            self.ssl_options.load_cert_chain(certificate, key)
        except OSError as error:
            raise Refusal(
                f"{certificate} cannot be used. It must be a PEM certificate, with its private "
                "key in the same file or in the one named by --key."
            ) from error

    def switch_to(self, school_class: SchoolClass | None) -> None:
        for page in list(self.open_pages.values()):
            page.end()
        if self.school_class:
            self.school_class.close()
        self.school_class = school_class

    # Who may see what

    def admits(self, request: HTTPServerRequest) -> bool:
        name = request.host_name
        return name == self.address.lower() or name == self.ip or addresses.could_mean_here(name)

    def holds_secret(self, handler: RequestHandler) -> bool:
        return self.is_secret(handler.get_cookie(teaching.TEACHER_COOKIE) or "")

    def is_secret(self, text: str) -> bool:
        return secrets.compare_digest(text.encode(), self.secret.encode())

    def identify(self, handler: RequestHandler) -> Visitor | None:
        if self.school_class is None:
            return None
        file = self.school_class.database.path
        if self.holds_secret(handler):
            return Member(TEACHER, file, "teacher", self.room.file)
        session = session_digest(handler.get_cookie(joining.SESSION_COOKIE) or "")
        pupil_id = sessions_of(self.school_class).get(session)
        return Member(pupil_id, file, "pupil", session=session) if pupil_id else None

    def turn_away(self, handler: RequestHandler) -> None:
        if self.holds_secret(handler):
            handler.redirect(f"{self.base_url}teacher/classes")
        elif handler.request.path == self.base_url + TEACHER:
            handler.redirect(f"{self.base_url}teacher/open")
        elif handler.request.method == "GET":
            handler.redirect(f"{self.base_url}join")
        else:
            raise HTTPError(403)

    def find_notebook(self, route: str, visitor: Visitor) -> Path | None:
        file = super().find_notebook(route, visitor)
        if file is None or is_teacher(visitor):
            return file
        is_hidden = file.name.startswith("_") or file == NOTEBOOKS / f"{TEACHER}.ipynb"
        return None if is_hidden else file

    def page_names(self) -> list[str]:
        return [name for name in super().page_names() if name != TEACHER]

    def page_additions(self, visitor: Visitor, route: str) -> str:
        assert self.school_class
        if is_teacher(visitor):
            return templates.additions(teacher=True, here=route == TEACHER)
        name = find_pupil(self.school_class, visitor.learner_id).label
        return templates.additions(name=name, orders=self.room.orders(self.school_class.settings))

    def open_page(
        self, tab: str, page: pages.Page, visitor: Visitor, query: dict[str, str]
    ) -> OpenPage | None:
        everyone = list(self.open_pages.values())
        if is_teacher(visitor):
            # A full class must not shut its teacher out.
            limit, self.max_pages = self.max_pages, len(everyone) + 1
            try:
                return super().open_page(tab, page, visitor, query)
            finally:
                self.max_pages = limit
        own = [each for each in everyone if each.visitor.learner_id == visitor.learner_id]
        if len(own) >= PAGES_PER_PUPIL:
            min(own, key=lambda each: (bool(each.line), each.used_at)).end("resting")
        return super().open_page(tab, page, visitor, query)

    def init_handlers(self) -> list[Any]:
        own = [(self.base_url + route, to) for route, to in (*joining.ROUTES, *teaching.ROUTES)]
        return [*own, *map(pausing.made_to_pause, super().init_handlers())]

    # Where it is

    def url_at(self, host: str) -> str:
        scheme, usual = ("https", 443) if self.ssl_options else ("http", 80)
        port = "" if self.port == usual else f":{self.port}"
        return f"{scheme}://{f'[{host}]' if ':' in host else host}{port}{self.base_url}"

    def room_urls(self) -> list[str]:
        hosts = [self.address] if self.address else addresses.room_addresses(self.ip)
        return [self.url_at(host) for host in hosts]

    @property
    def own_url(self) -> str:
        """Loopback where it can be, so that the teacher's secret stays off the network."""
        if self.ssl_options and self.address:
            return self.url_at(self.address)
        return self.url_at("127.0.0.1" if self.ip in addresses.EVERYWHERE else self.ip)

    def announce(self) -> None:
        self.room.watch()
        PeriodicCallback(self.room.watch, _WATCH_MILLISECONDS).start()
        link, urls = f"{self.own_url}teacher/open?key={self.secret}", self.room_urls()
        lines = [f"Your page, which pupils must not see the link to:\n  {link}"]
        if self.school_class:
            settings = self.school_class.settings
            where = next(iter(urls), self.own_url)
            lines.append(f"{settings.name} joins at {where} with the code {settings.code}")
        if not urls:
            lines.append(
                "Only this computer can join: it is on no network, or --host keeps others out."
            )
        print(*lines, "Leave this window open. Press Ctrl-C to stop.", sep="\n", flush=True)
        if self.open_browser:
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
