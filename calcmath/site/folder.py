"""Writing a site over its last version, and over nothing else."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from calcmath.refusal import Refusal

_LISTING = "calcmath-site.json"


def earlier_files(folder: Path) -> list[Path]:
    """Those of the site that is there. A folder with other things in it and no site is refused."""
    if (folder / _LISTING).exists():
        with suppress(ValueError, LookupError, TypeError):
            listed = json.loads((folder / _LISTING).read_bytes())["files"]
            files = [(folder / name).resolve() for name in listed]
            return [file for file in files if folder.resolve() in file.parents]
        return []
    if folder.exists() and any(not each.name.startswith(".") for each in folder.iterdir()):
        raise Refusal(f"{folder} has other files in it. Name a new folder, or an empty one.")
    return []


def write_site(folder: Path, site: Mapping[str, bytes]) -> None:
    stale = set(earlier_files(folder)) - {(folder / name).resolve() for name in site}
    # Without .nojekyll, GitHub Pages would leave out files whose names begin with an underscore.
    listing = json.dumps({"format": 1, "files": list(site)}).encode()
    for name, content in {_LISTING: listing, ".nojekyll": b"", **site}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for file in stale:
        file.unlink(missing_ok=True)
        with suppress(OSError):
            file.parent.rmdir()
