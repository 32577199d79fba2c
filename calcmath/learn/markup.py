"""An author's Markdown as HTML. Formulas become MathML, which browsers typeset by themselves."""

import re
from functools import lru_cache
from xml.etree.ElementTree import tostring

import mistune
from latex2mathml.converter import convert_to_element

_PMOD = re.compile(r"\\pmod\s*(\{[^{}]*\}|\w)")
_CHARACTER_REFERENCE = re.compile(r"&amp;(#x[0-9A-Fa-f]+;)")


class _Renderer(mistune.HTMLRenderer):
    def inline_math(self, text: str) -> str:
        return mathml(text, "inline")

    def block_math(self, text: str) -> str:
        return mathml(text, "block")


_markdown = mistune.create_markdown(renderer=_Renderer(escape=True), plugins=["math", "table"])


@lru_cache(maxsize=512)
def to_html(text: str) -> str:
    """Any HTML in the text stays text."""
    return str(_markdown(text)).strip()


def inline_html(text: str) -> str:
    """A short text, without the paragraph round it."""
    return to_html(text).removeprefix("<p>").removesuffix("</p>")


def mathml(latex: str, display: str) -> str:
    # The converter does not know `aligned`, and stretches the brackets of \pmod.
    known = _PMOD.sub(r"\\quad(\\text{mod}\\ \1)", latex.replace("{aligned}", "{align*}"))
    try:
        element = convert_to_element(known, display=display)
    except Exception as error:  # The converter's errors share no other parent.
        raise ValueError(f"The formula ${latex}$ cannot be typeset.") from error
    # The converter's own serialiser would also unescape a "<" inside \text{}.
    return _CHARACTER_REFERENCE.sub(r"&\1", tostring(element, encoding="unicode"))
