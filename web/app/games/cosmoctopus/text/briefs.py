"""Effects in short words, for where sentences don't fit. Only resources and tentacles are icons.

A brief text may hold `{n}`, `{type}`, `{icon}` (its resource), `{tentacle}`, `{bonus}` (its
tile's), and `{several}` and `{times}`, which are empty for an amount of 1. A condition's holds
`{effect}` too.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby, zip_longest
from typing import NamedTuple

from app.base.i18n import _, cached
from app.games.cosmoctopus.text import words
from app.games.cosmoctopus.text.conditions import CONDITIONS
from app.games.cosmoctopus.text.effects import EFFECTS
from inkytable.cosmoctopus.cards.card import Card
from inkytable.cosmoctopus.cards.conditions import ENOUGH_IN_PLAY
from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.realm.tiles import BONUSES
from inkytable.cosmoctopus.terms import RESOURCES

_MARK = "|"  # on each side of an icon's name
_CARD = f"{_MARK}card{_MARK}"  # on a tile: a card from the row
_BEFORE_A_SIGN = re.compile(r" (?=·)|(?<=\w) (?=[\d+−×])")


class Piece(NamedTuple):
    text: str
    icon: str  # after the text, if any


Brief = tuple[Piece, ...]


def of(effects: Iterable[Effect]) -> Brief:
    runs = groupby(effects, lambda each: each.kind == "gain" and not each.when)
    texts = ((" " if are_gains else " · ").join(map(_text, run)) for are_gains, run in runs)
    return _pieces(words.capitalised(_BEFORE_A_SIGN.sub("\N{NO-BREAK SPACE}", " · ".join(texts))))


@cached
def of_lasting(card: Card) -> Brief:
    return of(each for each in card.effects if each not in card.one_off)


def of_tile(effects: Sequence[Effect]) -> Brief:
    signs = {
        "take": _CARD,
        "take_type": _("alike") + f" {_CARD}",
        "draw_and_match": _("draw") + f" {_CARD}",
        "new_row": _("new") + " ",
        "gain_any": _("{n} any").format(n=effects[0].amount),
    }
    return _pieces("".join(signs.get(each.kind) or _text(each) for each in effects))


def _text(effect: Effect) -> str:
    count, template = effect.amount, _(EFFECTS[effect.kind].brief)
    several, times = (str(count), f" ×{count}") if count > 1 else ("", "")
    if "{bonus}" in template:
        text = template.format(bonus=_text(BONUSES[effect.target][0]))
    else:
        text = template.format(n=count, several=several, times=times, **_blanks(effect.target))
    if not effect.when:
        return text
    shown = CONDITIONS[effect.when]
    return _(shown.brief).format(effect=text, n=ENOUGH_IN_PLAY, **_blanks(shown.target))


def _blanks(target: int) -> dict[str, str]:
    icon, tentacle = (f"{_MARK}{name}{_MARK}" for name in (RESOURCES[target], "tentacle"))
    return {"type": words.card_type(target), "icon": icon, "tentacle": tentacle}


def _pieces(text: str) -> Brief:
    parts = text.split(_MARK)
    pairs = zip_longest(parts[::2], parts[1::2], fillvalue="")
    return tuple(Piece(*pair) for pair in pairs if any(pair))
