"""The context of Junior's table. A child taps a card, and then a picture of its shape or colour."""

from app.cosmic_colors import story
from app.i18n import _, ngettext
from app.play import frame
from app.play.sitting import Sitting
from inkytable.core.protocol import Json
from inkytable.cosmic_colors import actions as act
from inkytable.cosmic_colors.cards import SIDES, attribute


def context(sitting: Sitting, view: Json) -> Json:
    is_asked, focus = bool(sitting.actions()), sitting.focus
    pile, hinted = focus.target if focus.panel == "pile" else -1, None
    if focus.panel == "hint":
        _verb, pile, hinted = act.decode(focus.target)
    lit: list[int] = []
    if scene := sitting.scenes and sitting.scenes[0]:
        named = [event for event in sitting.events(scene.first_event) if event.kind == "name"]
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
                    "label": label.format(name=story.attribute(side, attribute(top, side))),
                    "do": f"do {act.encode(act.TAKE, pile, side)}",
                    "is_hinted": side == hinted,
                }
            )
    if is_asked:
        prompt = _("Its shape, or its colour?") if ways else _("Tap a card")
    else:
        prompt = scene.caption if scene else _("Thinking…")
    return frame.bar(sitting, frame.whose(sitting) if is_asked else "", prompt, None) | {
        "names": [sitting.name(seat) for seat in range(len(view["totals"]))],
        "piles": [
            top is not None
            and {
                "card": top,
                "label": f"{'ABC'[index % 3]}{index // 3 + 1}: {story.card(top)}",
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
