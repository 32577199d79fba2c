from contextlib import ExitStack

import pytest
from hypothesis import settings

from tests.servers import Calcmath

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def scratch_home(tmp_path_factory, monkeypatch):
    """No test touches the records of whoever runs it."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CALCMATH_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One `calcmath` for all tests. Each new browser context is a new learner."""
    with Calcmath(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def start_server(tmp_path_factory):
    """`start_server("--lessons", folder)`: a server of the test's own, to kill or restart."""
    with ExitStack() as servers:
        yield lambda *arguments, **options: servers.enter_context(
            Calcmath(tmp_path_factory.mktemp("server"), *arguments, **options)
        )
