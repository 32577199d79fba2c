from itertools import count
from types import SimpleNamespace

import pytest

from calcmath.classes.pupils import add_pupil, find_pupil
from tests.school_classes import Browser, ClassServer, class_of, write_lesson
from tests.servers import COUNTER, write_notebook

STOCK = """
import ipywidgets
ipywidgets.IntSlider(3)
"""


@pytest.fixture(scope="package")
def room(tmp_path_factory):
    """One class being served. `room.arrive()` adds a pupil to it, and has them join."""
    folder, numbers = tmp_path_factory.mktemp("room"), count(1)
    lessons = write_lesson(folder / "lessons")
    write_lesson(lessons, "_next-week")
    write_notebook(lessons / "counter.ipynb", COUNTER)
    write_notebook(lessons / "why.ipynb", 'import calcmath.lesson as l\nl.ask_text("why", "Why?")')
    write_notebook(lessons / "stock.ipynb", STOCK)
    (lessons / "marks.txt").write_text("PRIVATE-FILE", encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CALCMATH_HOME", str(folder / "home"))
        school_class = class_of("Ada", "Ben")

    def listed():
        return find_pupil(school_class, add_pupil(school_class, f"Pupil {next(numbers)}"))

    def arrive():
        browser = Browser(server.url)
        browser.pupil = listed()
        return browser.join(school_class.settings.code, browser.pupil)

    options = ("7B", "--lessons", lessons, "--max-pages", 4)
    with school_class, ClassServer(folder, folder / "home", *options) as server:
        yield SimpleNamespace(
            server=server,
            url=server.url,
            school_class=school_class,
            code=school_class.settings.code,
            listed=listed,
            arrive=arrive,
        )
