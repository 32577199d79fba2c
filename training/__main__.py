"""Retrain the coach: `python -m training`."""

import argparse
from pathlib import Path

import numpy as np

from calcmath.coach.weights import UNIT, WEIGHTS_FILE
from training.hunches import train_hunches
from training.value import train_value


def save(path, **tables):
    whole = {name: np.round(table * UNIT).astype(np.int16) for name, table in tables.items()}
    np.savez_compressed(path, **whole)


def main():
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=180_000, help="games of self-play")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    options = parser.parse_args()
    value, tables = train_value(options.games, np.random.default_rng(options.seed))
    hunches = train_hunches(tables, np.random.default_rng(options.seed))
    save(options.out, value=value, hunches=hunches)


if __name__ == "__main__":
    main()
