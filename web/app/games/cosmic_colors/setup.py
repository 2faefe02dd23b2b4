"""Cosmic Colors' new-game screen."""

from typing import NamedTuple

from app.base.i18n import N_
from app.screens.new_game import SWITCH, NewGame, Option, Options, translated
from inkytable.core.protocol import Json
from inkytable.cosmic_colors.rules import COSMIC_COLORS

_MODES = {
    "classic": Option(
        N_("Shapes and Colors"), N_("For 2, or 4 in teams: seats 1 and 3 are a team.")
    ),
    "junior": Option(N_("Junior"), N_("For 2 to 4 from age 4. It needs no reading.")),
}


class Offered(NamedTuple):
    modes: Options


class Setup(NewGame):
    rules = COSMIC_COLORS
    seat_counts = COSMIC_COLORS.players

    def offered(self) -> Offered:
        return Offered(translated(_MODES))

    def chosen(self) -> dict[str, str]:
        switches = {name: self.pick(name, SWITCH) for name in ("wilds", "short")}
        return switches | {"mode": self.pick("mode", _MODES)}

    def options(self) -> Json:
        chosen = self.chosen()
        if chosen.pop("mode") == "junior":
            return {"junior": True}
        return {name: value == "on" for name, value in chosen.items()}
