"""The context of the main game's table."""

from collections import Counter

from app.cosmic_colors import staging, story
from app.cosmic_colors.staging import NONE, Staging
from app.i18n import _
from app.play import frame
from app.play.sitting import Sitting
from inkytable.core.protocol import Json
from inkytable.cosmic_colors import actions as act
from inkytable.cosmic_colors import classic, grid
from inkytable.cosmic_colors.cards import SIDES, WILD, attribute
from inkytable.cosmic_colors.plan import Plan, plan

_CHANGING = (classic.DISCARDING, classic.SWAPPING)


def context(sitting: Sitting, view: Json) -> Json:
    staged, seats = Staging.of(sitting), range(len(view["hands"]))
    ours = view["teams"][sitting.viewer]
    asked = view["phase"] if sitting.actions() else None
    planned = plan(view, staged.laid) if view["phase"] != classic.SIDING else Plan()
    lead, prompt, closer = _ask(sitting, view, staged, planned)
    if sitting.focus.panel == "hint":
        keeps_all = sitting.focus.target == act.DRAW
        lead = (
            _("The Hard bot would keep them all") if keeps_all else _("The Hard bot would do this")
        )
    hinted = sitting.focus.target if sitting.focus.panel == "hint" else None
    return frame.bar(sitting, lead, prompt, closer) | {
        "teams": [_team(sitting, view, team) for team in (ours, 1 - ours)],
        "others": [
            _hand(sitting, view, staged, (sitting.viewer + n) % len(seats), asked)
            for n in seats[1:]
        ],
        "hand": _hand(sitting, view, staged, sitting.viewer, asked),
        "cells": _cells(sitting, view, staged, planned, asked),
        "sides": [
            (_(story.SIDES[side]), code, code == hinted)
            for side in (SIDES if asked == classic.SIDING else ())
            for code in [act.encode(act.SIDE, side)]
        ],
        "is_wrong": bool(staging.fault(view, planned)),
        "has_staged": bool(staged.laid or staged.own or staged.theirs),
    }


def _ask(
    sitting: Sitting, view: Json, staged: Staging, planned: Plan
) -> tuple[str, str, Json | None]:
    if not sitting.actions():
        return "", sitting.scenes[0].caption if sitting.scenes else _("Thinking…"), None
    lead = frame.whose(sitting)
    if view["phase"] == classic.SIDING:
        return lead, _("Choose your side. The next player starts"), None
    if view["phase"] in _CHANGING:
        return lead or _("Scored {points}.").format(points=story.points(planned.points)), *_change(
            view, staged
        )
    if planned.run:
        prompt = _("Group of {n} + bonus {bonus}") if planned.bonus else _("Group of {n}")
        prompt = prompt.format(n=planned.region.bit_count(), bonus=planned.bonus)
        return (
            lead,
            prompt,
            frame.closer(_("Score {n}").format(n=planned.points), _do(list(planned.run))),
        )
    if (fault := staging.fault(view, planned)) or staged.lifted != NONE:
        return lead, fault or _("Tap where it goes"), None
    scores = [event for event in story.last_turn(sitting) if event.kind == "score"]
    news = scores and frame.signed(sitting, scores[0].seat, story.points(scores[0].amount))
    side = view["sides"][sitting.viewer]
    prompt = (
        _("Lay cards of one colour on the grid")
        if side
        else _("Lay cards of one shape on the grid")
    )
    return lead or news or "", prompt, None


def _change(view: Json, staged: Staging) -> tuple[str, Json | None]:
    run = staging.changes(view, staged)
    if run is None:
        return _("A swap is one for one"), None
    if len(view["hands"]) > 2:
        prompt = _("You may discard or swap up to 2")
    else:
        prompt = _("You may tap up to 2 cards to discard")
    label = _("Swap") if staged.theirs else _("Discard") if staged.own else _("Keep all")
    return prompt, frame.closer(label, _do(run))


def _do(run: list[int]) -> str:
    return " ".join(["do", *map(str, run)])


def _team(sitting: Sitting, view: Json, team: int) -> Json:
    # Opponents who share the device see their total only by asking.
    is_shared = story.rivals_share_the_device(sitting, view)
    is_folded = is_shared and sitting.focus.panel != "total"
    side = view["sides"][team]
    return {
        "number": team,
        "name": story.team_name(sitting, view, team),
        "side": _(story.SIDES[side]) if side in SIDES else "",
        "total": None if is_folded else view["totals"][team],
        "can_peek": is_shared and team == view["teams"][sitting.viewer],
        "is_active": view["teams"][view["active"]] == team,
    }


def _hand(sitting: Sitting, view: Json, staged: Staging, seat: int, asked: int | None) -> Json:
    side, is_own = max(0, view["sides"][seat]), seat == sitting.viewer
    held = staged.left_in(view["hands"][seat]) if is_own else view["hands"][seat]
    is_ours = view["teams"][seat] == view["teams"][sitting.viewer]
    picked = Counter(staged.own if is_own else staged.theirs if is_ours else ())
    picked[staged.lifted] += is_own
    named = {attribute(card, side) for card in staged.laid.values() if card != WILD}
    cards = []
    for card in sorted(held, key=lambda card: (card == WILD, attribute(card, side), card)):
        is_picked, picked[card] = picked[card] > 0, picked[card] - 1
        shown: Json = {"card": card, "label": story.card(card), "is_picked": is_picked}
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
        "name": sitting.name(seat),
        "cards": cards,
        "is_mate": is_ours,
        "is_active": view["active"] == seat,
    }


def _cells(
    sitting: Sitting, view: Json, staged: Staging, planned: Plan, asked: int | None
) -> list[Json]:
    recent = [] if view["played"] else story.last_turn(sitting)
    fresh = {*view["played"], *(event.amount for event in recent if event.kind == "place")}
    group = sum(1 << cell for cell in (*staged.laid, *view["played"]))
    beside = grid.around(group) ^ group if group else grid.ALL
    cells = []
    for cell, under in enumerate(view["grid"]):
        card = staged.laid.get(cell, under)
        label = f"{story.square(cell)}: {story.card(card)}"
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
