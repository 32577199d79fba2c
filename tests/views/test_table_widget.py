"""The table among other ipywidgets."""

import ipywidgets
import pytest
import traitlets

from calcmath import Game, Table
from calcmath.records.database import Database
from calcmath.records.learner import Learner
from tests.views.driving import act, deliver, visiting


def test_help_is_linked_both_ways():
    table = Table(Game.numbered(7), layout={"width": "30rem"})
    levels = ipywidgets.Dropdown(options=["none", "some", "full"], value="full")
    ipywidgets.link((levels, "value"), (table, "help"))
    assert table.shown["spots"]["F2"]["sum"] == "2+2=4"
    act(table, "choose", setting="help", value="none")
    assert levels.value == "none"
    assert ipywidgets.VBox([levels, table]).children[1].layout.width == "30rem"


def test_observers_hear_of_taps_of_python_and_of_a_new_game():
    table, heard = Table(Game.numbered(7)), []
    table.observe(lambda change: heard.append((change.new.hand, table.status)), "position")
    act(table, "move", move="H-W1")
    table.game.undo()
    left, table.game = table.game, Game.numbered(8)
    left.play("H-W1")
    hands = [Game.numbered(7).stock[1], Game.numbered(7).stock[0], Game.numbered(8).stock[0]]
    assert heard == [(hand, "playing") for hand in hands]


def test_an_observer_may_play():
    table = Table(Game.numbered(7))
    table.observe(lambda _: len(table.game.moves) < 3 and table.game.play("H-W2"), "position")
    act(table, "move", move="H-W1")
    assert (table.shown["moves"], table.position) == (3, table.game.position)


def test_only_python_sets_traits_and_only_to_what_makes_sense():
    table = Table(Game.numbered(7))
    deliver(table, {"method": "update", "state": {"help": "full", "status": "won", "game": 1}})
    for name, value, error in [
        ("help", "lots", ValueError),
        ("game", 7, ValueError),
        ("status", "won", traitlets.TraitError),
        ("position", None, traitlets.TraitError),
    ]:
        with pytest.raises(error):
            setattr(table, name, value)
    assert (table.help, table.status, table.game.number) == ("some", "playing", 7)
    assert not {"game", "position"} & set(table.get_state())


def test_a_saved_notebook_holds_a_picture_of_the_game_and_a_served_page_does_not():
    game = Game.numbered(7)
    assert Table(game)._repr_mimebundle_()[0]["image/svg+xml"] == game._repr_svg_()
    with visiting(Learner.enrolled(Database(), "ada")):
        assert "image/svg+xml" not in Table(game)._repr_mimebundle_()[0]
