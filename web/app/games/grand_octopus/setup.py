"""The Grand Octopus's new-game screen."""

from collections.abc import Mapping
from typing import NamedTuple

from app.games.grand_octopus import words
from app.games.grand_octopus.manifest import MANIFEST
from app.screens.new_game import SWITCH, NewGame, Options, translated
from inkytable.core.protocol import Json
from inkytable.grand_octopus.rules import GRAND_OCTOPUS, SWITCHES


class Offered(NamedTuple):
    exteriors: Options
    full_names: Mapping[str, str]


class Setup(NewGame):
    rules = GRAND_OCTOPUS
    seat_counts = GRAND_OCTOPUS.players
    usual_seats = MANIFEST.usual_seats

    def offered(self) -> Offered:
        return Offered(translated(words.EXTERIORS), words.FULL_NAMES)

    def chosen(self) -> dict[str, str]:
        switches = {name: self.pick(name, SWITCH) for name in SWITCHES}
        return switches | {"exterior": self.pick("exterior", words.EXTERIORS)}

    def options(self) -> Json:
        chosen = self.chosen()
        switches = {name: chosen[name] == "on" for name in SWITCHES}
        return {"exterior": None if switches["quick"] else chosen["exterior"], **switches}
