"""The server for a room: only pupils who have joined, and the teacher, get a page."""

import ssl
import threading
import webbrowser
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any
from unicodedata import normalize

from tornado.httputil import HTTPServerRequest
from tornado.web import HTTPError, RequestHandler
from traitlets import Unicode

from calcmath.app.classroom import addresses, joining, teaching, templates
from calcmath.app.classroom.announcer import TEACHER, TEACHERS_PAGES, Announcer, Member, orders_of
from calcmath.app.classroom.guesses import Guesses
from calcmath.app.classroom.onlookers import ClassSocket
from calcmath.app.classroom.teacher_key import TeacherKey
from calcmath.app.classroom.terms import Terms
from calcmath.app.open_page import OpenPage
from calcmath.app.pages import Page, as_quiz
from calcmath.app.server import Server
from calcmath.app.visitors import Visitor
from calcmath.classes.menu import closed_lessons
from calcmath.classes.pupils import find_pupil, session_digest, sessions_of
from calcmath.classes.store import SchoolClass
from calcmath.learn.folders import NOTEBOOKS
from calcmath.records.database import StorageError
from calcmath.records.learner import Learner
from calcmath.records.tasks import task_on_page
from calcmath.refusal import Refusal
from calcmath.views.room import News

PAGES_PER_PUPIL = 3
_ADDRESS_BEATS = 5  # The teacher may join the room's network after starting.
_CLOCK_BEATS = 60  # Sessions end, and "No answer for 5 minutes" becomes 6.


class ClassServer(Server):
    address = Unicode()  # as pupils type it, if the teacher has said
    creates_records = False

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.school_class: SchoolClass | None = None
        self.teacher_key = TeacherKey(self.ip)
        self.guesses = Guesses()
        self.announcer = Announcer(self.open_pages)
        self._terms = Terms()
        self._beats = 0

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
        self._end_pages()
        if self.school_class:
            self.school_class.close()
        self.school_class = school_class
        self.class_changed()

    def _end_pages(self) -> None:
        for page in list(self.open_pages.values()):
            page.end()

    # Whoever changes the class stores the change, and then one of these is called.

    def class_changed(self) -> None:
        if self.school_class:
            self.announcer.announce(self.school_class)
            # After the orders, so that a page that is sent elsewhere does not reload instead.
            with suppress(StorageError):
                self._terms.enforce(self.school_class.database, self.open_pages.values())

    def page_changed(self, page: OpenPage) -> None:
        if page.has_ended:
            self.announcer.inform_teacher()
        elif page.visitor.is_teacher:
            self.class_changed()
        elif self.school_class:  # A pupil changes nobody's terms.
            with suppress(StorageError):
                self._terms.note(self.school_class.database, page)
            self.announcer.announce(self.school_class)

    def tend(self) -> None:
        """What changes with nobody to say so: a deleted file, the network and the time."""
        super().tend()
        for onlooker in self.announcer.onlookers:
            onlooker.tell({"type": "beat"})
        if self.school_class and self.school_class.database.is_missing:
            self._end_pages()
        if self._beats % _ADDRESS_BEATS == 0:
            self.announcer.set_addresses(self.own_url, self.room_urls())
        if self._beats % _CLOCK_BEATS == 0:
            self.class_changed()
        self._beats += 1

    def news_for(self, visitor: Visitor) -> News | None:
        return self.announcer.news if visitor.is_teacher else News()

    # Who may see what

    def admits(self, request: HTTPServerRequest) -> bool:
        name = request.host_name
        return name == self.address.lower() or name == self.ip or addresses.could_mean_here(name)

    def identify(self, handler: RequestHandler) -> Visitor | None:
        if self.school_class is None or self.school_class.database.is_missing:
            return None
        file = self.school_class.database.path
        if self.teacher_key.is_held_by(handler):
            return Member(TEACHER, file, "teacher")
        session = session_digest(handler.get_cookie(joining.SESSION_COOKIE) or "")
        pupil_id = sessions_of(self.school_class).get(session)
        return Member(pupil_id, file, "pupil", session=session) if pupil_id else None

    def turn_away(self, handler: RequestHandler) -> None:
        if self.teacher_key.is_held_by(handler):
            handler.redirect(f"{self.base_url}teacher/classes")
        elif handler.request.path.removeprefix(self.base_url) in TEACHERS_PAGES:
            handler.redirect(f"{self.base_url}teacher/open")
        elif handler.request.method == "GET":
            handler.redirect(f"{self.base_url}join")
        else:
            raise HTTPError(403)

    def find_notebook(self, route: str, visitor: Visitor) -> Path | None:
        file = super().find_notebook(route, visitor)
        if file is None or visitor.is_teacher:
            return file
        is_hidden = file.name.startswith("_") or (
            file.parent == NOTEBOOKS and file.stem in TEACHERS_PAGES
        )
        return None if is_hidden or normalize("NFC", route) in self.closed_to(visitor) else file

    def closed_to(self, visitor: Visitor) -> Collection[str]:
        if self.school_class is None or visitor.role != "pupil":
            return ()
        pupil = Learner(self.school_class.database, visitor.learner_id)
        return {f"lessons/{name}" for name in closed_lessons(pupil)}

    def as_sent_to(self, visitor: Visitor, page: Page) -> Page:
        if self.school_class and visitor.role == "pupil":
            pupil = Learner(self.school_class.database, visitor.learner_id)
            if task_on_page(pupil, normalize("NFC", page.route), {}):  # only ever a sealed quiz
                page = as_quiz(page)
        return super().as_sent_to(visitor, page)

    def page_names(self) -> list[str]:
        return [name for name in super().page_names() if name not in TEACHERS_PAGES]

    def page_additions(self, visitor: Visitor, route: str) -> str:
        assert self.school_class
        if visitor.is_teacher:
            return templates.additions(teacher=True, here=route in TEACHERS_PAGES)
        name = find_pupil(self.school_class, visitor.learner_id).label
        return templates.additions(
            name=name, orders=orders_of(self.school_class)(visitor.learner_id)
        )

    def pages_allowed(self, visitor: Visitor) -> int:
        return super().pages_allowed(visitor) if visitor.is_teacher else PAGES_PER_PUPIL

    def init_handlers(self) -> list[Any]:
        own = [(self.base_url + route, to) for route, to in (*joining.ROUTES, *teaching.ROUTES)]
        socket = (f"{self.base_url}api/page", ClassSocket, {"announcer": self.announcer})
        return [*own, socket, *super().init_handlers()]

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
        link, urls = f"{self.own_url}teacher/open?key={self.teacher_key.link}", self.room_urls()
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
