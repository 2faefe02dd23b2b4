"""The tentacle that the rulebook gives for every constellation, and a deck lists as an effect."""

from inkytable.cosmoctopus.cards.conditions import NOW
from inkytable.cosmoctopus.cards.effects import MOST_EFFECTS, Effect
from inkytable.cosmoctopus.decks.spreadsheet import Row
from inkytable.cosmoctopus.effect_kinds import DEVOTEE

TENTACLE = Effect("tentacle")


def lacks_tentacle(row: Row) -> bool:
    return row["type"] == "constellation" and not any(
        (effect.kind, effect.when) == (TENTACLE.kind, NOW)
        for effect in DEVOTEE.parse(row["effect"])
    )


def with_tentacle(row: Row) -> Row:
    """As it is, if it needs none or has no room for another effect."""
    if not lacks_tentacle(row) or len(effects := DEVOTEE.parse(row["effect"])) == MOST_EFFECTS:
        return row
    return row | {"effect": DEVOTEE.write((TENTACLE, *effects))}
