"""What is wrong with a deck, in the player's language."""

import re

from app.base.i18n import _, explain
from app.games.cosmoctopus.text import words
from inkytable import GameError
from inkytable.cosmoctopus.cards.spelling import ticked
from inkytable.cosmoctopus.decks.faults import Remark
from inkytable.cosmoctopus.decks.spreadsheet import Row
from inkytable.cosmoctopus.effect_kinds import DEVOTEE
from inkytable.cosmoctopus.terms import CARD_TYPES

_TICKED = re.compile(r"(?<![\w`])`(.*?)`(?![\w`])")  # how the engine quotes, for a terminal


def about_a_file(remark: Remark) -> str:
    """It quotes the file's own words, as those are what the player will look for."""
    text = _with_quotes(explain(remark.message))
    if remark.column:
        return _("Row {row}, column {column}: {text}").format(
            row=remark.row, column=remark.column, text=text
        )
    return _("Row {row}: {text}").format(row=remark.row, text=text) if remark.row else text


def about_a_card(remark: Remark, row: Row) -> str:
    """For the editor, which shows no file. `row` is the one that was changed or deleted."""
    if remark.column == "cards" and row["type"] != "hand":
        return _("This card is in a starting hand. Take it out of that first.")
    shown = _as_shown(row)
    values = {key: shown.get(str(each), each) for key, each in remark.message.values.items()}
    return _with_quotes(explain(GameError(remark.message.template, **values)))


def _as_shown(row: Row) -> dict[str, str]:
    """The editor's words for each thing in the row that a fault can quote."""
    shown = {name: words.card_name(name) for name in row["cards"].split("; ")}
    for effect in DEVOTEE.parse(row["effect"]) if row["type"] in CARD_TYPES else ():
        shown[DEVOTEE.write((effect,))] = words.sentence(effect).removesuffix(".")
    return {ticked(written): f"`{said}`" for written, said in shown.items()}


def _with_quotes(text: str) -> str:
    return _TICKED.sub(lambda found: _("“{text}”").format(text=found[1]), text)
