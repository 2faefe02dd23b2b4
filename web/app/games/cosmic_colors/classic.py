"""The context of the main game's table."""

from collections import Counter

from app.base.i18n import _
from app.games.cosmic_colors import log_text, staging
from app.games.cosmic_colors.staging import NONE, Staging
from app.session import prompt_line
from app.session.session import Session
from inkytable.core.protocol import Json
from inkytable.cosmic_colors import actions as act
from inkytable.cosmic_colors import classic, grid
from inkytable.cosmic_colors.cards import SIDES, WILD, attribute
from inkytable.cosmic_colors.plan import Plan, plan

_CHANGING = (classic.DISCARDING, classic.SWAPPING)


def context(session: Session, view: Json) -> Json:
    staged, seats = Staging.of(session), range(len(view["hands"]))
    ours = view["teams"][session.viewer]
    asked = view["phase"] if session.actions() else None
    planned = plan(view, staged.laid) if view["phase"] != classic.SIDING else Plan()
    lead, prompt, closer = _ask(session, view, staged, planned)
    if session.focus.panel == "hint":
        keeps_all = session.focus.target == act.DRAW
        lead = (
            _("The Hard bot would keep them all") if keeps_all else _("The Hard bot would do this")
        )
    hinted = session.focus.target if session.focus.panel == "hint" else None
    return {
        "bar": prompt_line.bar(session, lead, prompt, closer),
        "teams": [_team(session, view, team) for team in (ours, 1 - ours)],
        "others": [
            _hand(session, view, staged, (session.viewer + n) % len(seats), asked)
            for n in seats[1:]
        ],
        "hand": _hand(session, view, staged, session.viewer, asked),
        "cells": _cells(session, view, staged, planned, asked),
        "sides": [
            (_(log_text.SIDES[side]), code, code == hinted)
            for side in (SIDES if asked == classic.SIDING else ())
            for code in [act.encode(act.SIDE, side)]
        ],
        "is_wrong": bool(staging.fault(view, planned)),
        "has_staged": bool(staged.laid or staged.own or staged.theirs),
    }


def _ask(
    session: Session, view: Json, staged: Staging, planned: Plan
) -> tuple[str, str, prompt_line.Closer | None]:
    if not session.actions():
        return "", session.scenes[0].caption if session.scenes else _("Thinking…"), None
    lead = prompt_line.whose(session)
    if view["phase"] == classic.SIDING:
        return lead, _("Choose your side. The next player starts"), None
    if view["phase"] in _CHANGING:
        return lead or _("Scored {points}.").format(
            points=log_text.points(planned.points)
        ), *_change(view, staged)
    if planned.run:
        prompt = _("Group of {n} + bonus {bonus}") if planned.bonus else _("Group of {n}")
        prompt = prompt.format(n=planned.region.bit_count(), bonus=planned.bonus)
        return (
            lead,
            prompt,
            prompt_line.Closer(_("Score {n}").format(n=planned.points), _do(list(planned.run))),
        )
    if (fault := staging.fault(view, planned)) or staged.lifted != NONE:
        return lead, fault or _("Tap where it goes"), None
    scores = [event for event in log_text.last_turn(session) if event.kind == "score"]
    news = scores and prompt_line.signed(session, scores[0].seat, log_text.points(scores[0].amount))
    side = view["sides"][session.viewer]
    prompt = (
        _("Lay cards of one colour on the grid")
        if side
        else _("Lay cards of one shape on the grid")
    )
    return lead or news or "", prompt, None


def _change(view: Json, staged: Staging) -> tuple[str, prompt_line.Closer | None]:
    run = staging.changes(view, staged)
    if run is None:
        return _("A swap is one for one"), None
    if len(view["hands"]) > 2:
        prompt = _("You may discard or swap up to 2")
    else:
        prompt = _("You may tap up to 2 cards to discard")
    label = _("Swap") if staged.theirs else _("Discard") if staged.own else _("Keep all")
    return prompt, prompt_line.Closer(label, _do(run))


def _do(run: list[int]) -> str:
    return " ".join(["do", *map(str, run)])


def _team(session: Session, view: Json, team: int) -> Json:
    # Opponents who share the device see their total only by asking.
    is_shared = log_text.rivals_share_the_device(session, view)
    is_folded = is_shared and session.focus.panel != "total"
    side = view["sides"][team]
    return {
        "number": team,
        "name": log_text.team_name(session, view, team),
        "side": _(log_text.SIDES[side]) if side in SIDES else "",
        "total": None if is_folded else view["totals"][team],
        "can_peek": is_shared and team == view["teams"][session.viewer],
        "is_active": view["teams"][view["active"]] == team,
    }


def _hand(session: Session, view: Json, staged: Staging, seat: int, asked: int | None) -> Json:
    side, is_own = max(0, view["sides"][seat]), seat == session.viewer
    held = staged.left_in(view["hands"][seat]) if is_own else view["hands"][seat]
    is_ours = view["teams"][seat] == view["teams"][session.viewer]
    picked = Counter(staged.own if is_own else staged.theirs if is_ours else ())
    picked[staged.lifted] += is_own
    named = {attribute(card, side) for card in staged.laid.values() if card != WILD}
    cards = []
    for card in sorted(held, key=lambda card: (card == WILD, attribute(card, side), card)):
        is_picked, picked[card] = picked[card] > 0, picked[card] - 1
        shown: Json = {"card": card, "label": log_text.card(card), "is_picked": is_picked}
        if asked == classic.PLAYING and is_own:
            fits = card == WILD or named <= {attribute(card, side)}
            drops = {f"cell-{cell}": f"lay {card} {cell}" for cell in grid.CELLS}
            shown |= {"do": f"lift {card}", "drops": drops, "is_dim": not fits}
            shown["plays"] = fits and staged.lifted == NONE
        elif asked in _CHANGING and is_ours:
            whose = "own" if is_own else "theirs"
            shown["do"] = f"{whose} {card} {int(not is_picked)}"
            shown["drops"] = {"discards": shown["do"]} if is_own and not is_picked else None
        cards.append(shown)
    return {
        "seat": seat,
        "name": session.name(seat),
        "cards": cards,
        "is_mate": is_ours,
        "is_active": view["active"] == seat,
    }


def _cells(
    session: Session, view: Json, staged: Staging, planned: Plan, asked: int | None
) -> list[Json]:
    recent = [] if view["played"] else log_text.last_turn(session)
    fresh = {*view["played"], *(event.amount for event in recent if event.kind == "place")}
    group = sum(1 << cell for cell in (*staged.laid, *view["played"]))
    beside = grid.around(group) ^ group if group else grid.ALL
    cells = []
    for cell, under in enumerate(view["grid"]):
        card = staged.laid.get(cell, under)
        label = f"{log_text.square(cell)}: {log_text.card(card)}"
        shown: Json = {"card": card, "label": label, "is_fresh": cell in fresh}
        shown |= {"is_picked": cell in staged.laid, "is_lit": planned.region >> cell & 1}
        shown["is_dim"] = planned.region and not shown["is_lit"] and staged.lifted == NONE
        if asked == classic.PLAYING:
            is_lifting = staged.lifted != NONE
            shown["do"] = f"lay {staged.lifted} {cell}" if is_lifting else f"unlay {cell}"
            shown["plays"] = is_lifting and beside >> cell & 1
            shown["is_kin"] = is_lifting and _is_kin(view, card, staged.lifted)
            if cell in staged.laid:
                shifts = {f"cell-{n}": f"shift {cell} {n}" for n in grid.CELLS if n != cell}
                shown["drops"] = shifts | {"hand": f"unlay {cell}"}
        cells.append(shown)
    return cells


def _is_kin(view: Json, card: int, other: int) -> bool:
    side = view["sides"][view["seat"]]
    return other != WILD and (card == WILD or attribute(card, side) == attribute(other, side))
