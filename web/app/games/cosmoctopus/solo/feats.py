"""Cosmoctopus's feats. Their keys are stored."""

from collections.abc import Callable

from app.base.i18n import N_, _
from app.games.cosmoctopus.solo import terms
from app.session.feats import Feat, beats
from app.session.seating import people_of
from app.session.session import Session
from inkytable.cosmoctopus.editions import edition_of
from inkytable.cosmoctopus.solo import tally

_TALLIED = {
    "chain": ("art-falling-star", N_("A String of Stars"), "completed_in_a_turn >= 3"),
    "surge": ("art-interlaced-tentacles", N_("All at Once"), "tentacles_in_a_turn >= 5"),
    "scholar": ("art-third-eye", N_("Too Much to Know"), "knowledge >= 3"),
    "librarian": ("art-book-pile", N_("Well Read"), "scripture >= 5"),
    "collector": ("art-jewel-crown", N_("Magpie"), "relic >= 5"),
    "dreamer": ("art-dream-catcher", N_("Fever Dream"), "hallucination >= 6"),
    "wanderer": ("art-3d-stairs", N_("Restless"), "moves_in_a_turn >= 4"),
    "juggler": ("art-book-storm", N_("Eight Arms"), "played_in_a_turn >= 4"),
    "ragpicker": ("art-gold-scarab", N_("Waste Not"), "cards_spent >= 12"),
    "swift": ("art-sands-of-time", N_("Before Breakfast"), "turns <= 9"),
    "rout": ("art-big-wave", N_("Not a Clue"), "opponent <= 2"),
}


def feats() -> dict[str, Feat]:
    found = {"summoner": Feat("devotee", N_("Summoner"), _("Win a game."), lambda _session: True)}
    for key, (picture, title, rule) in _TALLIED.items():
        feat = tally.Feat.read(rule)
        found[key] = Feat(picture, title, terms.feat_text(feat), _in_a_plain_game(feat))
    obsessive, expert = _("Beat the Obsessive Investigator."), _("Beat the Expert bot.")
    return found | {
        "obsessive": Feat("investigator", N_("Cold Case"), obsessive, _beats_the_obsessive),
        "expert": Feat("face-zenith", N_("Past Master"), expert, beats("expert")),
    }


def _is_plain(session: Session) -> bool:
    """With our deck, no twist and no head start."""
    setup = session.game.setup
    return bool(edition_of(setup.deck)) and not (
        setup.options["express"] or "twist" in setup.options
    )


def _in_a_plain_game(feat: tally.Feat) -> Callable[[Session], bool]:
    def is_met(session: Session) -> bool:
        seat = people_of(session.game.seats)[0]
        return _is_plain(session) and feat.is_met(tally.tally(session.game, seat))

    return is_met


def _beats_the_obsessive(session: Session) -> bool:
    return _is_plain(session) and session.game.setup.options["investigator"] == "obsessive"
