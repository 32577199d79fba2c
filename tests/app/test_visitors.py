import json
import re
from html import unescape
from urllib.parse import urlencode

import pytest
import websocket

from tests.pupils import Pupil, Tab

TELL_VISIT = """
import json
from calcmath.views.host import current_host
visit = current_host()
print(json.dumps({**vars(visit), "database": visit.learner.database.path}, default=str))
"""


def learner_of(pupil):
    with pupil.open("lessons/counter") as tab:
        return tab.shown["learner"]


def test_a_browser_stays_one_learner_and_another_browser_is_another(school, pupil):
    assert learner_of(pupil) == learner_of(pupil) != learner_of(Pupil(school.url))


def test_the_cookie_is_long_lived_and_hidden_from_scripts(pupil):
    cookie = pupil.get().headers["Set-Cookie"]
    assert all(part in cookie for part in ("HttpOnly", "SameSite=Lax", "expires="))


@pytest.mark.parametrize("value", ["notebook", "hub:ada", "a" * 33, "A" * 32])
def test_a_cookie_of_the_wrong_form_is_replaced(pupil, value):
    reply = pupil.get(headers={"Cookie": f"calcmath-learner={value}"})
    assert re.match("calcmath-learner=[0-9a-f]{32};", reply.headers["Set-Cookie"])
    assert value not in reply.headers["Set-Cookie"]


def test_the_first_cell_knows_its_visit_and_the_query_stays_text(school, pupil, lesson):
    query = {"deal": "7", "daily": "", "name": '"""\'); 1/0 # é \\'}
    route = lesson(TELL_VISIT)
    with pupil.open(f"{route}?{urlencode(query)}") as tab:
        visit = json.loads(unescape(re.sub("</?pre>", "", tab.html)))
    assert visit["query"] == query
    assert (visit["page"], visit["role"], visit["resumes_work"]) == (route, "independent", True)
    assert visit["database"] == str(school.home / "home.sqlite")
    assert visit["lessons_folder"] == str(school.lessons)
    assert visit["addresses"]["play"] == "/play"


def test_only_its_own_browser_can_rejoin_a_page(school, pupil):
    other = Pupil(school.url)
    other.get()
    with pupil.open("lessons/counter") as tab:
        details = {**tab.details, "learner": other.http.cookies["calcmath-learner"]}
        assert Tab(other, **details).greeting == {"type": "end", "reason": "reload"}
        assert tab.act("add")["count"] == 1


def test_only_its_own_browser_can_reach_a_kernel_through_voila(school, pupil, lesson):
    other = Pupil(school.url)
    other.get()
    with pupil.open(lesson("import ipywidgets; ipywidgets.IntSlider()")) as tab:
        kernel = f"api/kernels/{tab.greeting['id']}"
        assert (pupil.get(kernel).status_code, other.get(kernel).status_code) == (200, 404)
        with pytest.raises(websocket.WebSocketBadStatusException, match="404"):
            other.socket(f"{kernel}/channels")
        assert not other.http.delete(school.url + kernel).ok
        assert pupil.get(kernel).ok


@pytest.mark.parametrize("route", ["", "api/page", "voila/static/voila.js"])
def test_a_request_under_another_sites_name_is_refused(pupil, route):
    assert pupil.get(route, headers={"Host": "elsewhere.example"}).status_code == 403


def test_a_socket_from_another_origin_is_refused(pupil):
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        pupil.socket("api/page", origin="http://elsewhere.example")
