"""Making the folder quick to unzip and to start: compiled, and in few files."""

import os
import shutil
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from deploy.windows.tools import PYTHON, from_conda_forge, run

# These run from a zip, as the standard library does, and have thousands of files between them.
_ZIP_SAFE = ("mpmath", "openpyxl", "pip", "prompt_toolkit", "pygments", "sympy", "tzdata")


def compile_and_gather(program: Path, scratch: Path) -> None:
    library, packages = scratch / "library", program / "Lib" / "site-packages"
    (program / "Lib").rename(library)
    packages.parent.mkdir()
    (library / "site-packages").rename(packages)
    for name in _ZIP_SAFE:
        (packages / name).rename(library / name)

    # Compiled files suit one minor version of Python, on any system.
    compiler = scratch / "compiler"
    from_conda_forge(compiler, f"python={PYTHON}")
    python = compiler / ("python.exe" if os.name == "nt" else "bin/python")
    # Unzipping changes each file's time, which would otherwise make its compiled form stale.
    compile_all = [
        "-I",
        "-Wignore",
        "-m",
        "compileall",
        "-qfj0",
        "--invalidation-mode=unchecked-hash",
    ]
    run(python, *compile_all, "-s", packages, packages)
    run(python, *compile_all, "-s", library, "-b", library)  # A zip has no __pycache__.

    # Python looks for this name by itself. It is not compressed, so that imports are quick.
    write_zip(library, program / f"python{PYTHON.replace('.', '')}.zip", ZIP_STORED)
    shutil.rmtree(library)


def write_zip(folder: Path, file: Path, compression: int = ZIP_DEFLATED) -> None:
    with ZipFile(file, "w", compression, strict_timestamps=False) as archive:
        for path in sorted(folder.rglob("*")):
            archive.write(path, path.relative_to(folder))
