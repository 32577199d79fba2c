import pytest

from tests.pupils import Pupil
from tests.servers import COUNTER, Calcmath, write_notebook


@pytest.fixture(scope="package")
def school(tmp_path_factory):
    """A server whose lessons the tests write as they go."""
    lessons = tmp_path_factory.mktemp("lessons")
    write_notebook(lessons / "counter.ipynb", COUNTER)
    with Calcmath(tmp_path_factory.mktemp("server"), "--lessons", lessons) as server:
        server.lessons = lessons
        yield server


@pytest.fixture
def pupil(school):
    return Pupil(school.url)


@pytest.fixture
def lesson(school, request):
    """`lesson(*cells)` saves a lesson and returns its route."""

    def save(*cells, name=request.node.originalname):
        write_notebook(school.lessons / f"{name}.ipynb", *cells)
        return f"lessons/{name}"

    return save
