from nbformat.v4 import new_markdown_cell

from tests.school_classes import Browser
from tests.servers import write_notebook


def test_a_lessons_files_go_only_to_those_who_may_open_it(room):
    lessons = room.server.folder / "lessons"
    for name in ("pictured", "_hidden"):
        (lessons / f"{name}.png").write_bytes(b"PICTURE")
        write_notebook(lessons / f"{name}.ipynb", new_markdown_cell(f"![]({name}.png)"))
    pupil = room.arrive()
    assert pupil.get("lessons/pictured.png").content == b"PICTURE"
    assert pupil.get("lessons/_hidden.png").status_code == 404
    assert Browser(room.url).get("lessons/pictured.png").url == f"{room.url}join"
