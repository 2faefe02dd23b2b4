"""What a twist and an investigator change in a game, and what a feat asks, in words."""

from app.base.i18n import N_, _, listed, ngettext
from app.games.cosmoctopus.solo import detectives
from app.games.cosmoctopus.text import words
from inkytable.core.protocol import Setup
from inkytable.cosmoctopus.solo.tally import Feat
from inkytable.cosmoctopus.terms import CARD_TYPES, RESOURCES

# For each measure: a short label for the table, and its feat. The feat's sense is fixed.
_MEASURES = {
    "cards_spent": (N_("Cards spent"), N_("Pay with {n} or more cards.")),
    "knowledge": (N_("Knowledge"), N_("Take Forbidden Knowledge {n} times.")),
    "watched": (N_("Watched Moves"), N_("Moves that end on a watched tile: {n} at most.")),
    "completed": (N_("Constellations"), N_("Complete {n} constellations.")),
    "completed_in_a_turn": (N_("Longest chain"), N_("Complete {n} constellations in one turn.")),
    "scripture": (N_("Scriptures"), N_("Play {n} scriptures.")),
    "relic": (N_("Relics"), N_("Play {n} relics.")),
    "hallucination": (N_("Hallucinations"), N_("Play {n} hallucinations.")),
    "gifts": (N_("Gifts"), N_("Finish first, and give your partner a tile's bonus.")),
    "moves_in_a_turn": (N_("Most Moves"), N_("Make {n} Moves in one turn.")),
    "opponent": (N_("Their tentacles"), N_("Hold the other side to {n} tentacles.")),
    "tentacles_in_a_turn": (N_("Best turn"), N_("Gain {n} tentacles in one turn.")),
    "tribute": (N_("Tribute"), N_("Pay {n} Tribute at most.")),
    "bridge": (N_("Bridge moves"), N_("Move the cosmic bridge.")),
    "played": (N_("Cards played"), N_("Play {n} cards at most.")),
    "played_in_a_turn": (N_("Most cards"), N_("Play {n} cards in one turn.")),
    "free": (N_("Free plays"), N_("Play a card for free, through another card.")),
    "turns": (N_("Turns"), N_("Take {n} turns at most.")),
}


def feat_text(feat: Feat) -> str:
    if feat == ("watched", 0, True):
        return _("Never end a Move on a watched tile.")
    return _(_MEASURES[feat.measure][1]).format(n=feat.amount)


def feat_status(feat: Feat, figure: int) -> str:
    shown = figure if feat.is_most else min(figure, feat.amount)
    text = _("{what} {n}, limit {all}") if feat.is_most else _("{what} {n}/{all}")
    return text.format(what=_(_MEASURES[feat.measure][0]), n=shown, all=feat.amount)


def bent_rules(setup: Setup) -> list[str]:
    """What the table itself doesn't show."""
    twist, lines = setup.options.get("twist", {}), []
    if name := setup.options.get("detective"):
        lines.append(f"{detectives.speaker(name).name}. {detectives.habit(name)}")
    if turns := twist.get("turns"):
        lines.append(ngettext("You have only {n} turn.", "You have only {n} turns.", turns))
    if (plays := twist.get("plays", 1)) > 1:
        lines.append(_("You may play {n} cards in each turn.").format(n=plays))
    if "without" in twist:
        lacking = words.card_type(CARD_TYPES.index(twist["without"]))
        lines.append(_("The deck holds no {type}.").format(type=lacking))
    if sealed := twist.get("sealed"):
        piles = listed(words.resource(RESOURCES.index(each)) for each in sealed)
        lines.append(_("Forbidden Knowledge is already gone for {piles}.").format(piles=piles))
    return lines
