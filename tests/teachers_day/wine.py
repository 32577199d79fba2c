"""The Windows download, unzipped under Wine. Wine 8's own gaps are worked round in this copy."""

import os
import shutil
import subprocess
from zipfile import ZipFile

from deploy.windows.__main__ import DOWNLOAD
from deploy.windows.tools import from_conda_forge, install_for_windows
from tests.teachers_day.computers import Computer

# Each call on a file passes between two processes, which is six times slower across a virtual
# machine's cores. Each of pytest's workers takes a core of its own.
_CORES = sorted(os.sched_getaffinity(0))
_CORE = _CORES[int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:]) % len(_CORES)]
_WINE = ("taskset", "--cpu-list", str(_CORE), "wine")


class Wine(Computer):
    """A new Windows computer in `folder`, whose user has unzipped the download."""

    def __init__(self, folder):
        super().__init__(folder)
        drive = self.folder / "wine" / "drive_c"
        self.unzipped = drive / "Téléchargements de Zoë (7B)" / "calcmath-windows"
        self.program = self.unzipped / "program"
        self.packages = self.program / "Lib" / "site-packages"
        self.temporary = drive / "users" / "teacher" / "Temp"
        self.env |= {
            "USER": "teacher",
            "WINEPREFIX": str(drive.parent),
            "WINEDEBUG": "-all",
            # Wine's C library lacks what numpy calls. Nothing here needs .NET or a web view.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe=",
        }
        self.run("winecfg", "-v", "win10", check=True)
        with ZipFile(DOWNLOAD) as download:
            download.extractall(self.unzipped)
        library = self.folder / "ucrt"
        from_conda_forge(library, "--platform=win-64", "--no-deps", "ucrt=10.0.26100.0")
        shutil.copy(library / "ucrtbase.dll", self.program)
        # Each of these calls a function that Wine lacks.
        (self.program / "DLLs" / "_wmi.pyd").unlink()
        self.install("--no-deps", "rpds-py==0.18.0")

    def launcher(self):
        return [*_WINE, "start", "/unix", self.unzipped / "Start calcmath.cmd"]

    def install(self, *requirements):
        install_for_windows(self.packages, *requirements)

    def run(self, *command, env=None, **options):
        """Its output goes to a pipe, as Python under Wine cannot use a file of Linux's."""
        return subprocess.run(
            [*_WINE, *command],
            env={**self.env, **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="cp1252",
            errors="replace",
            **options,
        )

    def switch_off(self):
        """End this computer's programs, and no other's."""
        subprocess.run(["wineserver", "--kill"], env=self.env)
