"""What runs inside a kernel: IPython without its editing aids, able to forget a visitor."""

import contextlib
import gc
import importlib
import os
import random
import sys
import threading
from pathlib import Path
from typing import Any

import comm
import ipywidgets
from ipykernel.ipkernel import IPythonKernel
from ipykernel.kernelapp import IPKernelApp
from traitlets.config import Config
from zmq.utils.garbage import GarbageCollectorThread

from calcmath.coach import warm_up as load_coach
from calcmath.records.database import Database, StorageError
from calcmath.records.learner import Learner
from calcmath.views.host import Host, current_host, use_host

_THREAD_WAIT_SECONDS = 1


class PageKernel(IPythonKernel):
    """Takes three more requests, which the server never lets a browser send."""

    shell: Any
    session: Any

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]
        for handle in (self.warm_up, self.begin_visit, self.end_visit):
            self.shell_handlers[f"{handle.__name__}_request"] = self._replying(handle)
        self._own_folder = Path.cwd()

    def warm_up(self, modules: list[str], coach: bool) -> dict[str, Any]:
        # ipywidgets does this as it is imported, but then there was no kernel yet.
        ipywidgets.register_comm_target()
        for module in modules:
            # A page that needs a broken module will report it, and other pages still work.
            with contextlib.suppress(Exception):
                importlib.import_module(module)
        if coach:
            load_coach()
        # What is loaded by now lives for ever, so later collections need not walk it.
        gc.collect()
        gc.freeze()
        return {}

    def begin_visit(
        self, folder: str, database: str | None, learner_id: str, **visit: Any
    ) -> dict[str, Any]:
        self._threads = set(threading.enumerate())
        self._modules = set(sys.modules)
        self._folder = Path(folder)
        os.chdir(folder)
        importlib.invalidate_caches()
        try:
            learner = Learner.enrolled(Database(Path(database) if database else None), learner_id)
        except StorageError as error:
            return {"storage_trouble": str(error)}
        visit.update(
            lessons_folder=Path(visit["lessons_folder"]), room=visit["room"] and Path(visit["room"])
        )
        use_host(Host(learner, resumes_work=True, questions_wait=True, **visit))
        return {}

    def end_visit(self) -> dict[str, Any]:
        """Forget the page. A thread that it left running makes the kernel unfit for another."""
        ipywidgets.Widget.close_all()
        for channel in list(comm.get_comm_manager().comms.values()):
            channel.close()
        for thread in set(threading.enumerate()) - self._threads:
            # pyzmq starts a thread of its own at the first message over 64 KB.
            if isinstance(thread, GarbageCollectorThread):
                continue
            thread.join(_THREAD_WAIT_SECONDS)
            if thread.is_alive():
                return {"clean": False}
        current_host().learner.database.close()
        use_host(None)
        self.shell.reset(new_session=False)
        # A teacher's own modules are read afresh, like the lessons beside them.
        for name in set(sys.modules) - self._modules:
            if Path(getattr(sys.modules[name], "__file__", None) or "").parent == self._folder:
                del sys.modules[name]
        random.seed()
        os.chdir(self._own_folder)
        gc.collect()
        return {"clean": True}

    def _publish_status(self, status: str, *arguments: Any, **options: Any) -> None:
        """Nobody waits for "busy", which would go ahead of every redraw."""
        if status != "busy":
            super()._publish_status(status, *arguments, **options)  # type: ignore[no-untyped-call]

    def _replying(self, handle: Any) -> Any:
        def reply(stream: Any, identity: Any, request: Any) -> None:
            try:
                content = {"status": "ok", **handle(**request["content"])}
            except Exception as error:
                content = {"status": "error", "evalue": repr(error)}
            self.session.send(stream, f"{handle.__name__}_reply", content, request, identity)

        return reply


class PageKernelApp(IPKernelApp):
    def load_config_file(self, *arguments: Any, **options: Any) -> None:
        """The user's IPython settings are for their own notebooks."""


def main() -> None:
    os.environ["IPYTHONDIR"] = str(Path.cwd())
    config = Config()
    config.HistoryManager.enabled = False
    config.InteractiveShell.cache_size = 0
    config.InteractiveShell.colors = "nocolor"
    config.InteractiveShell.xmode = "Plain"
    config.Session.digest_history_size = 1024
    config.Kernel.stop_on_error_timeout = 0
    PageKernelApp.launch_instance(
        config=config,
        kernel_class=PageKernel,
        capture_fd_output=False,
        exec_PYTHONSTARTUP=False,
        log_level="ERROR",
    )
