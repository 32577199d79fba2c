"""What the table says to the player, and the buttons that it offers."""

from dataclasses import dataclass, field
from typing import Any, Literal

from calcmath.game import Game, Move, Position
from calcmath.game.endings import Buried, buried_cards, obvious_finish
from calcmath.game.moves import HAND, pile_spot
from calcmath.game.words import a_rank, counted, rank_name, step_name

Offer = dict[str, Any]


@dataclass(frozen=True)
class Reply:
    text: str = ""
    tone: Literal["plain", "refusal", "question", "advice", "won", "lost"] = "plain"
    title: str = ""
    details: list[str] = field(default_factory=list)
    note: str = ""  # in small print
    offers: list[Offer] = field(default_factory=list)
    pad: list[Offer] = field(default_factory=list)  # a card for each rank, to answer with
    source: str | None = None  # the spot whose card is spoken of
    targets: list[str] = field(default_factory=list)  # where that card might go
    marked: list[tuple[str, int]] = field(
        default_factory=list
    )  # a spot, and a distance from its top
    loop: list[tuple[str, int]] = field(default_factory=list)  # cards to join with arrows
    badges: list[tuple[str, int, str]] = field(default_factory=list)


def offer(label: str, action: str, **arguments: Any) -> Offer:
    """A button that calls an action."""
    return {"label": label, "action": action, "arguments": arguments}


def link(label: str, href: str) -> Offer:
    """A button that leads to another page."""
    return {"label": label, "href": href}


def which_foundation(position: Position, moves: list[Move]) -> Reply:
    source = moves[0].source
    name = rank_name(position.face_up()[source], position.rules.ranks)
    return Reply(
        f"The {name} fits {len(moves)} foundations. Which one gets it?",
        "question",
        offers=[
            *(offer(_place(position, m).capitalize(), "tap", spot=m.target) for m in moves),
            offer("Cancel", "cancel"),
        ],
        source=source,
        targets=[move.target for move in moves],
    )


def pointing(move: Move | None, reason: str) -> Reply:
    """Advice, with its move shown on the table."""
    if move is None:
        return Reply(reason, "advice")
    return Reply(reason, "advice", source=move.source, targets=[move.target])


def state_of_play(game: Game, helped: bool, next_steps: list[Offer]) -> Reply:
    """What to say when there is nothing to answer. `next_steps` are offered at the end."""
    position = game.position
    if game.status == "won":
        how = "" if helped else ", with no help at all"
        text = f"Every card is home in {counted(len(game.moves), 'move')}{how}."
        return Reply(text, "won", "You won!", offers=next_steps)
    if game.status == "lost":
        buried = buried_cards(position)
        left = counted(sum(map(len, position.piles)), "card")
        return Reply(
            f"No card can move, with {left} to go.",
            "lost",
            "Stuck this time",
            [_stuck(position, card) for card in buried],
            offers=[offer("Undo", "undo"), offer("Replay this deal", "replay"), *next_steps],
            marked=[(pile_spot(card.pile), card.covered_by) for card in buried],
        )
    if obvious_finish(position):
        return Reply("The rest is easy.", offers=[offer("Finish for me", "finish")])
    if position.hand is None:
        return Reply("The stock is empty. Tap a pile’s top card to send it up.")
    name = rank_name(position.hand, position.rules.ranks)
    return Reply(f"Play your {name} on a foundation, or park it on a pile.")


def spoken_move(game: Game) -> str:
    """The last move and the new hand card, for a screen reader."""
    move, ranks, hand = game.moves[-1], game.rules.ranks, game.position.hand
    turned_up = f" Your card is {a_rank(hand, ranks)}." if hand and move.source == HAND else ""
    return f"{move_in_words(game.positions[-2], move)}.{turned_up}"


def move_in_words(position: Position, move: Move) -> str:
    """`Queen parked on pile 2`."""
    name = rank_name(position.face_up()[move.source], position.rules.ranks)
    verb = "parked on" if move.to_foundation is None else "played on"
    return f"{name} {verb} {_place(position, move)}"


def _place(position: Position, move: Move) -> str:
    if move.to_foundation is None:
        return f"pile {move.target[1:]}"
    return f"the {step_name(position.rules.steps[move.to_foundation])}"


def _stuck(position: Position, card: Buried) -> str:
    rules = position.rules
    return (
        f"The {step_name(rules.steps[card.foundation])} need {a_rank(card.rank, rules.ranks)}, "
        f"under {counted(card.covered_by, 'card')} in pile {card.pile + 1}."
    )
