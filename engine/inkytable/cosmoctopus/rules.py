"""Cosmoctopus as `core` sees it."""

from inkytable.core.protocol import Rules
from inkytable.cosmoctopus import (
    actions,
    balance_stats,
    deal,
    hidden,
    machine,
    options,
    snapshot,
    view,
)
from inkytable.cosmoctopus.bots import search
from inkytable.cosmoctopus.linking import LINKING

COSMOCTOPUS = Rules(
    name="cosmoctopus",
    players=range(1, 5),
    configure=options.configure,
    deal=deal.deal,
    apply=machine.apply,
    resign=machine.resign,
    has_secrets=hidden.has_secrets,
    cooperative=options.cooperative,
    allies=options.allies,
    describe=actions.describe,
    view=view.view,
    resample=hidden.resample,
    think=search.think,
    appraise=search.appraise,
    balance_stats=balance_stats.balance_stats,
    designs=balance_stats.designs,
    snapshot=snapshot.snapshot,
    restore=snapshot.restore,
    linking=LINKING,
    strongest="expert",
)
