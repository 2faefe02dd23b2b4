"""All that Cosmoctopus's table shows."""

from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import NamedTuple

from app.base.i18n import _
from app.games.cosmoctopus.table import board, hints, movement, panels
from app.games.cosmoctopus.table.seat_view import SeatView, intent
from app.games.cosmoctopus.text import log_text, prompts
from app.session import prompt_line
from app.session.log import Turn
from app.session.manifest import Flight
from app.session.session import Session
from inkytable.cosmoctopus import terms
from inkytable.cosmoctopus.terms import EACH_RESOURCE, NOTHING

_RECENT_TURNS = 8  # about what the log beside the table has room for


class TableView(NamedTuple):
    bar: prompt_line.Bar
    terms: ModuleType  # the rulebook's numbers
    panel: panels.Panel | None
    live: bool  # not while the player has a panel open: then only its controls advance the game
    doomed: list[int]  # the cards that the panel's offer would discard
    has_usable: bool  # in the hand
    is_last_chance: bool  # ending the turn would let the Investigator win
    can_hint: bool
    round: int
    deck: int
    discards: int
    row: list[board.Card | None]
    hand: list[board.Card]
    knowledge: list[board.Knowledge]
    realm: board.Realm
    me: board.Player
    rivals: list[board.Player]
    investigator: board.Investigator | None
    recent_turns: Callable[[], list[Turn]]  # the logs are worded only where they are drawn
    whole_log: Callable[[], list[Turn]]
    bent_rules: Callable[[], list[str]]
    flights: list[Flight]
    chain: list[tuple[int, int]]
    route: list[int]
    facing: int
    risen: int  # the tentacles that the viewer has just gained
    portal: int  # the tentacles on the end screen


def table(session: Session) -> TableView:
    view = SeatView(session)
    raw, panel = view.raw, panels.current(view)
    content = panel.content if panel else None
    offer = content.offer if isinstance(content, panels.OfferPanel) else None
    lead, prompt = prompts.line(view)
    if panel and panel.opened:
        can_confirm = bool(offer) or isinstance(content, panels.ConfirmPanel | hints.Hint)
        prompt = prompts.for_panel(panel.kind, can_confirm)
    players = [board.player(view, seat) for seat in range(len(raw["players"]))]
    hand = sorted(view.me["hand"], key=lambda card: (view.cards[card].type, card))
    held, doomed = [board.card(view, card) for card in hand], offer.doomed if offer else []
    # At the end the portal is the winner's, if that is someone here.
    winners = raw["result"]["winners"] if raw["result"] else []
    return TableView(
        bar=prompt_line.bar(session, lead, prompt, _closer(view)),
        terms=terms,
        panel=panel,
        live=not (panel and panel.opened),
        doomed=doomed,
        has_usable=any(each.drops and each.face.id not in doomed for each in held),
        is_last_chance=bool(view.threat and view.threat["wins"]),
        can_hint=len(view.actions) > 1,
        round=raw["round"],
        deck=raw["deck"],
        discards=len(raw["discard"]),
        row=[None if card == NOTHING else board.card(view, card) for card in raw["row"]],
        hand=held,
        knowledge=[board.knowledge(view, resource) for resource in EACH_RESOURCE],
        realm=board.realm(view),
        me=players[session.viewer],
        rivals=[each for each in players if each.seat != raw["seat"]],
        investigator=board.investigator(view),
        recent_turns=partial(log_text.turns, session, _RECENT_TURNS),
        whole_log=partial(log_text.turns, session),
        bent_rules=partial(_bent_rules, session),
        flights=movement.flights(view),
        chain=movement.chain(view),
        route=movement.route(view),
        facing=movement.facing(view),
        risen=sum(e.kind == "tentacle" and e.seat == session.viewer for e in session.fresh),
        portal=players[winners[0] if {*winners} & {*session.people} else session.viewer].tentacles,
    )


def _bent_rules(session: Session) -> list[str]:
    from app.games.cosmoctopus.solo.terms import bent_rules  # only the menu shows them

    return bent_rules(session.game.setup)


def _closer(view: SeatView) -> prompt_line.Closer | None:
    """The button beside the prompt, which ends the turn or passes up an effect."""
    if end := view.action("end"):
        return prompt_line.Closer(_("End turn"), intent("tap", end), len(view.actions) == 1)
    if decline := view.action("decline"):
        return prompt_line.Closer(_("No thanks"), intent("tap", decline), primary=False)
    return None
