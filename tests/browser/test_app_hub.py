"""A real JupyterHub with the shipped settings, a teacher and a pupil."""

import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from nbformat.v4 import new_markdown_cell
from playwright.sync_api import expect

from tests.browser.browsing import run_all_cells, visit
from tests.servers import Program, free_port, wait_until, write_notebook

SHIPPED_SETTINGS = Path(__file__).parents[2] / "deploy" / "jupyterhub_config.py"
PASSWORD = "only for this test"

pytestmark = pytest.mark.skipif(os.name == "nt", reason="JupyterHub does not run on Windows.")


class Hub(Program):
    """Under /school/, with every user's server run by this account in a home of its own."""

    def command(self):
        self.env["CALCMATH_SCHOOL_LESSONS"] = str(self.folder / "published")
        self.env["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        settings = self.folder / "jupyterhub_config.py"
        settings.write_text(
            SHIPPED_SETTINGS.read_text(encoding="utf-8")
            + f"""
c.JupyterHub.bind_url = "{self.url}school/"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{free_port()}/"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{free_port()}"
c.JupyterHub.authenticator_class = "dummy"
c.DummyAuthenticator.password = "{PASSWORD}"
c.Authenticator.allowed_users = {{"teacher", "pupil"}}
c.JupyterHub.load_groups = {{"teachers": {{"users": ["teacher"]}}}}
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {str(self.folder / "{username}")!r}
c.Spawner.notebook_dir = "~"
c.Spawner.args += [
    "--allow-root",
    "--LabApp.expose_app_in_browser=True",
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]
""",
            encoding="utf-8",
        )
        return [sys.executable, "-m", "jupyterhub", "--config", str(settings)]


def sign_in(page, hub, name):
    wait_until(lambda: page.request.get(f"{hub.url}school/hub/health").ok)
    page.goto(f"{hub.url}school/")
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_label("Password").press("Enter", no_wait_after=True)
    return page


def learners_in(home):
    [file] = home.rglob("home.sqlite")
    with closing(sqlite3.connect(file)) as database:
        return [learner for (learner,) in database.execute("SELECT id FROM learners")]


def test_a_teacher_publishes_from_the_hubs_lab_and_a_pupil_plays_as_themself(new_page, tmp_path):
    own = tmp_path / "teacher" / "lessons"
    own.mkdir(parents=True)
    write_notebook(own / "Été.ipynb", new_markdown_cell("# Summer sums"), "6 * 7")
    write_notebook(own.parent / "Publish.ipynb", "!calcmath hub publish ~/lessons")
    with Hub(tmp_path) as hub:
        teacher, pupil = sign_in(new_page(), hub, "teacher"), sign_in(new_page(), hub, "pupil")

        pupil.get_by_role("main").get_by_role("link", name="Play", exact=True).click()
        pupil.click("[data-park=W1]")
        expect(pupil.locator(".cm-table")).to_have_attribute("data-moves", "1")
        assert pupil.url == f"{hub.url}school/user/pupil/calcmath/play"

        expect(teacher.locator(".jp-LauncherCard", has_text="calcmath")).to_be_visible()
        teacher.locator(".jp-DirListing-item", has_text="Publish").dblclick()
        run_all_cells(teacher)
        expect(teacher.get_by_text("Published Été")).to_be_visible()

        visit(pupil, f"{hub.url}school/user/pupil/calcmath/lessons/Été")
        expect(pupil.get_by_role("heading", name="Summer sums")).to_be_visible()
        expect(pupil.get_by_text("42")).to_be_visible()
        assert learners_in(tmp_path / "pupil") == ["hub:pupil"]

        pupil.goto(f"{hub.url}school/user/teacher/calcmath/play")
        expect(pupil.get_by_text("403")).to_be_visible()
        visit(teacher, f"{hub.url}school/user/teacher/calcmath/play")
        expect(teacher.locator(".cm-table")).to_have_attribute("data-moves", "0")
        assert learners_in(tmp_path / "teacher") == ["hub:teacher"]
