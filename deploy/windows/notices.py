"""The licence notices of everything in the download."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.metadata import Distribution, distributions
from pathlib import Path

_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE)[^/]*(?<!\.py)$|\.dist-info/licenses/")
_PREFACE = """This download holds the programs and libraries below, each under its own licence.
The notices of the JavaScript inside them are in the files named third-party-licenses.json and
*.LICENSE.txt, below program\\share\\jupyter."""


@dataclass(frozen=True)
class Notice:
    part: str
    licence: str
    text: str


def read_texts(files: Iterable[Path]) -> str:
    texts = (file.read_text("utf-8", "replace").strip() for file in sorted(files) if file.is_file())
    return "\n\n".join(dict.fromkeys(texts))


def notices_of_packages(packages: Path) -> list[Notice]:
    found = distributions(path=[str(packages)])
    return [_notice(package) for package in found if package.name != "calcmath"]


def _notice(package: Distribution) -> Notice:
    about = package.metadata
    classifiers = [c for c in about.get_all("Classifier", []) if c.startswith("License ::")]
    names = about.get_all("License-Expression") or [c.split(" :: ")[-1] for c in classifiers]
    names = names or [text.splitlines()[0] for text in about.get_all("License", []) if text]
    own = [file for file in package.files or [] if not file.as_posix().startswith("share/")]
    files = [Path(file.locate()) for file in own if _LICENCE_FILE.search(file.as_posix())]
    return Notice(f"{package.name} {package.version}", ", ".join(names), read_texts(files))


def as_text(notices: Iterable[Notice]) -> str:
    sections = [
        f"{notice.part}\n{'=' * len(notice.part)}\n{notice.licence}\n\n{notice.text}".strip()
        for notice in sorted(notices, key=lambda notice: notice.part.lower())
    ]
    return "\n\n\n".join([_PREFACE, *sections]) + "\n"
