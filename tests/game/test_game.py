import copy
import json
from collections import Counter
from datetime import date
from itertools import chain
from xml.etree import ElementTree

import pytest
from hypothesis import given

from calcmath import Game, Rules
from calcmath.coach.tips import follow_tips
from calcmath.game.cards import lay_out
from calcmath.game.deals import daily_number
from calcmath.game.saved import DamagedSave, load_game, save_game
from tests.strategies import any_game


def stored(game):
    return json.loads(json.dumps(save_game(game)))


def test_deal_numbers_never_change():
    def dealt(game):
        return " ".join(map(str, game.stock))

    assert dealt(Game.numbered(7)) == (
        "12 10 13 2 9 8 1 11 7 13 10 7 13 8 1 4 11 7 11 9 6 3 3 1 5 5"
        " 2 11 8 12 3 9 5 4 7 8 5 2 10 4 9 6 12 6 13 6 10 12"
    )
    small = Game.numbered(1, Rules(ranks=5, started=False))
    assert dealt(small) == "1 3 1 1 5 2 4 4 4 4 5 5 3 3 2 5 2 3 2 1"
    assert daily_number(date(2027, 1, 31)) == 20270131


@pytest.mark.parametrize("number", [-1, 10**12, 7.0, "7", True, None])
def test_a_deal_number_is_a_whole_number_in_range(number):
    with pytest.raises(ValueError, match="whole number from 0"):
        Game.numbered(number)


@pytest.mark.parametrize(
    ("stock", "cause"),
    [
        ([5] * 47, "needs 48 cards, but it has 47"),
        (iter(lambda: 5, None), "but it has more"),
        ([5] * 48, "The 5 is in this stock 48 times"),
        ([0] * 48, "0 is not a rank"),
        (["K"] * 48, "'K' is not a rank"),
        (None, "a list of 48 ranks"),
    ],
)
def test_an_impossible_stock_is_refused_with_its_cause(stock, cause):
    with pytest.raises(ValueError, match=cause):
        Game(Rules(), stock)


@pytest.mark.parametrize("move", ["W1-F1", "H-W9", "H-H", "park it", "", None, 3])
def test_a_refused_move_changes_nothing(move):
    game = Game.numbered(7)
    game.play("H-W1")
    game.undo()
    before = stored(game)
    with pytest.raises(ValueError, match=r"\w+ \w+"):
        game.play(move)
    assert stored(game) == before


@pytest.mark.parametrize("text", ["H-W2", "h-w2", " H – W2 "])
def test_a_move_is_read_as_people_type_it(text):
    game = Game.numbered(7)
    game.play(text)
    assert game.position.piles[1] == game.stock[:1]


def test_a_different_move_forgets_what_was_undone():
    game = Game.numbered(7)
    game.play("H-W1")
    game.undo()
    game.play("H-W2")
    assert game.redo() is None


def test_a_copy_of_a_watched_game_is_not_watched():
    game, changes = Game.numbered(7), []
    game.watch(lambda: changes.append(len(game.moves)))
    copy.deepcopy(game).play("H-W1")
    game.play("H-W1")
    game.undo()
    assert changes == [1, 0]


@given(any_game())
def test_no_card_is_lost_or_doubled(game):
    table, deck = game.position, Counter(list(range(1, game.rules.ranks + 1)) * 4)
    built = (order[:height] for order, height in zip(game.rules.orders, table.heights, strict=True))
    in_view = [*chain(*built, *table.piles), *filter(None, [table.hand])]
    assert Counter(in_view) + Counter(game.face_down) == deck
    assert table.unseen() == Counter(game.face_down)
    cards = list(chain(*lay_out(game.positions, game.moves).values()))
    assert sorted(card.rank for card in set(cards)) == sorted(in_view)


@given(any_game())
def test_undo_restores_every_position_and_redo_returns(game):
    positions = game.positions
    for earlier in reversed(positions[:-1]):
        game.undo()
        assert game.position == earlier
    assert game.undo() is None
    while game.redo():
        pass
    assert game.positions == positions


@given(any_game())
def test_a_saved_game_reloads_equal(game):
    game.undo()
    for original in (game, Game.from_position(game.position, game.face_down)):
        loaded = load_game(stored(original))
        for part in ("number", "stock", "positions", "moves", "undone"):
            assert getattr(loaded, part) == getattr(original, part)


@pytest.mark.parametrize(
    "damage",
    [{"format": 2}, {"rules": {"piles": 9}}, {"stock": [1]}, {"moves": ["W1-F1"]}, {"undone": 3}],
)
def test_a_damaged_save_does_not_load(damage):
    with pytest.raises(DamagedSave):
        load_game(stored(Game.numbered(7)) | damage)


@given(any_game())
def test_the_tips_are_always_legal_and_following_them_ends(game):
    for _ in range(2 * len(game.stock)):
        if game.status == "playing":
            move = follow_tips(game.position).move
            assert move in game.legal_moves()
            game.play(move)
    assert game.status != "playing"


def test_a_game_shows_itself_as_a_picture():
    picture = ElementTree.fromstring(Game.numbered(7)._repr_svg_())
    assert {"47 to come", "+1", "+4", "A"} <= set(picture.itertext())
