import psutil
import pytest

from tests.pupils import Pupil
from tests.servers import COUNTER, is_running, wait_until, write_notebook

LEFTOVERS = """
import ipywidgets
print("counter" in globals(), len(ipywidgets.widgets.widget._instances))
"""


def pid_of(pupil, route="lessons/counter"):
    with pupil.open(route) as tab:
        return tab.shown["pid"]


def has_records_open(kernel):
    return any(file.path.endswith(".sqlite") for file in kernel.open_files())


def test_closed_pages_free_their_kernels_for_the_next(school, pupil):
    before = {kernel.pid for kernel in school.kernels()}
    assert len({pid_of(pupil) for _ in range(12)} - before) <= 3


def test_a_used_kernel_remembers_nothing_of_the_pupil_before(school, lesson):
    route = lesson(LEFTOVERS, COUNTER)
    pids = []
    for _ in range(len(school.kernels()) + 4):
        pupil = Pupil(school.url)
        with pupil.open(route) as tab:
            assert tab.html == "<pre>False 0\n</pre>"
            assert tab.shown["learner"] == pupil.http.cookies["calcmath-learner"]
            pids.append(tab.shown["pid"])
    assert len(set(pids)) < len(pids)


def test_the_game_and_a_large_output_leave_a_kernel_fit_for_use(start_server, tmp_path):
    write_notebook(tmp_path / "large.ipynb", "print('x' * 100_000)")
    server = start_server("--lessons", tmp_path)
    for route in ("play?deal=7", "lessons/large"):
        with Pupil(server.url).open(route) as tab:
            assert tab.greeting["type"] == "ready"
            [kernel] = filter(has_records_open, server.kernels())
        wait_until(lambda: not any(map(has_records_open, server.kernels())))
        assert is_running(kernel)


def test_a_kernel_left_with_a_running_thread_is_not_used_again(pupil, lesson):
    thread = "import threading; threading.Thread(target=threading.Event().wait).start()"
    with pupil.open(lesson(thread, COUNTER)) as tab:
        kernel = psutil.Process(tab.shown["pid"])
    wait_until(lambda: not is_running(kernel))


def test_a_module_beside_the_lessons_is_read_afresh(school, pupil, lesson):
    route = lesson("import words; print(words.WORD)")
    for length in range(1, 6):
        (school.lessons / "words.py").write_text(f"WORD = {'1' * length}", encoding="utf-8")
        with pupil.open(route) as tab:
            assert tab.html == f"<pre>{'1' * length}\n</pre>"


def test_a_line_printed_in_pieces_is_shown_whole(pupil, lesson):
    with pupil.open(lesson("print('one', end=' ', flush=True); print('line')")) as tab:
        assert tab.html == "<pre>one line\n</pre>"


def test_kernels_that_die_while_waiting_are_replaced(school, pupil):
    for kernel in school.kernels():
        kernel.kill()
    with pupil.open("lessons/counter") as tab:
        assert tab.act("add")["count"] == 1


@pytest.mark.parametrize(("warm", "has_sympy"), [(2, False), (3, True)])
def test_only_a_class_gets_kernels_ready_for_its_lessons(start_server, tmp_path, warm, has_sympy):
    write_notebook(tmp_path / "maths.ipynb", "import sympy")
    write_notebook(tmp_path / "probe.ipynb", "import sys; print('sympy' in sys.modules)")
    server = start_server("--lessons", tmp_path, "--warm", warm)
    wait_until(lambda: len(server.kernels()) == warm)
    assert Pupil(server.url).open("lessons/probe").html == f"<pre>{has_sympy}\n</pre>"
    assert len(server.kernels()) == warm
