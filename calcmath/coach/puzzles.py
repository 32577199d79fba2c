"""Short endgames with one right move. It wins however the stock lies, and every other loses."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from calcmath.coach.advice import job_of, jobs_of
from calcmath.coach.clearing import Clearer
from calcmath.coach.endgames import RULES, Recipe, endgame
from calcmath.coach.jobs import Jobs
from calcmath.coach.loops import loop_in_words
from calcmath.coach.reasons import card_name, explain
from calcmath.coach.slots import slot_of
from calcmath.coach.solver import Exhaustive
from calcmath.coach.tips import follow_tips
from calcmath.game import Game, Move, Position
from calcmath.game.deals import LAST_DEAL
from calcmath.game.rules import is_whole
from calcmath.game.words import listed

# Puzzles of one difficulty take these in turn.
_RECIPES = {
    "easy": (Recipe(5, 1, 2, fools_the_tips=False), Recipe(6, 1, 2, fools_the_tips=False)),
    "medium": (Recipe(9, 0, 4, fools_the_tips=False), Recipe(9, 2, 3)),
    "hard": (Recipe(12, 2, 3, hand_fits=True), Recipe(13, 3, 4)),
}
DIFFICULTIES = tuple(_RECIPES)


@dataclass(frozen=True)
class Puzzle:
    game: Game  # A fresh game, for the caller to play.
    prompt: str
    answer: Move  # The only first move that wins.
    explanation: str


def puzzle(number: int, difficulty: str = "easy") -> Puzzle:
    """The puzzle with this number, which is the same on every machine."""
    if not is_whole(number) or not 0 <= number <= LAST_DEAL:
        raise ValueError(f"A puzzle number is a whole number from 0 to {LAST_DEAL:,}.")
    if difficulty not in DIFFICULTIES:
        raise ValueError(f"A puzzle is {listed(DIFFICULTIES, 'or')}.")
    recipe, dice = _RECIPES[difficulty][number % 2], random.Random(f"{difficulty}/{int(number)}")
    while True:
        game = endgame(recipe, dice)
        answer = _only_winning_move(game.position, recipe)
        if answer and Exhaustive(game).search(float("inf")).winnable:
            return Puzzle(game, _prompt(game.position), answer, _explanation(game.position, answer))


def _only_winning_move(position: Position, recipe: Recipe) -> Move | None:
    clearer, hopeful = Clearer(RULES, effort=10**9), []
    for move in position.legal_moves():
        if clearer.labelling(position.after(move)) is not None:
            hopeful.append(move)
            if len(hopeful) > 1:
                return None
    if not hopeful or (recipe.fools_the_tips and follow_tips(position).move in hopeful):
        return None
    return hopeful[0] if _is_sure(position, clearer, {}) else None


def _is_sure(position: Position, clearer: Clearer, known: dict[Position, bool]) -> bool:
    """Can a player who does not see the stock's order be sure to win?"""
    if position not in known:
        known[position] = clearer.labelling(position) is not None and (
            position.hand is None
            or any(
                all(_is_sure(each, clearer, known) for each in _outcomes(position, move))
                for move in position.legal_moves()
            )
        )
    return known[position]


def _outcomes(position: Position, move: Move) -> Iterator[Position]:
    turns_a_card = move.from_pile is None and position.stock_size
    for rank in position.unseen() if turns_a_card else [None]:
        yield position.after(move, rank)


def _prompt(position: Position) -> str:
    if position.hand is None:
        return "The stock is empty, and only one move wins. Which card goes up, and where?"
    hidden = listed(card_name(position, rank) for rank in sorted(position.unseen().elements()))
    order = ", in some order" if position.stock_size > 1 else ""
    card = card_name(position, position.hand)
    return f"Only one place for the {card} wins. Which? Still face down: the {hidden}{order}."


def _explanation(position: Position, answer: Move) -> str:
    labelling = Clearer(RULES, effort=10**9).labelling(position.after(answer))
    assert labelling is not None
    piles, hand_job = list(labelling), None
    if (pile := answer.to_pile) is not None:
        hand_job = job_of(RULES, pile, len(position.piles[pile]), piles[pile][-1])
        piles[pile] = piles[pile][:-1]
    elif answer.from_pile is not None and answer.to_foundation is not None:
        piles[answer.from_pile] += (
            slot_of(position.face_up()[answer.source], answer.to_foundation),
        )
    plan = jobs_of(RULES, tuple(piles))
    reason = explain(position, answer, plan, hand_job)
    rest = "After any other move, some cards block each other for good."
    if hand_job is None:
        return f"{reason} {rest}"
    others = (other for other in range(RULES.piles) if other != pile)
    loop = min((Jobs(position, plan).loop_from_parking(other) for other in others), key=len)
    return f"{reason} {rest} Take pile {loop[0].pile + 1}. {loop_in_words(position, loop)}"
