"""Running uv and micromamba, which use whichever registries this computer is set up for."""

import shutil
import subprocess
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
PYTHON = "3.12"


class BuildError(Exception):
    pass


def run(program: str | Path, *arguments: str | Path) -> None:
    if not shutil.which(program):
        raise BuildError(f"The build needs {program}, which is not installed.")
    if subprocess.run([program, *arguments], cwd=REPOSITORY).returncode:
        raise BuildError(f"{Path(program).name} failed, for the reason above.")


def from_conda_forge(folder: Path, *arguments: str) -> None:
    channel = ["--channel", "conda-forge", "--override-channels"]
    run("micromamba", "create", "--quiet", "--yes", "--prefix", folder, *channel, *arguments)


def install_for_windows(folder: Path, *arguments: str | Path) -> None:
    windows = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON]
    # Copies, because links would let the build change uv's cache.
    plainly = ["--only-binary", ":all:", "--link-mode", "copy", "--no-compile-bytecode"]
    run("uv", "pip", "install", "--quiet", "--target", folder, *windows, *plainly, *arguments)
