"""The context of Junior's table. A child taps a card, and then a picture of its shape or colour."""

from app.base.i18n import _, ngettext
from app.games.cosmic_colors import log_text
from app.session import prompt_line
from app.session.session import Session
from inkytable.core.protocol import Json
from inkytable.cosmic_colors import actions as act
from inkytable.cosmic_colors.cards import SIDES, attribute


def context(session: Session, view: Json) -> Json:
    is_asked, focus = bool(session.actions()), session.focus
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
            count = len(view["groups"][pile][side])
            label = ngettext("{name}: {n} card", "{name}: {n} cards", count)
            ways.append(
                {
                    "value": attribute(top, side),
                    "count": count,
                    "label": label.format(name=log_text.attribute(side, attribute(top, side))),
                    "do": f"do {act.encode(act.TAKE, pile, side)}",
                    "is_hinted": side == hinted,
                }
            )
    if is_asked:
        prompt = _("Its shape, or its colour?") if ways else _("Tap a card")
    else:
        prompt = scene.caption if scene else _("Thinking…")
    return {
        "bar": prompt_line.bar(session, prompt_line.whose(session) if is_asked else "", prompt),
        "names": [session.name(seat) for seat in range(len(view["totals"]))],
        "piles": [
            top is not None
            and {
                "card": top,
                "label": f"{'ABC'[index % 3]}{index // 3 + 1}: {log_text.card(top)}",
                "is_picked": bool(ways) and index == pile,
                "is_lit": index in lit,
                "is_dim": bool(lit) and index not in lit,
                "do": is_asked and f"show pile {index}",
                "plays": is_asked and not ways,
            }
            for index, top in enumerate(view["tops"])
        ],
        "ways": ways,
    }
