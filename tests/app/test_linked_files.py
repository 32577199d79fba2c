import re
from base64 import b64encode

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

TEACHER = {"tags": ["teacher"]}


@pytest.fixture
def files(school):
    def save(*names):
        for name in names:
            (school.lessons / name).parent.mkdir(exist_ok=True)
            (school.lessons / name).write_bytes(name.encode())

    return save


def test_what_a_lesson_links_to_is_served(pupil, lesson, files):
    names = ["my clock.png", "été/sheet.pdf", "tag.svg", "asked.jpg", "listed.gif"]
    files(*names)
    route = lesson(
        new_markdown_cell("![](my%20clock.png) [Sheet](./été/sheet.pdf#2) <img src='tag.svg'>"),
        "f'Is {2 + 2} shown? ![](asked.jpg)', ['listed.gif']",
    )
    assert '<img src="my%20clock.png"' in pupil.get(route).text
    replies = [pupil.get(f"lessons/{name}") for name in names]
    assert [reply.content.decode() for reply in replies] == names
    kinds = [reply.headers["Content-Type"] for reply in replies[:3]]
    assert kinds == ["image/png", "application/pdf", "image/svg+xml"]


def test_nothing_else_is_served(school, pupil, lesson, files):
    names = ["key.png", "code.png", "unlinked.png", "marks.csv", ".hidden/a.png", "old.png"]
    files(*names, "../far.png", "Own.IPYNB")
    lesson(
        new_markdown_cell("![](key.png)", metadata=TEACHER),
        new_code_cell("'![](code.png)'", metadata=TEACHER),
        "open('marks.csv')  # ![](old.png)",
        new_markdown_cell("![](../far.png) ![](.hidden/a.png) [Own](Own.IPYNB)"),
        new_markdown_cell("<!-- <img src='old.png'> -->"),
    )
    for name in [*names, "..%2Ffar.png", "Own.IPYNB"]:
        assert pupil.get(f"lessons/{name}").status_code == 404, name


def test_a_browser_keeps_a_picture_until_it_is_replaced(school, pupil, lesson, files):
    files("kept.png")
    lesson(new_markdown_cell("![](kept.png)"))
    has = {"If-None-Match": pupil.get("lessons/kept.png").headers["Etag"]}
    assert pupil.get("lessons/kept.png", headers=has).status_code == 304
    (school.lessons / "kept.png").write_bytes(b"new")
    assert pupil.get("lessons/kept.png", headers=has).content == b"new"


def test_each_cells_attachment_is_a_file_of_its_own(pupil, lesson):
    def pasted(content, **options):
        picture = {"image.png": {"image/png": b64encode(content).decode()}}
        return new_markdown_cell("![](attachment:image.png)", attachments=picture, **options)

    photos = [b"first" * 50_000, b"second"]
    page = pupil.get(lesson(*map(pasted, photos), pasted(b"key", metadata=TEACHER))).text
    replies = [pupil.get(f"lessons/{name}") for name in re.findall('"(attachment-.*?)"', page)]
    assert [reply.content for reply in replies] == photos
    assert "immutable" in replies[0].headers["Cache-Control"]


def test_a_lesson_with_a_dot_in_its_name_is_still_a_page(pupil, lesson):
    with pupil.open(lesson("6 * 7", name="unit 1.b")) as tab:
        assert tab.html == "<pre>42</pre>"


def test_an_output_shows_a_picture_whose_name_was_worked_out(pupil, lesson, files):
    files("clock4.png")
    cell = "from IPython.display import Markdown\nMarkdown(f'![](clock{2 + 2}.png)')"
    with pupil.open(lesson(cell)) as tab:
        assert f"data:image/png;base64,{b64encode(b'clock4.png').decode()}" in tab.html
