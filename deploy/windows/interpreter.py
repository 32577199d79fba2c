"""Windows Python, as `python.txt` pins it, without the parts that calcmath never runs."""

import json
import shutil
from pathlib import Path

from deploy.windows.notices import Notice, read_texts
from deploy.windows.tools import BuildError, from_conda_forge

PINS = Path(__file__).with_name("python.txt")
# Beside python.exe, Windows finds a library with no help from PATH.
_BESIDE_PYTHON = ("python*.exe", "*.dll", "Library/bin/*.dll")
_SPARE = shutil.ignore_patterns(
    *("__pycache__", "site-packages", "test", "_test*", "*_test.pyd", "xxlimited*", "*.ico"),
    *("ensurepip", "venv", "idlelib", "lib2to3", "tkinter", "_tkinter.pyd", "turtle*"),
)


def add_python(program: Path, scratch: Path) -> list[Notice]:
    pins = [line.split() for line in PINS.read_text().splitlines() if not line.startswith("#")]
    fetched = scratch / "windows-python"
    from_conda_forge(fetched, "--platform=win-64", "--no-deps", *("=".join(p[:3]) for p in pins))
    notices = [_checked(fetched, *pin) for pin in pins]
    for folder in ("Lib", "DLLs"):
        shutil.copytree(fetched / folder, program / folder, ignore=_SPARE)
    for pattern in _BESIDE_PYTHON:
        for file in fetched.glob(pattern):
            shutil.copy(file, program)
    return notices


def _checked(fetched: Path, name: str, version: str, build: str, sha256: str) -> Notice:
    """micromamba holds a download to the hash that it records, and this holds that to the pin."""
    record = json.loads((fetched / "conda-meta" / f"{name}-{version}-{build}.json").read_bytes())
    if record["sha256"] != sha256:
        raise BuildError(f"{name} {version} does not have the hash that {PINS.name} gives.")
    files = Path(record["extracted_package_dir"], "info", "licenses").rglob("*")
    plain = [file for file in files if file.suffix.lower() not in (".rtf", ".docx")]
    return Notice(f"{name} {version}", record["license"], read_texts(plain))
