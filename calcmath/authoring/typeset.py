"""Markdown, formulas and cell outputs as HTML that needs no script and no download."""

from collections.abc import Mapping
from functools import lru_cache
from html import escape
from pathlib import Path
from typing import Any

from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from calcmath.learn.markup import mathml

WIDGET = "application/vnd.jupyter.widget-view+json"


class _Renderer(IPythonRenderer):
    def inline_math(self, body: str) -> str:
        return formula(body)

    def block_math(self, body: str) -> str:
        return f'<span class="cm-formula">{formula(body, "block")}</span>'

    def latex_environment(self, name: str, body: str) -> str:
        return self.block_math(f"\\begin{{{name}}}{body}\\end{{{name}}}")


@lru_cache(maxsize=4096)
def formula(latex: str, display: str = "inline") -> str:
    """MathML. A formula that cannot be read is shown as it was typed."""
    try:
        return mathml(latex, display)
    except ValueError:
        return f"<code>{escape(latex)}</code>"


def markdown(source: str, folder: Path, attachments: Any = None) -> str:
    """Pictures come from the cell's attachments or from the notebook's folder."""
    if "![" in source or "<img" in source:
        return _render(source, embed_images=True, path=str(folder), attachments=attachments)
    return _render_text(source)


@lru_cache(maxsize=4096)
def _render_text(source: str) -> str:
    return _render(source)


def _render(source: str, **options: Any) -> str:
    renderer = _Renderer(escape=False, exclude_anchor_links=True, **options)
    return str(MarkdownWithMath(renderer=renderer).render(source))


def output_html(output: Mapping[str, Any], folder: Path) -> str | None:
    """What a cell showed, or None if it needs Voilà's own front end."""
    if output["output_type"] == "stream":
        return f"<pre>{escape(output['text'])}</pre>"
    data = output["data"]
    if WIDGET in data or "application/javascript" in data or "<script" in data.get("text/html", ""):
        return None
    if "text/html" in data:
        return str(data["text/html"])
    for kind in ("text/markdown", "text/latex"):
        if kind in data:
            return markdown(data[kind], folder)
    if "image/svg+xml" in data:
        return str(data["image/svg+xml"])
    text = escape(data.get("text/plain", ""))
    for kind in ("image/png", "image/jpeg", "image/gif"):
        if kind in data:
            return f'<img alt="{text}" src="data:{kind};base64,{escape(data[kind])}">'
    return f"<pre>{text}</pre>"
