"""Classes for tests and benchmarks: on disk, and behind a real `calcmath class serve`."""

import re
from html import unescape

from nbformat.v4 import new_markdown_cell

from calcmath.classes.lists.enrolling import enrol
from calcmath.classes.lists.rosters import read_roster
from calcmath.classes.pupils import pupils_of
from calcmath.classes.store import SchoolClass
from tests.pupils import SECONDS, Pupil
from tests.servers import Calcmath, wait_until, write_notebook


def class_of(*names, name="7B"):
    school_class = SchoolClass.named(name, create=True)
    if names:
        enrol(school_class, read_roster("\n".join(names).encode()))
    return school_class


def labels(school_class):
    return [pupil.label for pupil in pupils_of(school_class)]


def pupil_called(school_class, label):
    return next(pupil for pupil in pupils_of(school_class) if pupil.label == label)


class Browser(Pupil):
    def post(self, route, files=None, headers=None, **fields):
        """Send one of the app's forms."""
        if "_xsrf" not in self.http.cookies:
            self.get("join")
        fields["_xsrf"] = self.http.cookies.get("_xsrf", "")
        return self.http.post(
            self.url + route, data=fields, files=files, headers=headers, timeout=SECONDS
        )

    def join(self, code, pupil):
        reply = self.post("join", code=code, pupil=pupil.id, passcode=pupil.passcode, sure="yes")
        assert reply.ok, text_of(reply)
        return self


def text_of(reply):
    body = re.sub(r"<(style|script).*?</\1>", "", reply.text, flags=re.DOTALL)
    return " ".join(unescape(re.sub(r"<.*?>", " ", body)).split())


class OwnServer(Calcmath):
    """Plain `calcmath`, with the records in `home`. A class that it starts stays on loopback."""

    def __init__(self, folder, home, *arguments, warm=1, host="127.0.0.1"):
        options = ["--host", host, *(["--warm", warm] if warm else [])]
        super().__init__(folder, *arguments, *options, env={"CALCMATH_HOME": str(home)})
        self.home = home

    def start(self):
        earlier = len(self._links()) if self.process else 0
        super().start()
        self.link = wait_until(lambda: self._links()[earlier:], what="the teacher's link")[0]
        return self

    def teacher(self):
        browser = Browser(self.url)
        browser.get(self.link.removeprefix(self.url))
        return browser

    def _links(self):
        return re.findall(r"(http\S+key=\S+)\n", self.log())


class ClassServer(OwnServer):
    def __init__(self, folder, home, *arguments, **options):
        super().__init__(folder, home, "class", "serve", *arguments, **options)


def write_lesson(folder, name="hops"):
    """Two questions, with words in it that no pupil may be sent too soon."""
    folder.mkdir(exist_ok=True)
    write_notebook(
        folder / f"{name}.ipynb",
        new_markdown_cell("# Hops"),
        new_markdown_cell("## Notes\nNOTE-FOR-THE-TEACHER", metadata={"tags": ["teacher"]}),
        "from calcmath.lesson import ask_number\n"
        'ask_number("first", "12 + 3 on the clock?", answer=987654, solution="WORKED-SOLUTION",'
        ' hints=["UNOPENED-HINT"], mistakes={15: "Take away a lap."})',
        'ask_number("second", "LATER-QUESTION", answer=3)',
    )
    return folder
