"""The new-game screen. Each choice is remembered as it is made."""

import os
from collections.abc import Iterable
from typing import NamedTuple

from app import notes, seating
from app.cosmoctopus import realms, words
from app.i18n import N_, _, listed, ngettext
from app.screen import Next, Screen
from app.shelf import Shelf
from inkytable.core.game import Game
from inkytable.core.options import typed_seed
from inkytable.core.protocol import Json, Seat
from inkytable.core.rng import Rng
from inkytable.cosmoctopus.deal import own_deck
from inkytable.cosmoctopus.dossier import read_dossier
from inkytable.cosmoctopus.rules import COSMOCTOPUS
from inkytable.cosmoctopus.terms import DIFFICULTIES

_GAME = COSMOCTOPUS.name
_SEVERAL = COSMOCTOPUS.players[1:]
_SWITCH = ("off", "on")


class Option(NamedTuple):
    label: str
    line: str  # what choosing it means


_MODES = {
    "solo": Option(N_("Solo"), N_("You alone, against the Private Investigator.")),
    "rivals": Option(N_("Rivals"), N_("The first to 8 tentacles wins. Hands are hidden.")),
    "coop": Option(N_("Co-op"), N_("All of you need 8 tentacles before the Investigator.")),
}
_HANDS = {
    "random": Option(N_("Random"), N_("Five cards from the deck.")),
    "starter": Option(N_("Starter"), N_("Three cards that work together: good for a first game.")),
    "draft": Option(N_("Draft"), N_("Keep one of five cards and pass the rest on, five times.")),
}


class Setup(Screen):
    template = "cosmoctopus/setup.html"
    address = "cosmoctopus/setup"

    def __init__(self, shelf: Shelf, section: str) -> None:
        self._shelf = shelf
        self._section = section  # the one that is unfolded

    def handle(self, verb: str, rest: str) -> Next:
        if verb == "deal":
            return self._deal()
        if verb == "section":
            self._section = "" if rest == self._section else rest
        elif verb == "seed":
            self._shelf.remember(_GAME, {"seed": rest})
        elif verb == "set":
            name, _space, value = rest.partition(" ")
            self._shelf.remember(_GAME, {name: value})
        elif verb == "surprise":
            self._surprise()
        else:
            seats = seating.change(self._seats(), verb, rest, _SEVERAL)
            self._shelf.remember(_GAME, {"seats": seats})
        return None

    def context(self) -> Json:
        offered, seats = realms.on_offer(self._shelf), self._seats()
        chosen = self._chosen(offered)
        hands = _hands(chosen["mode"])
        return {
            "section": self._section,
            "chosen": chosen,
            "seed": self._seed(),
            "modes": _translated(_MODES, _MODES),
            "seats": seating.rows(seats, _SEVERAL),
            "has_friends": len(seating.people_of(seats)) > 1,
            "names": listed(seating.seat_name(seats, n) for n in range(len(seats))),
            "difficulties": _difficulties(),
            "revelations": _revelations(),
            "hands": _translated(_HANDS, hands),
            "realms": offered,
            "realm": offered[chosen["layout"]],
        }

    def memo(self) -> Json:
        return {"section": self._section}

    def recall(self, memo: Json) -> None:
        self._section = memo["section"]

    def _seed(self) -> str:
        return str(self._shelf.settings(_GAME).get("seed", ""))

    def _seats(self) -> list[Seat]:
        return seating.read_seats(self._shelf.settings(_GAME).get("seats"), _SEVERAL)

    def _chosen(self, offered: dict[str, Json]) -> dict[str, str]:
        """The remembered choices. One that no longer fits the others falls back to the first."""
        stored = self._shelf.settings(_GAME)

        def pick(name: str, allowed: Iterable[str]) -> str:
            values = list(allowed)
            return str(stored[name]) if stored.get(name) in values else values[0]

        mode, layout = pick("mode", _MODES), pick("layout", offered)
        return {
            "mode": mode,
            "layout": layout,
            "investigator": pick("investigator", DIFFICULTIES),
            "revelation": pick("revelation", _revelations()),
            "hands": pick("hands", _hands(mode)),
            "express": pick("express", _SWITCH),
            "by_link": pick("by_link", _SWITCH),
            "bridge": "on" if offered[layout]["needs_bridge"] else pick("bridge", _SWITCH),
        }

    def _deal(self) -> Next:
        offered = realms.on_offer(self._shelf)
        chosen = self._chosen(offered)
        options = {
            "layout": offered[chosen["layout"]]["option"],
            "hands": chosen["hands"],
            "express": chosen["express"] == "on",
            "bridge": chosen["bridge"] == "on",
        }
        if chosen["mode"] != "rivals":
            options["investigator"] = chosen["investigator"]
            options["revelation"] = (
                None if chosen["revelation"] == "hidden" else chosen["revelation"]
            )
        seats = [Seat()] if chosen["mode"] == "solo" else seating.tidied(self._seats())
        game = Game.deal(COSMOCTOPUS, seats, typed_seed(self._seed()), options)
        self._shelf.remember(_GAME, {"seed": ""})  # or every game would be the same deal
        people = seating.people_of(seats)
        if chosen["by_link"] == "on" and len(people) > 1:
            notes.write(self._shelf, game.id, notes.Note(by_link=True, seat=people[0]))
        return game

    def _surprise(self) -> None:
        """Pick all but who plays, which only the people at the table know."""
        offered, rng = realms.on_offer(self._shelf), Rng(int.from_bytes(os.urandom(8)))
        before = self._chosen(offered)
        self._shelf.remember(
            _GAME,
            {
                "layout": rng.pick([key for key in offered if key != before["layout"]]),
                "investigator": rng.pick(list(DIFFICULTIES)),
                "revelation": "hidden",
                "seed": "",
                "hands": rng.pick(_hands(before["mode"])),
                "express": rng.pick(_SWITCH),
                "bridge": rng.pick(_SWITCH),
            },
        )
        self._section = ""


def _hands(mode: str) -> list[str]:
    return [key for key in _HANDS if (key, mode) != ("draft", "solo")]


def _translated(options: dict[str, Option], keys: Iterable[str]) -> dict[str, Option]:
    return {key: Option(*map(_, options[key])) for key in keys}


def _difficulties() -> dict[str, Option]:
    return {
        key: Option(
            _(words.DIFFICULTIES[key]),
            ngettext(
                "It starts with {n} of each resource.",
                "It starts with {n} of each resource.",
                count,
            ),
        )
        for key, count in DIFFICULTIES.items()
    }


def _revelations() -> dict[str, Option]:
    hidden = Option(_("A secret"), _("Its revelation stays face down until it has 5 tentacles."))
    known = _("Once it has 5 tentacles: {rule}")
    return {"hidden": hidden} | {
        card.name: Option(_(card.name), known.format(rule=words.sentences(card.effects)))
        for card in read_dossier(own_deck()["investigator"]).revelations
    }
