"""The former address of `outputs`."""

from typing import Any

from calcmath.authoring import outputs

WIDGET = outputs.WIDGET


def output_html(output: Any, _folder: object) -> str | None:
    return outputs.output_html(output)
