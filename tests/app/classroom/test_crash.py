from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

import psutil
import pytest
import websocket

from calcmath.classes.pupils import pupils_of
from calcmath.records.attempts import attempts_of
from tests.school_classes import Browser, ClassServer, class_of, write_lesson
from tests.servers import wait_until


@pytest.mark.slow
def test_thirty_writers_lose_no_acknowledged_answer_when_all_is_killed(tmp_path, scratch_home):
    lessons = write_lesson(tmp_path / "lessons")
    with (
        class_of(*(f"Pupil {number}" for number in range(30))) as school_class,
        ClassServer(tmp_path, scratch_home, "7B", "--lessons", lessons) as server,
        ThreadPoolExecutor(30) as threads,
    ):
        pupils, code = pupils_of(school_class), school_class.settings.code
        school_class.close()  # so that the file is left as the crash leaves it
        browsers = [Browser(server.url).join(code, pupil) for pupil in pupils]
        tabs, acknowledged = [], [[] for _ in browsers]

        def keep_answering(browser, answers):
            tabs.append(tab := browser.open("lessons/hops"))
            while len(tabs) < len(browsers):
                tab.wait_for("beat")  # A socket that nobody reads misses its pings.
            with suppress(OSError, ValueError, websocket.WebSocketException):
                for number in count(100):
                    answers[:] = tab.act("answer", response=str(number))["question"]["tried"]
            tab.drop()

        writing = threads.map(keep_answering, browsers, acknowledged)
        try:
            wait_until(lambda: min(map(len, acknowledged)) >= 3, 240, "three answers each")
        finally:
            kernels = server.kernels()
            server.kill()
            for kernel in kernels:
                with suppress(psutil.NoSuchProcess):
                    kernel.kill()
        list(writing)

        server.start()
        with browsers[0].open("lessons/hops") as tab:
            assert tab.shown["question"]["tried"][: len(acknowledged[0])] == acknowledged[0]
        with class_of() as reopened:
            for pupil, answers in zip(pupils_of(reopened), acknowledged, strict=True):
                stored = [attempt.answer for attempt in attempts_of(pupil.learner)]
                # One more may have been stored in the instant before its reply.
                assert stored in (answers, [*answers, str(100 + len(answers))])
