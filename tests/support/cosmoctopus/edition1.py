"""Positions on edition 1, whose cards never change: for a test that relies on what one does."""

from functools import partial

from tests.support.cosmoctopus import table

solo = partial(table.solo, edition=1)
coop = partial(table.coop, edition=1)
rivals = partial(table.rivals, edition=1)
