"""Limits that both the server and its commands need to know."""

MAX_PAGES = 60
WARM_ALONE = 2  # kernels: one for the open page, and one for the next
WARM_FOR_A_CLASS = 32
MOST_VERSIONS = 40  # of a worksheet
