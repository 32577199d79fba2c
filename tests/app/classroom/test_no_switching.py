import pytest

from tests.school_classes import Browser


@pytest.mark.parametrize("joined", [True, False])
def test_nobody_in_a_class_can_list_or_pick_the_people_of_this_computer(room, joined):
    browser = room.arrive() if joined else Browser(room.url)
    assert browser.get("people").status_code == 403
