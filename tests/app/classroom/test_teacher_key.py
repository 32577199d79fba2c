import time
from types import SimpleNamespace

import pytest

from calcmath.app.classroom.teacher_key import TeacherKey


def asking(cookie, address):
    return SimpleNamespace(
        get_cookie=lambda _: cookie,
        request=SimpleNamespace(remote_ip=address, host_name="127.0.0.1"),
    )


@pytest.mark.parametrize(
    ("address", "hours", "carries_on"),
    [("127.0.0.1", 1, True), ("192.0.2.9", 1, False), ("::1", 9, False)],
)
def test_only_this_computer_is_still_the_teacher_s_after_a_restart(
    monkeypatch, address, hours, carries_on
):
    before = TeacherKey()
    cookie, later = before.cookie(), time.time() + hours * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    after = TeacherKey()
    assert before.is_held_by(asking(cookie, address))
    assert after.is_held_by(asking(cookie, address)) == carries_on
    assert not after.is_link(before.link) and not after.is_held_by(asking(after.link, address))
