"""`python -m deploy.windows` builds dist/calcmath-windows.zip."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

from deploy.windows import notices
from deploy.windows.interpreter import add_python
from deploy.windows.packages import add_packages
from deploy.windows.packing import compile_and_gather, write_zip
from deploy.windows.tools import REPOSITORY, BuildError

DOWNLOAD = REPOSITORY / "dist" / "calcmath-windows.zip"
MAX_MEGABYTES = 200
MAX_FILES = 10_000  # Explorer's time to unzip goes by the number of files.
MAX_PATH = 150  # Windows allows 259 characters, and the teacher's own folders need the rest.


def build() -> str:
    with tempfile.TemporaryDirectory(prefix="calcmath-windows-") as name:
        scratch = Path(name)
        top = scratch / "top"
        program = top / "program"
        parts = add_python(program, scratch) + add_packages(program, scratch)
        compile_and_gather(program, scratch)
        texts = {f.name: f.read_text("utf-8") for f in Path(__file__).with_name("top").iterdir()}
        for title, text in {**texts, "Licences.txt": notices.as_text(parts)}.items():
            (top / title).write_text(text, "utf-8", newline="\r\n")
        write_zip(top, scratch / DOWNLOAD.name)
        figures = measure(scratch / DOWNLOAD.name)
        DOWNLOAD.parent.mkdir(exist_ok=True)
        shutil.move(scratch / DOWNLOAD.name, DOWNLOAD)
    return figures


def measure(download: Path) -> str:
    """Its figures, if it is within the limits."""
    with ZipFile(download) as archive:
        files = [file for file in archive.infolist() if not file.is_dir()]
    megabytes = download.stat().st_size / 1e6
    longest = max((file.filename for file in files), key=len)
    if megabytes >= MAX_MEGABYTES:
        raise BuildError(f"The zip is {megabytes:.0f} MB. It must be under {MAX_MEGABYTES}.")
    if len(files) > MAX_FILES:
        raise BuildError(f"The zip has {len(files)} files. The limit is {MAX_FILES}.")
    if len(longest) > MAX_PATH:
        raise BuildError(f"This path is longer than {MAX_PATH} characters: {longest}")
    unpacked = sum(file.file_size for file in files) / 1e6
    return (
        f"{megabytes:.0f} MB, which unpack to {unpacked:.0f} MB in {len(files)} files. "
        f"The longest path has {len(longest)} characters."
    )


if __name__ == "__main__":
    argparse.ArgumentParser(prog="python -m deploy.windows", description=__doc__).parse_args()
    try:
        print(f"{DOWNLOAD}: {build()}")
    except BuildError as error:
        sys.exit(str(error))
