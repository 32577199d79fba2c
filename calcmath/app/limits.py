"""Limits that both the server and its commands need to know."""

MAX_PAGES = 60
