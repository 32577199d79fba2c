import pytest

from tests.browser.conftest import browser, new_page  # noqa: F401
from tests.teachers_day.computers import Linux
from tests.teachers_day.wine import Wine


@pytest.fixture(scope="package")
def linux(tmp_path_factory):
    yield (computer := Linux(tmp_path_factory.mktemp("linux")))
    computer.switch_off()


@pytest.fixture(scope="package")
def wine(tmp_path_factory):
    yield (computer := Wine(tmp_path_factory.mktemp("wine")))
    computer.switch_off()
