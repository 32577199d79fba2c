"""Playing a view's part of the browser: the same messages, without the page."""

import json
from contextlib import contextmanager
from unittest import mock

from calcmath.views.visit import Visit, begin_visit


@contextmanager
def visiting(learner, page="play", **query):
    begin_visit(Visit(learner, page, query, in_app=True, pages=("play", "practice", "review")))
    try:
        yield
    finally:
        begin_visit(None)


def deliver(view, data):
    """Hand a view one comm message, and return the custom messages that it sends back."""
    with mock.patch.object(view, "send") as send:
        view._handle_msg({"content": {"data": data}})
    return [json.loads(json.dumps(call.args[0])) for call in send.call_args_list]


def act(view, action, **arguments):
    return deliver(view, {"method": "custom", "content": {"action": action, **arguments}})
