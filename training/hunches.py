"""Learn to guess each parked card's job, by imitating the labellings that self-play settled on."""

import numpy as np

from calcmath.coach import hunches
from calcmath.coach.rows import WIDTH
from calcmath.coach.slots import rank_of
from calcmath.game import Position
from training.network import adam
from training.tables import HEIGHTS, labelling_of
from training.vectors import aligned, filled, gated, kernel, load, store, total

BATCH, EPOCHS = 512, 3


@kernel
def _add_gradients(weights, clues, is_open, answers, chosen, layers, odds, gradient):
    loss = 0.0
    for card in chosen:
        for foundation in range(4):
            layer = filled(0)
            for row in clues[card, foundation]:
                layer += load(weights, row)
            store(layers, foundation, gated(layer, layer))
            score = total(gated(layer, layer) * load(weights, hunches.OUTPUT))
            odds[foundation] = np.exp(score) * is_open[card, foundation]
        all_odds = odds[0] + odds[1] + odds[2] + odds[3]
        loss -= np.log(odds[answers[card]] / all_odds)
        for foundation in range(4):
            error = filled(odds[foundation] / all_odds - (foundation == answers[card]))
            layer = load(layers, foundation)
            store(gradient, hunches.OUTPUT, load(gradient, hunches.OUTPUT) + error * layer)
            change = gated(error * load(weights, hunches.OUTPUT), layer)
            for row in clues[card, foundation]:
                store(gradient, row, load(gradient, row) + change)
    return loss


def _examples(rules, table):
    """The clues, open slots and true foundation of each card that has a choice."""
    labelling = labelling_of(table, rules.piles)
    piles = tuple(tuple(map(rank_of, slots)) for slots in labelling)
    position = Position(rules, None, piles, tuple(table[HEIGHTS : HEIGHTS + 4].tolist()))
    answers = np.array([slot % 4 for slots in labelling for slot in slots])
    alone, paired, is_open = hunches.clues(position)
    paired = paired[:, np.arange(len(answers)), :, np.roll(answers, -1)]
    clues = np.concatenate([alone.transpose(1, 2, 0), paired.transpose(0, 2, 1)], axis=2)
    useful = is_open.sum(axis=1) > 1
    return clues[useful].astype(np.int16), is_open[useful], answers[useful]


def train_hunches(tables, random):
    examples = [_examples(*each) for each in tables if any(labelling_of(each[1], each[0].piles))]
    clues, is_open, answers = map(np.concatenate, zip(*examples, strict=True))
    weights, gradient, *_ = state = [aligned(hunches.ROWS) for _ in range(4)]
    weights[:] = random.normal(0, 0.05, (hunches.ROWS, WIDTH))
    flat, layers, odds = [each.reshape(-1) for each in state], aligned(4), np.zeros(4)
    for epoch in range(EPOCHS):
        order, loss = random.permutation(len(answers)), 0.0
        for first in range(0, len(order), BATCH):
            chosen = order[first : first + BATCH]
            loss += _add_gradients(weights, clues, is_open, answers, chosen, layers, odds, gradient)
            adam(*flat, 0.006 * (1 - (epoch + first / len(order)) / EPOCHS))
        print(f"Hunches, pass {epoch + 1}: loss {loss / len(order):.4f} a card", flush=True)
    return weights
