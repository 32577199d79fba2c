import os
import subprocess
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import browsing
from tests.network.hosts import laptop_and_tablet, new_host


def cannot_run(why):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(why)


@pytest.fixture
def hosts():
    try:
        with new_host("trial"):
            pass
    except (OSError, subprocess.CalledProcessError):
        cannot_run("These tests make network namespaces, which needs Linux, iproute2 and root.")
    with laptop_and_tablet() as both:
        yield both


@pytest.fixture
def browsers(hosts, tmp_path):
    """Chromium on the laptop, and on the tablet."""
    if (program := browsing.find_browser()) is None:
        cannot_run(browsing.HOW_TO_GET_A_BROWSER)
    expect.set_options(timeout=browsing.TIMEOUT_MS)
    with sync_playwright() as playwright, ExitStack() as stack:
        yield [
            stack.enter_context(
                playwright.chromium.launch(
                    executable_path=host.wrap(program, tmp_path), args=["--no-proxy-server"]
                )
            )
            for host in hosts
        ]
