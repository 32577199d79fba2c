"""An author's Markdown as HTML. Formulas become MathML, which browsers typeset by themselves."""

from functools import lru_cache

import mistune
from latex2mathml.converter import convert


class _Renderer(mistune.HTMLRenderer):
    def inline_math(self, text: str) -> str:
        return _formula(text, "inline")

    def block_math(self, text: str) -> str:
        return _formula(text, "block")


_markdown = mistune.create_markdown(renderer=_Renderer(escape=True), plugins=["math", "table"])


@lru_cache(maxsize=512)
def to_html(text: str) -> str:
    """Any HTML in the text stays text."""
    return str(_markdown(text)).strip()


def inline_html(text: str) -> str:
    """A short text, without the paragraph round it."""
    return to_html(text).removeprefix("<p>").removesuffix("</p>")


def _formula(latex: str, display: str) -> str:
    try:
        return convert(latex, display=display)
    except Exception as error:  # The converter's errors share no other parent.
        raise ValueError(f"The formula ${latex}$ cannot be typeset.") from error
