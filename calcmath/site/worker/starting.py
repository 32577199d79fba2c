"""The first Python that the worker runs, before anything imports a widget."""

import gc
import importlib
import json
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

from calcmath.site.worker import display


class _LaterPacks:
    """Fetches a module's pack at its first import."""

    def __init__(self, fetch_pack_of: Callable[[str], bool]) -> None:
        self._fetch_pack_of = fetch_pack_of

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if path is None and self._fetch_pack_of(name):
            importlib.invalidate_caches()
            return PathFinder.find_spec(name)
        return None


def start(fetch_pack_of: Callable[[str], bool], routes: str) -> Any:
    sys.meta_path.append(_LaterPacks(fetch_pack_of))
    display.stand_in_for_ipython()
    from calcmath.site.worker.tab import Tab

    tab = Tab(json.loads(routes))
    # What is loaded by now lives for ever, so later collections need not walk it.
    gc.freeze()
    gc.enable()
    return tab
