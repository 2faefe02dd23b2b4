"""Cosmoctopus's new-game screen."""

import os
from collections.abc import Mapping
from typing import NamedTuple

from app.base.i18n import N_, _, ngettext
from app.games.cosmoctopus import our_decks
from app.games.cosmoctopus.box import stored_decks
from app.games.cosmoctopus.screens import realms
from app.games.cosmoctopus.solo import detectives
from app.games.cosmoctopus.text import words
from app.screens.new_game import SWITCH, NewGame, Option, Options, translated
from app.storage import decks, progress
from app.storage.store import Storage
from inkytable import GameError
from inkytable.core.protocol import Json, Seat, Sheets
from inkytable.core.rng import Rng
from inkytable.cosmoctopus.card_files import read_investigator_cards
from inkytable.cosmoctopus.editions import LATEST, own_deck
from inkytable.cosmoctopus.options import hands_for
from inkytable.cosmoctopus.rules import COSMOCTOPUS
from inkytable.cosmoctopus.terms import DIFFICULTIES

HIDDEN = "hidden"  # in place of a chosen revelation
USUAL = "usual"  # in place of one of the casebook's investigators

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


class Offered(NamedTuple):
    modes: Options
    difficulties: Options
    detectives: Options
    revelations: Options
    decks: Options
    hands: Options
    realms: Mapping[str, realms.RealmEntry]


class Setup(NewGame):
    rules = COSMOCTOPUS
    seat_counts = COSMOCTOPUS.players[1:]
    template = "games/cosmoctopus/setup.html"  # it has a line-up of its own

    def __init__(self, storage: Storage, section: str = "") -> None:
        super().__init__(storage, "realm" if section == realms.SKETCH else section)
        if section == realms.SKETCH:
            self.notice = _("Your drawing waits in the editor. Save it there to play on it.")

    def prepare(self) -> None:
        """A deck that was damaged in storage says so when its own screen is opened."""
        try:
            self._sheets()
        except GameError:
            self.remember({"deck": "ours"})

    def offered(self) -> Offered:
        return Offered(
            translated(_MODES),
            _difficulties(),
            self._detectives(),
            revelations(self._sheets()),
            self._decks(),
            translated(_hands(self.chosen()["mode"])),
            realms.on_offer(self._storage),
        )

    def chosen(self) -> dict[str, str]:
        offered, pick = realms.on_offer(self._storage), self.pick
        mode, layout = pick("mode", _MODES), pick("layout", offered)
        return {
            "mode": mode,
            "layout": layout,
            "investigator": pick("investigator", DIFFICULTIES),
            "detective": pick("detective", self._detectives()),
            "revelation": pick("revelation", revelations(self._sheets())),
            "deck": pick("deck", self._decks()),
            "hands": pick("hands", _hands(mode)),
            "express": pick("express", SWITCH),
            "bridge": "on" if offered[layout].needs_bridge else pick("bridge", SWITCH),
        }

    def options(self) -> Json:
        chosen = self.chosen()
        options: Json = {
            "layout": realms.on_offer(self._storage)[chosen["layout"]].option,
            "deck": self._sheets(),
            "hands": chosen["hands"],
            "express": chosen["express"] == "on",
            "bridge": chosen["bridge"] == "on",
        }
        if chosen["mode"] != "rivals":
            options["investigator"] = chosen["investigator"]
            if chosen["detective"] != USUAL:
                options["detective"] = chosen["detective"]
            elif chosen["revelation"] != HIDDEN:
                options["revelation"] = chosen["revelation"]
        return options

    def players(self) -> list[Seat]:
        return [Seat()] if self.pick("mode", _MODES) == "solo" else super().players()

    def _detectives(self) -> dict[str, Option]:
        usual = Option(_("The usual one"), _("Beat others in the casebook, and meet them here."))
        return {USUAL: usual} | {
            key: Option(detectives.speaker(key).name, detectives.habit(key))
            for key in detectives.beaten(progress.read(self._storage).stars)
        }

    def _decks(self) -> dict[str, Option]:
        own = decks.of(self._storage, self.rules.name)
        ours = {key: _edition(edition) for key, edition in our_decks.CHOICES.items()}
        return ours | {key: Option(each.name, _("Your own deck.")) for key, each in own.items()}

    def _sheets(self) -> Sheets:
        return sheets_of(self._storage, self.pick("deck", self._decks()))

    def on_surprise(self) -> None:
        """Pick all but who plays, which only the people at the table know."""
        before, rng = self.chosen(), Rng(int.from_bytes(os.urandom(8)))
        layouts = [key for key in realms.on_offer(self._storage) if key != before["layout"]]
        self.remember(
            {
                "layout": rng.pick(layouts),
                "investigator": rng.pick(list(DIFFICULTIES)),
                "revelation": HIDDEN,
                "seed": "",
                "hands": rng.pick(list(_hands(before["mode"]))),
                "express": rng.pick(SWITCH),
                "bridge": rng.pick(SWITCH),
            }
        )
        self._section = ""


def sheets_of(storage: Storage, key: str) -> Sheets:
    """Of one of our editions, or of a deck on this device."""
    if key in our_decks.CHOICES:
        return Sheets(own_deck(our_decks.CHOICES[key]))
    return stored_decks.load(storage, key)[1].sheets()


def _edition(edition: int) -> Option:
    if edition == LATEST:
        line = _("Our own design, not the published cards.")
    else:
        line = _("Our earlier design, with plainer cards and more saving up.")
    return Option(_("Our cards, edition {n}").format(n=edition), line)


def _hands(mode: str) -> dict[str, Option]:
    return {key: _HANDS[key] for key in hands_for(1 if mode == "solo" else 2)}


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


def revelations(sheets: Sheets) -> dict[str, Option]:
    hidden = Option(_("A secret"), _("Its revelation stays face down until it has 5 tentacles."))
    return {HIDDEN: hidden} | {
        card.name: Option(words.card_name(card.name), words.revelation(card.effects))
        for card in read_investigator_cards(sheets["investigator"]).revelations
    }
