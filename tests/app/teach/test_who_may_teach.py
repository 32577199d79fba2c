"""Nobody but the teacher, in the browser that the app opened, reaches anything under /teach."""

import re
from types import SimpleNamespace

import pytest
import websocket

from calcmath.app.teach.base import TeachHandler
from calcmath.app.teach.routes import ROUTES
from calcmath.app.visitors import is_on_this_computer
from tests.school_classes import Browser, OwnServer, class_of, pupil_called, text_of


def example_of(pattern):
    first_choice = re.sub(r"\((\w+)\|[\w|]*\)", r"\1", pattern)
    return re.sub(r"\(.*?\)", "x", first_choice).replace("\\", "").removesuffix("/?")


GUARDED = [
    example_of(pattern) for pattern, handler, *_ in ROUTES if issubclass(handler, TeachHandler)
]


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    folder = tmp_path_factory.mktemp("teach")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CALCMATH_HOME", str(folder / "home"))
        school_class = class_of("Ada")
    with school_class, OwnServer(folder, folder / "home") as server:
        teacher = server.teacher()
        teacher.post("teach/start", name="7B")
        ada = pupil_called(school_class, "Ada")
        pupil = Browser(server.url).join(school_class.settings.code, ada)
        yield SimpleNamespace(server=server, teacher=teacher, pupil=pupil)


def assert_refused_everywhere(room, browser, **headers):
    for route in GUARDED:
        got = browser.get(f"{route}?name=7B", headers=headers, allow_redirects=False)
        posted = browser.post(route, headers=headers, name="7B", new="Mine")
        assert (got.status_code, posted.status_code) == (403, 403), route
        assert "7B" not in text_of(got) + text_of(posted)
    page = text_of(room.teacher.get("teach"))
    assert "running now" in page and "Mine" not in page


def test_only_the_way_in_lacks_the_guard():
    unguarded = [pattern for pattern, to, *_ in ROUTES if not issubclass(to, TeachHandler)]
    assert unguarded == ["teach/open", "(teacher|projector)"]


def test_a_pupil_or_a_stranger_on_loopback_is_refused_and_told_what_to_do(room):
    for browser in (room.pupil, Browser(room.server.url)):
        browser.http.cookies.set("calcmath-teacher", "guess")
        assert_refused_everywhere(room, browser)
        for route in ("teach", "teach/open", "teach/open?key=é"):
            assert "start calcmath again" in text_of(browser.get(route))


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_another_site_in_the_teacher_s_browser_is_refused_even_with_the_form_s_token(room, headers):
    assert_refused_everywhere(room, room.teacher, **headers)


@pytest.mark.parametrize("name", ["rebound.example", "192.0.2.1"])
def test_the_key_is_not_enough_under_another_name(room, name):
    cookie = "; ".join(map("=".join, room.teacher.http.cookies.items()))
    assert room.teacher.get("teach", headers={"Cookie": cookie}).ok
    assert_refused_everywhere(room, room.teacher, Host=name, Cookie=cookie)


def test_another_computer_cannot_pass_for_this_one_by_its_name():
    assert not is_on_this_computer(SimpleNamespace(remote_ip="192.0.2.9", host_name="127.0.0.1"))


def test_a_form_needs_its_token(room):
    for route in ("teach/stop", "teach/quit", "teach/restore"):
        reply = room.teacher.http.post(room.server.url + route, {"name": "7B"}, files={"file": b""})
        assert reply.status_code == 403


def test_no_page_can_frame_it_or_open_a_socket_as_the_teacher(room):
    assert room.teacher.get("teach").headers["Content-Security-Policy"] == "frame-ancestors 'none'"
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        room.teacher.socket("api/page?route=teacher", origin="http://127.0.0.1:1")


def test_home_links_the_teacher_to_it_and_no_pupil(room):
    with room.teacher.open("") as teachers, room.pupil.open("") as pupils:
        assert (teachers.shown["teach"], teachers.shown["quit"]) == ("/teach", "/teach/quit")
        assert pupils.shown["teach"] is pupils.shown["quit"] is None


def test_only_the_teacher_gets_a_preview(room):
    assert 'data-learner="preview"' in room.teacher.get("play?preview=1").text
    assert 'data-learner="preview"' not in room.pupil.get("play?preview=1").text
    assert Browser(room.server.url).get("play?preview=1").url.endswith("/join")
