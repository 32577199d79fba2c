"""Trains the coach's weights by self-play: `python -m training`."""
