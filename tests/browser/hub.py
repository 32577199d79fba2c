"""A real JupyterHub on loopback, with the shipped settings, a teacher and a pupil."""

import os
import sys
from pathlib import Path

from tests.servers import Program, free_port, wait_until

SHIPPED_SETTINGS = Path(__file__).parents[2] / "deploy" / "jupyterhub_config.py"
PASSWORD = "only for this test"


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
c.JupyterHub.tornado_settings = {{"slow_spawn_timeout": 0}}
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
    page.wait_for_url(lambda url: "/login" not in url, wait_until="commit")
    page.goto("about:blank")


def enter(page, hub, name):
    """The pure-Python proxy does not stream the hub's progress bar, which would lead a user on."""
    wait_until(lambda: f"Route added /school/user/{name}" in hub.log(), 120)
    page.goto(f"{hub.url}school/user/{name}/")
