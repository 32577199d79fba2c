"""The learned weights, which `python -m training` writes."""

from functools import cache
from pathlib import Path

import numpy as np

from calcmath.coach.plans import Array

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
UNIT = 1024  # Weights are stored as 16-bit whole numbers of this many to the unit.


@cache
def table(name: str) -> Array:
    with np.load(WEIGHTS_FILE, allow_pickle=False) as tables:
        weights: Array = tables[name]
    return weights
