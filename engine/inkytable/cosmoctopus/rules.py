"""Cosmoctopus as `core` sees it."""

from inkytable.core.protocol import Rules
from inkytable.cosmoctopus import actions, deal, hidden, machine, snapshot, view

COSMOCTOPUS = Rules(
    name="cosmoctopus",
    players=range(1, 5),
    configure=deal.configure,
    deal=deal.deal,
    apply=machine.apply,
    describe=actions.describe,
    view=view.view,
    resample=hidden.resample,
    snapshot=snapshot.snapshot,
    restore=snapshot.restore,
)
