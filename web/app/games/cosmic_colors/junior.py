"""What Junior's table shows. A child taps a card, and then a picture of its shape or colour."""

from typing import NamedTuple

from app.base.i18n import _, ngettext
from app.games.cosmic_colors import constellation, log_text
from app.games.cosmic_colors.card import Card
from app.games.cosmic_colors.constellation import Link
from app.games.cosmic_colors.sitter import Sitter
from app.session import prompt_line
from app.session.session import Session
from inkytable.cosmic_colors import actions as act
from inkytable.cosmic_colors.cards import SIDES, attribute

_SIZE = 3


class Player(NamedTuple):
    sitter: Sitter
    total: int
    is_active: bool
    has_won: bool


class Pile(NamedTuple):
    height: int
    top: Card | None


class Way(NamedTuple):
    """To take the picked card: by its shape, or by its colour."""

    attribute: int
    piles: list[int]  # that it takes a card from
    links: list[Link]
    label: str
    do: str
    is_hinted: bool


class Board(NamedTuple):
    players: list[Player]
    piles: list[Pile]
    ways: list[Way]
    links: list[Link]  # of the cards that another seat is taking


def board(session: Session) -> tuple[prompt_line.Bar, Board]:
    view, is_asked, focus = session.view(), bool(session.actions()), session.focus
    pile, hinted = focus.target if focus.panel == "pile" else -1, None
    if focus.panel == "hint":
        _verb, pile, hinted = act.decode(focus.target)
    lit: list[int] = []
    if scene := session.scenes and session.scenes[0]:
        named = [event for event in session.events(scene.first_event) if event.kind == "name"]
        lit = [each for event in named for each in view["groups"][event.what][event.amount]]
    ways = []
    if is_asked and pile in range(len(view["tops"])) and (top := view["tops"][pile]) is not None:
        for side in SIDES:
            group, shared = view["groups"][pile][side], attribute(top, side)
            text = ngettext("{name}: {n} card", "{name}: {n} cards", len(group))
            label = text.format(name=log_text.attribute(side, shared))
            do = f"do {act.encode(act.TAKE, pile, side)}"
            ways.append(Way(shared, group, _links(group), label, do, side == hinted))
    if is_asked:
        prompt = _("Its shape, or its colour?") if ways else _("Tap a card")
    else:
        prompt = scene.caption if scene else _("Thinking…")

    stars = {*lit, *(each for way in ways for each in way.piles)}

    def card(at: int, top: int) -> Card:
        return Card(
            number=top,
            label=f"{'ABC'[at % 3]}{at // 3 + 1}: {log_text.card(top)}",
            is_picked=bool(ways) and at == pile,
            star=constellation.drift(at) if at in stars else None,
            is_dim=bool(lit) and at not in lit,
            do=f"show pile {at}" if is_asked else "",
            plays=is_asked and not ways,
        )

    tops = (None if top is None else card(at, top) for at, top in enumerate(view["tops"]))
    winners = view["result"][0] if view["result"] else ()
    players = [
        Player(Sitter.at(session, seat), total, seat == view["active"], seat in winners)
        for seat, total in enumerate(view["totals"])
    ]
    bar = prompt_line.bar(session, prompt_line.whose(session) if is_asked else "", prompt)
    return bar, Board(players, list(map(Pile, view["heights"], tops)), ways, _links(lit))


def _links(group: list[int]) -> list[Link]:
    """A group begins with the pile that was picked."""
    return constellation.links(group, group[0], _SIZE, by_corners=True) if group else []
