"""Opening a folder of lessons in JupyterLab."""

import warnings
from pathlib import Path
from typing import Any


def open_jupyterlab(folder: Path, open_browser: bool, port: int | None) -> None:
    from jupyterlab.labapp import LabApp

    with warnings.catch_warnings(record=True):  # Jupyter warns about its own settings.
        server = LabApp.initialize_server(  # type: ignore[no-untyped-call]
            [
                f"--ServerApp.root_dir={folder}",
                f"--ServerApp.open_browser={open_browser}",
                f"--LabApp.open_browser={open_browser}",
                *([f"--ServerApp.port={port}"] if port else []),
                # Jupyter's log would push our instructions off the screen.
                "--ServerApp.log_level=ERROR",
                "--LabApp.log_level=ERROR",
                "--ServerApp.answer_yes=True",  # One Ctrl-C stops it, as with the other commands.
                # These three would each call an outside host.
                "--LabApp.news_url=None",
                "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
                "--LabApp.extension_manager=readonly",
            ]
        )
    server.web_app.settings["page_config_hook"] = _without_announcements
    server.start()


def _without_announcements(_handler: object, page: dict[str, Any]) -> dict[str, Any]:
    """Otherwise the first thing that a teacher sees is a question about Jupyter's news."""
    disabled = [*page.get("disabledExtensions", ()), "@jupyterlab/apputils-extension:announcements"]
    return {**page, "disabledExtensions": disabled}
