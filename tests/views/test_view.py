import pytest

from calcmath.views.view import View, action
from tests.views.driving import act, deliver


class Counter(View):
    _esm = "export default {}"

    def __init__(self):
        super().__init__()
        self.shown = {"count": 0}

    @action
    def _add(self, amount: int):
        self.shown = {"count": self.shown["count"] + 100 // amount}


def test_the_browser_cannot_set_a_trait():
    counter = Counter()
    deliver(counter, {"method": "update", "state": {"shown": {"count": 9}}})
    assert counter.shown == {"count": 0}


@pytest.mark.parametrize(
    "content",
    [
        {"action": "close"},
        {"action": "add"},
        {"action": "add", "amount": "2"},
        {"action": "add", "amount": 2, "more": 1},
        ["add"],
        None,
    ],
)
def test_only_an_action_with_the_right_arguments_runs(content):
    counter = Counter()
    [answer] = deliver(counter, {"method": "custom", "content": content})
    assert "something unexpected" in answer["trouble"]
    assert counter.shown == {"count": 0}


def test_an_oversized_message_is_refused():
    assert act(Counter(), "add", amount="9" * 20_000) == [{"trouble": "That is too long to send."}]


def test_a_fault_goes_to_the_log_and_not_to_the_page(caplog):
    assert act(Counter(), "add", amount=0) == [
        {"trouble": "Sorry, that did not work. Please try again."}
    ]
    assert "ZeroDivisionError" in caplog.text
