"""Our own tests, run by the download's Python on the download's calcmath."""

import re
import shutil
from importlib.metadata import version

from deploy.windows.tools import REPOSITORY

TESTS = ["test_arithmetic.py", "game", "records", "classes", "cli"]
TOOLS = ["pytest", "hypothesis", "websocket-client"]


def test_the_engine_records_class_lists_and_commands_pass(wine):
    wine.install(*(f"{tool}=={version(tool)}" for tool in TOOLS))
    folder = wine.unzipped.with_name("checks")
    shutil.copytree(REPOSITORY / "tests", folder / "tests")
    options = ["-q", "--tb=short", "--import-mode=importlib"]
    pytest = [wine.program / "python.exe", "-m", "pytest", *options]
    done = wine.run(*pytest, *(f"tests/{each}" for each in TESTS), cwd=folder, timeout=900)
    print(done.stdout)
    assert done.returncode == 0
    assert int(re.search(r"(\d+) passed", done.stdout)[1]) > 300
