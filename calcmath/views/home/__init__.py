"""The home page, and the figures of How to play."""

from calcmath.views.home.figures import average_places, foundation_orders, game_picture, hop_sums
from calcmath.views.home.home import Home

__all__ = ["Home", "average_places", "foundation_orders", "game_picture", "hop_sums"]
