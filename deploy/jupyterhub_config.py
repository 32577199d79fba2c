"""calcmath's part of a JupyterHub's settings. Add your own authenticator and spawner.

docs/school.md explains each line.
"""

import os

c = get_config()  # noqa: F821

# Teachers can write to this folder, and pupils can only read it.
lessons = os.environ.get("CALCMATH_SCHOOL_LESSONS", "/srv/calcmath/lessons")
c.Spawner.environment.update({"CALCMATH_SCHOOL_LESSONS": lessons})


def choose_first_page(spawner):
    """Members of the hub's group "teachers" start in JupyterLab, and pupils in the app."""
    teaches = any(group.name == "teachers" for group in spawner.user.groups)
    spawner.default_url = "/lab" if teaches else "/calcmath/"


c.Spawner.pre_spawn_hook = choose_first_page

# A whole class signs in at once.
c.Spawner.http_timeout = 120
c.Spawner.start_timeout = 300

# Free a pupil's memory half an hour after their last page has closed.
c.Spawner.args = ["--ServerApp.shutdown_no_activity_timeout=1800"]
