"""No Safari 15.4 can be run here, so the styles and scripts are searched for what it lacks.

The list also has what Chrome 102 and Firefox 115 lack. `tests/other_browsers` runs those two.
"""

import re
from pathlib import Path

import pytest

import calcmath

TOO_NEW = {
    "css": r"""@container|\dcq[whib]|\d[dsl]v[hw]|:has\(|color-mix|oklch|light-dark|subgrid
        |@media[^{]*[<>]|^\s*&|^\s*(translate|rotate|scale):|overflow(-[xy])?:\ clip""",
    "js": r"""\.(findLast|findLastIndex|toSorted|toReversed|toSpliced|requestSubmit|showPopover
        |checkVisibility)\(|\.inert\b|\(\?<[=!]|\.style\.(translate|rotate|scale)\b|:has\(
        |(Object|Map)\.groupBy|withResolvers|AbortSignal\.timeout|static\ \{""",
}


@pytest.mark.parametrize("kind", TOO_NEW)
def test_nothing_needs_a_newer_browser_than_schools_have(kind):
    pattern = re.compile(TOO_NEW[kind], re.VERBOSE | re.MULTILINE)
    code = {
        file: re.sub(r"(?s)/\*.*?\*/|(?<!:)//[^\n]*", "", file.read_text(encoding="utf-8"))
        for file in Path(calcmath.__file__).parent.rglob(f"*.{kind}")
    }
    assert code
    assert {name: found[0] for name, text in code.items() if (found := pattern.search(text))} == {}
