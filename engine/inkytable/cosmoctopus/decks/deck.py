"""A whole deck: read from a file, checked across its rows, and written again."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from inkytable.core.errors import GameError
from inkytable.core.protocol import Sheets
from inkytable.cosmoctopus.card_files import CARD_COLUMNS, INVESTIGATOR_COLUMNS, read_cards
from inkytable.cosmoctopus.cards.notation import FIRST_CONTACT
from inkytable.cosmoctopus.cards.sheets import MOST_ROWS, read_rows
from inkytable.cosmoctopus.cards.spelling import nearest, ticked
from inkytable.cosmoctopus.decks import cells, constellations, decoding, spreadsheet
from inkytable.cosmoctopus.decks.faults import DeckError, Remark
from inkytable.cosmoctopus.decks.spreadsheet import COLUMNS, Row
from inkytable.cosmoctopus.editions import LATEST, own_deck
from inkytable.cosmoctopus.effect_kinds import first_edition_with
from inkytable.cosmoctopus.terms import CARD_TYPES, LIMIT, ROW_SIZE, STARTING_CARDS

_SEATS = 4
_BLANK = dict.fromkeys(COLUMNS, "")


class Deck(NamedTuple):
    rows: list[Row]  # sound, and each cell in its usual form
    notes: list[Remark]  # what was assumed or left out

    def text(self) -> str:
        """As a deck file."""
        return spreadsheet.write(self.rows)

    def sheets(self) -> Sheets:
        """As a game holds it. Links name this text by its hash, so its form can never change."""
        rules = [row | {"rule": row["effect"]} for row in _of(self.rows, "behaviour", "revelation")]
        return Sheets(
            cards=spreadsheet.write(_of(self.rows, *CARD_TYPES), CARD_COLUMNS, escape=False),
            investigator=spreadsheet.write(rules, INVESTIGATOR_COLUMNS, escape=False),
            hands=spreadsheet.write(_of(self.rows, "hand"), ("name", "cards"), escape=False),
        )


def read(file: str | bytes, encoding: str | None = None) -> Deck:
    """Raises `DeckError`, with every fault. Bytes need an encoding unless they are Unicode."""
    notes: list[Remark] = []
    faults: list[Remark] = []
    try:
        if isinstance(file, str) and file.startswith("PK\x03\x04"):
            file = file[:4].encode()
        if isinstance(file, str) and len(file) > decoding.MOST_BYTES:
            raise decoding.too_large()
        text = file if isinstance(file, str) else decoding.decode(file, encoding)
        rows = spreadsheet.read(text, notes, faults)
    except DeckError:
        raise
    except GameError as error:
        raise DeckError([*faults, Remark(error)]) from error
    return _checked(rows, notes, faults)


def of_rows(rows: Iterable[Row]) -> Deck:
    return _checked(dict(enumerate((_BLANK | row for row in rows), 2)), [], [])


def replaced(rows: Sequence[Row], index: int, row: Row | None) -> Deck:
    """With another row in place of this one, or none. Starting hands follow a change of name."""
    changed, old = [dict(each) for each in rows], rows[index]["name"]
    if row and row["name"] and [each["name"] for each in _of(rows, *CARD_TYPES)].count(old) == 1:
        for hand in _of(changed, "hand") if row["type"] in CARD_TYPES else ():
            names = (row["name"] if name == old else name for name in hand["cards"].split("; "))
            hand["cards"] = "; ".join(names)
    changed[index : index + 1] = [row] if row else []
    return of_rows(changed)


def undealt(rows: Sequence[Row]) -> list[str]:
    """The cards that another starting hand could have."""
    names = Counter(row["name"] for row in _of(rows, *CARD_TYPES) if row["cost"] != FIRST_CONTACT)
    names.subtract(name for hand in _of(rows, "hand") for name in hand["cards"].split("; "))
    return [name for name in +names if ";" not in name] or [""]


def of_sheets(sheets: Mapping[str, str]) -> Deck:
    def rows(name: str) -> list[Row]:
        return [_BLANK | row for row in read_rows(sheets[name], ("name",), dict)]

    rules = [row | {"effect": row.pop("rule")} for row in rows("investigator")]
    return Deck([*rows("cards"), *rules, *(row | {"type": "hand"} for row in rows("hands"))], [])


@cache
def ours(edition: int = LATEST) -> Deck:
    return of_sheets(own_deck(edition))


def pictures() -> list[str]:
    return [row["art"] for row in ours().rows if row["art"]]


def _of(rows: Iterable[Row], *types: str) -> list[Row]:
    return [row for row in rows if row["type"] in types]


def _checked(found: dict[int, Row], notes: list[Remark], faults: list[Remark]) -> Deck:
    if sum(row["type"].lower() in CARD_TYPES for row in found.values()) > MOST_ROWS:
        raise DeckError(
            [Remark(GameError("A deck can have at most {most} cards.", most=MOST_ROWS))]
        )
    rows, known = {}, {"", *pictures()}
    for number, row in found.items():
        rows[number], errors = cells.check(row)
        faults += (Remark(error, number, column) for column, error in errors)
        if not errors and rows[number]["art"] not in known:
            message = GameError(
                "There is no picture {text}, so the card gets a plain one.", text=ticked(row["art"])
            )
            notes.append(Remark(message, number, "art"))
        if rows[number]["type"] in (*CARD_TYPES, "revelation") and not row["effect"]:
            message = GameError("This is empty, so the card does nothing.")
            notes.append(Remark(message, number, "effect"))
    dealt = [
        row["name"] for row in _of(rows.values(), *CARD_TYPES, "") if row["cost"] != FIRST_CONTACT
    ]
    faults += _check_hands(rows, dealt)
    _check_size(rows.values(), len(dealt), notes, faults)
    if faults:
        raise DeckError(sorted(faults, key=lambda fault: fault.row))
    sound = list(rows.values())
    notes += _missing_tentacles(sound)
    return Deck(sound + _borrowed(sound, dealt, notes), notes)


def _missing_tentacles(rows: list[Row]) -> list[Remark]:
    """Adding them unasked would change the file's fingerprint, and so break its links."""
    names = [ticked(row["name"]) for row in rows if constellations.lacks_tentacle(row)]
    message = GameError(
        "By the rulebook, every constellation gives a tentacle. These give none, and play as "
        "written: {names}. Add `gain 1 tentacle` to their effects.",
        names=", ".join(names),
    )
    return [Remark(message)] if names else []


def _check_size(rows: Iterable[Row], count: int, notes: list[Remark], faults: list[Remark]) -> None:
    least, enough = (ROW_SIZE + STARTING_CARDS * players for players in (1, _SEATS))
    if count < least:
        message = GameError(
            "A deck needs at least {least} cards, apart from First Contact.", least=least
        )
        faults.append(Remark(message))
    elif count < enough:
        notes.append(Remark(GameError("Four players would need {least} cards.", least=enough)))
    if len(_of(rows, "behaviour", "revelation", "hand")) > MOST_ROWS:
        faults.append(Remark(GameError("A deck can have at most {most} cards.", most=MOST_ROWS)))


def _key(name: str) -> str:
    return name.strip().casefold().replace("’", "'")


def _check_hands(rows: Mapping[int, Row], dealt: list[str]) -> list[Remark]:
    """It also spells each name as its card does."""
    names = {_key(name): name for name in dealt}
    left = Counter(dealt)
    faults: list[Remark] = []
    for number, row in rows.items():
        if row["type"] != "hand" or len(row["cards"]) > cells.MOST_CELL:
            continue
        wanted = [name.strip() for name in row["cards"].split(";") if name.strip()]
        wanted = [name if name in left else names.get(_key(name), name) for name in wanted]
        errors = []
        if not 0 < len(wanted) <= LIMIT:
            errors.append(GameError("A hand has 1 to {most} cards, joined by `;`.", most=LIMIT))
        for name in wanted[:LIMIT]:
            if name not in left:
                errors.append(_no_such_card(name, dealt))
            elif left[name] == 0:
                errors.append(
                    GameError("{text} is dealt more often than the deck has it.", text=ticked(name))
                )
            else:
                left[name] -= 1
        row["cards"] = "; ".join(wanted)
        faults += (Remark(error, number, "cards") for error in errors)
    return faults


def _no_such_card(name: str, dealt: list[str]) -> GameError:
    if right := nearest(name, dealt, 0.75):
        return GameError("{wrong}: did you mean {right}?", wrong=ticked(name), right=ticked(right))
    return GameError("{text} is not a card of this deck. Name one that is.", text=ticked(name))


def _borrowed(rows: list[Row], dealt: list[str], notes: list[Remark]) -> list[Row]:
    """Ours, of each kind that the file leaves out.

    They are part of the file's fingerprint, so a new edition must not change which it gets.
    """
    borrowed: list[Row] = []
    for kind in ("behaviour", "revelation", "hand"):
        if _of(rows, kind):
            continue
        edition = first_edition_with(read_cards(Deck(rows, []).sheets()["cards"]))
        spare = _of(ours(edition).rows, kind)
        if all(name in dealt for row in spare for name in row["cards"].split("; ") if name):
            borrowed += map(dict, spare)
            message = GameError(
                "The file has no row of the type {type}, so ours are used.", type=ticked(kind)
            )
        else:
            message = GameError("The file has no starting hands, so hands are random or drafted.")
        notes.append(Remark(message))
    return borrowed
