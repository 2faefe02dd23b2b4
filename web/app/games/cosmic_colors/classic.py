"""What the main game's table shows."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from app.base.i18n import _
from app.games.cosmic_colors import constellation, log_text, staging
from app.games.cosmic_colors.card import Card, Drops
from app.games.cosmic_colors.constellation import Link
from app.games.cosmic_colors.sitter import Sitter
from app.games.cosmic_colors.staging import NONE, Staging
from app.session import prompt_line
from app.session.prompt_line import Bar, Closer
from app.session.session import Session
from inkytable.core.protocol import Event, Json
from inkytable.cosmic_colors import actions as act
from inkytable.cosmic_colors import classic, grid
from inkytable.cosmic_colors.cards import SHAPES, SIDES, WILD, attribute
from inkytable.cosmic_colors.plan import Plan, plan

_CHANGING = (classic.DISCARDING, classic.SWAPPING)


class Team(NamedTuple):
    number: int
    name: str
    sitters: list[Sitter]
    side: str
    total: int | None  # None while it is secret
    last_score: int | None
    can_peek: bool
    is_active: bool


class Hand(NamedTuple):
    sitter: Sitter
    side: str
    cards: list[Card]
    is_active: bool


class Side(NamedTuple):
    name: str
    code: int  # of the action that chooses it
    is_hinted: bool


class Gain(NamedTuple):
    """Points that were scored just now, and the cell that they rise from."""

    points: int
    cell: int


class Board(NamedTuple):
    teams: list[Team]  # the viewer's first
    hand: Hand
    mate: Hand | None
    rivals: list[Hand]
    cells: list[Card]
    links: list[Link]
    gain: Gain | None
    sides: list[Side]
    pile: int
    is_wrong: bool
    has_staged: bool


def board(session: Session) -> tuple[Bar, Board]:
    view, staged, players = session.view(), Staging.of(session), len(session.game.seats)
    ours = view["teams"][session.viewer]
    asked = view["phase"] if session.actions() else None
    planned = plan(view, staged.laid) if view["phase"] != classic.SIDING else Plan()
    lead, prompt, closer = _ask(session, view, staged, planned)
    hinted = session.focus.target if session.focus.panel == "hint" else None
    if hinted == act.DRAW:
        lead = _("The Hard bot would keep them all")
    elif hinted is not None:
        lead = prompt_line.hint_lead(session)
    seats = ((session.viewer + n) % players for n in range(players))
    hand, *others = (_hand(session, view, staged, seat, asked) for seat in seats)
    codes = [act.encode(act.SIDE, side) for side in SIDES if asked == classic.SIDING]
    scores, laid = log_text.last_scores(session), [*view["played"], *staged.laid]
    group = list(grid.each_of(planned.region))
    is_fresh = laid and any(event.kind == "score" for event in session.fresh)
    return prompt_line.bar(session, lead, prompt, closer), Board(
        teams=[_team(session, view, team, scores) for team in (ours, 1 - ours)],
        hand=hand,
        mate=others[1] if others[1:] else None,
        rivals=others[::2],
        cells=_cells(session, view, staged, planned, asked),
        links=constellation.links(group, laid[0], grid.SIZE) if group else [],
        gain=Gain(planned.points, laid[0]) if is_fresh and planned.points else None,
        sides=[Side(_(log_text.SIDES[n]), code, code == hinted) for n, code in enumerate(codes)],
        pile=view["pile"],
        is_wrong=bool(staging.fault(view, planned)),
        has_staged=bool(staged.laid or staged.own or staged.theirs),
    )


def _ask(
    session: Session, view: Json, staged: Staging, planned: Plan
) -> tuple[str, str, Closer | None]:
    if not session.actions():
        return "", session.scenes[0].caption if session.scenes else _("Thinking…"), None
    lead = prompt_line.whose(session)
    if view["phase"] == classic.SIDING:
        return lead, _("Choose your side. The next player starts"), None
    if view["phase"] in _CHANGING:
        scored = _("Scored {points}.").format(points=log_text.points(planned.points))
        signed = prompt_line.signed(session, session.viewer, scored)
        return signed if lead else scored, *_change(view, staged)
    if planned.run:
        prompt = _("Group of {n} + bonus {bonus}") if planned.bonus else _("Group of {n}")
        prompt = prompt.format(n=planned.region.bit_count(), bonus=planned.bonus)
        return lead, prompt, Closer(_("Score {n}").format(n=planned.points), _do(planned.run))
    if (fault := staging.fault(view, planned)) or staged.lifted != NONE:
        return lead, fault or _("Tap where it goes"), None
    scores = [event for event in log_text.last_turn(session) if event.kind == "score"]
    news = scores and prompt_line.signed(session, scores[0].seat, log_text.points(scores[0].amount))
    if view["sides"][session.viewer] == SHAPES:
        prompt = _("Lay cards of one shape on the grid")
    else:
        prompt = _("Lay cards of one colour on the grid")
    if news and lead:
        name = prompt_line.short_name(session, session.viewer)
        lead = _("{news} · {name} to play").format(news=news, name=name)
    return lead or news or "", prompt, None


def _change(view: Json, staged: Staging) -> tuple[str, Closer | None]:
    run = staging.changes(view, staged)
    if run is None:
        return _("A swap is one for one"), None
    if len(view["hands"]) > 2:
        prompt = _("You may discard or swap up to 2")
    else:
        prompt = _("You may tap up to 2 cards to discard")
    label = _("Swap") if staged.theirs else _("Discard") if staged.own else _("Keep all")
    return prompt, Closer(label, _do(run))


def _do(run: Sequence[int]) -> str:
    return " ".join(["do", *map(str, run)])


def _team(session: Session, view: Json, team: int, scores: Sequence[Event]) -> Team:
    # Opponents who share the device see their total only by asking.
    is_shared = log_text.rivals_share_the_device(session, view)
    is_folded = is_shared and session.focus.panel != "total"
    seats = [seat for seat, each in enumerate(view["teams"]) if each == team]
    return Team(
        number=team,
        name=log_text.team_name(session, view, team),
        sitters=[Sitter.at(session, seat) for seat in seats],
        side=_side_name(view, team),
        total=None if is_folded else view["totals"][team],
        last_score=next((each.amount for each in reversed(scores) if each.seat in seats), None),
        can_peek=is_shared and team == view["teams"][session.viewer],
        is_active=view["teams"][view["active"]] == team,
    )


def _side_name(view: Json, seat: int) -> str:
    side = view["sides"][seat]
    return _(log_text.SIDES[side]) if side in SIDES else ""


@cache
def _laying(card: int) -> Drops:
    return tuple((f"cell-{cell}", f"lay {card} {cell}") for cell in grid.CELLS)


@cache
def _shifting(cell: int) -> Drops:
    shifts = ((f"cell-{n}", f"shift {cell} {n}") for n in grid.CELLS if n != cell)
    return *shifts, ("hand", f"unlay {cell}")


def _hand(session: Session, view: Json, staged: Staging, seat: int, asked: int | None) -> Hand:
    side, is_own = max(0, view["sides"][seat]), seat == session.viewer
    held = staged.left_in(view["hands"][seat]) if is_own else view["hands"][seat]
    is_ours = view["teams"][seat] == view["teams"][session.viewer]
    picked = Counter(staged.own if is_own else staged.theirs if is_ours else ())
    picked[staged.lifted] += is_own
    named = {attribute(card, side) for card in staged.laid.values() if card != WILD}
    cards = []
    for card in sorted(held, key=lambda card: (card == WILD, attribute(card, side), card)):
        is_picked, picked[card] = picked[card] > 0, picked[card] - 1
        do, is_dim, plays = "", False, False
        drops: Drops = ()
        if asked == classic.PLAYING and is_own:
            fits = card == WILD or named <= {attribute(card, side)}
            drops = _laying(card)
            do, is_dim, plays = f"lift {card}", not fits, fits and staged.lifted == NONE
        elif asked in _CHANGING and is_ours:
            do = f"{'own' if is_own else 'theirs'} {card} {int(not is_picked)}"
            is_dim = card == WILD
            drops = (("discards", do),) if is_own and not is_picked else ()
        label = log_text.card(card)
        cards.append(Card(card, label, is_picked, is_dim=is_dim, do=do, drops=drops, plays=plays))
    return Hand(Sitter.at(session, seat), _side_name(view, seat), cards, view["active"] == seat)


def _cells(
    session: Session, view: Json, staged: Staging, planned: Plan, asked: int | None
) -> list[Card]:
    recent = [] if view["played"] else log_text.last_turn(session)
    fresh = {*view["played"], *(event.amount for event in recent if event.kind == "place")}
    group = sum(1 << cell for cell in (*staged.laid, *view["played"]))
    beside = grid.around(group) ^ group if group else grid.ALL
    is_playing, is_lifting = asked == classic.PLAYING, staged.lifted != NONE

    def shown(cell: int, card: int) -> Card:
        is_lit = bool(planned.region >> cell & 1)
        do = f"lay {staged.lifted} {cell}" if is_lifting else f"unlay {cell}"
        return Card(
            number=card,
            label=f"{grid.square(cell)}: {log_text.card(card)}",
            is_picked=cell in staged.laid,
            star=constellation.drift(cell) if is_lit else None,
            is_dim=bool(planned.region) and not is_lit and not is_lifting,
            is_fresh=cell in fresh,
            is_match=is_playing and is_lifting and _is_match(view, card, staged.lifted),
            do=do if is_playing else "",
            drops=_shifting(cell) if is_playing and cell in staged.laid else (),
            plays=is_playing and is_lifting and bool(beside >> cell & 1),
        )

    return [shown(cell, staged.laid.get(cell, card)) for cell, card in enumerate(view["grid"])]


def _is_match(view: Json, card: int, other: int) -> bool:
    side = view["sides"][view["seat"]]
    return other != WILD and (card == WILD or attribute(card, side) == attribute(other, side))
