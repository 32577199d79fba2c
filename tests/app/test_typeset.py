import re

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from calcmath.authoring.typeset import markdown, output_html


def shown(data, folder):
    return output_html({"output_type": "display_data", "data": data}, folder)


@pytest.mark.parametrize(
    "source",
    [
        r"So $15 \equiv 2 \pmod{13}$.",
        r"$$\frac{3}{4}$$",
        r"$$\begin{aligned} a &= 1 \\ b &= 2 \end{aligned}$$",
        r"\begin{align} a &= 1 \end{align}",
    ],
)
def test_formulas_leave_no_raw_latex(source, tmp_path):
    html = markdown(source, tmp_path)
    assert "<math" in html
    assert not re.search(r"\$|\\|&amp;|>&<", html)


def test_sympys_results_are_typeset(tmp_path):
    html = shown({"text/plain": "3/4", "text/latex": sympy.Rational(3, 4)._repr_latex_()}, tmp_path)
    assert "<mfrac>" in html


def test_a_formula_that_cannot_be_read_is_shown_as_typed(tmp_path):
    assert "<code>x^</code>" in markdown("$x^$", tmp_path)


def test_a_picture_comes_from_the_lessons_folder_and_from_nowhere_else(tmp_path):
    (tmp_path / "lessons").mkdir()
    for file in ("lessons/near.png", "far.png"):
        (tmp_path / file).write_bytes(b"picture")
    assert "data:image/png" in markdown("![](near.png)", tmp_path / "lessons")
    assert "data:" not in markdown("![](../far.png)", tmp_path / "lessons")


@given(st.text())
def test_printed_text_stays_text(text):
    html = output_html({"output_type": "stream", "text": f"<b>{text}"}, None)
    assert html.count("<") == len(["<pre>", "</pre>"])
