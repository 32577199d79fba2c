"""Python's errors, in words for a teacher who is no programmer."""

import re

# The first that matches Python's message replaces it.
_PLAINLY = {
    r"unterminated .*string": "a quotation mark is missing",
    r"invalid character '[“”‘’]'": 'a quotation mark is curly. Type a straight " in its place',
    r"invalid character '×'": "type * for ×",
    r"invalid character '÷'": "type / for ÷",
    r"invalid character '[−–]'": "type - for a minus sign",
    r"invalid syntax. Perhaps you forgot a comma": "is a comma missing, or the * for “times”?",
    r"invalid syntax$": "Python cannot read this. Words need quotation marks, or a Markdown cell",
    r"incomplete input|'.' was never closed": "a bracket is not closed",
    r"unexpected indent": "a line starts with too many spaces",
    r"name '(\w+)' is not defined": r"“\1” is misspelt, needs quotation marks, or is not set above",
    r"module 'calcmath.lesson' has no attribute '(\w+)'": r"“lesson.\1” is misspelt",
    r".* missing 1 required .*argument: '(\w+)'": r"“\1” is missing or misspelt",
    r".* unexpected keyword argument '(\w+)'": r"“\1=” is misspelt, or does not belong here",
}


def explain(kind: str, message: str, source: str) -> str:
    """The error that a cell raised and, if it could not be read, the line to look at."""
    quoted = ""
    if where := re.search(r" \(\w+\.py, line (\d+)\)$", message):
        message, number = message[: where.start()], int(where[1])
        # IPython does not count the empty lines at the top of a cell.
        lines = re.sub(r"\A\s*\n", "", source).splitlines()
        if 1 <= number <= len(lines):
            quoted = f"\n    Look at: {lines[number - 1].strip()}"
    for pattern, words in _PLAINLY.items():
        if match := re.match(pattern, message):
            return f"{kind}: {match.expand(words)}{quoted}"
    return f"{kind}: {message}{quoted}"
