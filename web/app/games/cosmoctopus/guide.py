"""Cosmoctopus's guided game and tips."""

from collections.abc import Callable
from typing import Any

from app.base.i18n import N_
from app.session.guide_steps import Guidance, Step, Tip, doing
from app.session.session import Session
from inkytable.core.game import Game
from inkytable.core.protocol import Json, Seat
from inkytable.cosmoctopus.rules import COSMOCTOPUS
from inkytable.cosmoctopus.terms import LIMIT, NOTHING, REVELATION_AT, SLOTS

# With it, four turns show each idea once and end in a tentacle, on either edition. If a change of
# cards spoils that, `python -m tools.analysis.guide_seeds` lists seeds that fit.
_SEED = 9882
_ALMANAC, _EEL = "#card-7", "#card-70"
_END = doing("end")
_ON_THE_EEL = [doing("place", target=70 * SLOTS + slot) for slot in range(SLOTS)]
_WITHIN_SIGHT = 4  # resources short of Forbidden Knowledge


def _reading(card: int) -> Callable[[Session], bool]:
    return lambda session: session.focus[:2] == ("card", card)


STEPS = [
    Step(
        N_("Be the first to 8 tentacles. Your rival is the Investigator, at the top."),
        "#investigator, #portal",
    ),
    Step(
        N_("Each turn you first Move Cosmoctopus, and gain what it lands on. Tap the marked tile."),
        "#tile-2",
        doing("move", target=2),
    ),
    Step(N_("Then you may play one card. Tap the marked one."), _ALMANAC, until=_reading(7)),
    Step(N_("It makes your later cards cheaper. Play it."), "#confirm", doing("play", target=7)),
    Step(N_("That is a whole turn. Tap End turn."), "#closer", _END),
    Step(
        N_(
            "The Investigator gains a resource for each card in the row. A full bar up there earns "
            "it tentacles."
        ),
        "#investigator",
    ),
    Step(
        N_("A tile with a card on it lets you take one from the row. Move there."),
        "#tile-5",
        doing("move", target=5),
    ),
    Step(
        N_("Blue cards are constellations, and each gives a tentacle. Tap The Knotted Eel."),
        _EEL,
        until=_reading(70),
    ),
    Step(N_("Take it into your hand."), "#confirm", doing("take", target=70)),
    Step(N_("Now tap it in your hand."), _EEL, until=_reading(70)),
    Step(
        N_("Any resources can pay a cost in a circle. Green means a discount. Play it."),
        "#confirm",
        doing("play", target=70),
    ),
    Step(
        N_("It has four slots, to fill in order with what you gain from now on. End your turn."),
        "#closer, .in-play .constellation",
        _END,
    ),
    Step(N_("The first two slots want ink. Go and get some."), "#tile-0", doing("move", target=0)),
    Step(N_("Place the ink on your constellation."), "", _ON_THE_EEL[0]),
    Step(N_("Fill the second slot too."), "", _ON_THE_EEL[1]),
    Step(
        N_("The ink went straight into its slots. You needn't play a card, so end this turn."),
        "#closer",
        _END,
    ),
    Step(
        N_("The coins are two steps away. Each step after the first costs 1 resource, as Tribute."),
        "#tile-1",
        doing("move", target=1),
    ),
    Step(
        N_("Place the coins, and the constellation is complete."),
        "",
        _ON_THE_EEL[2],
    ),
    Step(N_("Fill the last slot."), "", _ON_THE_EEL[3]),
    Step(
        N_("A tentacle! Your first also brings a gift. Pick any of these cards."),
        "",
        doing("take", "decline"),
    ),
    Step(
        N_("A lock gives 2 tentacles, for 13 of its resource. Cards of that colour count too."),
        ".gauges",
    ),
    Step(
        N_("Seven to go. Tap anything to read it, the bulb for a hint, or the menu for the rules."),
        "[data-do=hint], .menu-button",
    ),
]


def deal() -> Game[Any]:
    return Game.deal(COSMOCTOPUS, [Seat()], _SEED, {})


def _me(view: Json) -> Json:
    me: Json = view["players"][view["seat"]]
    return me


def _asks(view: Json, kind: str) -> bool:
    return bool(view["prompt"] and view["prompt"]["kind"] == kind)


def _can_submerge(session: Session, view: Json) -> bool:
    cards = session.game.state.cards
    playable = (cards[action.target] for action in session.actions() if action.verb == "play")
    is_under = view["prompt"]["chain"] and view["prompt"]["chain"]["submerge"]
    return bool(is_under) or any(e.kind == "submerge" for card in playable for e in card.effects)


TIPS = {
    "race": Tip(
        N_("Be the first to 8 tentacles. Your rival is the Investigator, at the top."),
        lambda _s, view: bool(view["investigator"]) and len(view["players"]) == 1,
        is_in_guide=True,
    ),
    "team": Tip(
        N_("You win together, if each of you has 8 tentacles before the Investigator does."),
        lambda _s, view: bool(view["investigator"]) and len(view["players"]) > 1,
    ),
    "dragging": Tip(
        N_(
            "It is quicker to drag a card: from the row to your hand, or to the planets to play it."
        ),
        lambda session, view: (
            view["round"] > 3 and any(a.verb == "play" for a in session.actions())
        ),
    ),
    "first contact": Tip(
        N_("First Contact: your first tentacle brings a card that costs nothing to play."),
        lambda _s, view: _asks(view, "first_contact"),
        is_in_guide=True,
    ),
    "submerge": Tip(
        N_("Submerge clears scriptures and relics from the row, and you Move once for each."),
        _can_submerge,
    ),
    "revelation": Tip(
        N_(
            "At 5 tentacles the Investigator has a revelation: a new rule in its favour. Tap it to "
            "see."
        ),
        lambda _s, view: (
            bool(view["investigator"]) and view["investigator"]["tentacles"] >= REVELATION_AT - 1
        ),
    ),
    "knowledge": Tip(
        N_(
            "You are near Forbidden Knowledge: 13 of one resource open its lock, for 2 tentacles. "
            "Each opens once."
        ),
        lambda _s, view: any(
            each["holder"] == NOTHING and each["lacking"] <= _WITHIN_SIGHT
            for each in view["knowledge"]
        ),
    ),
    "constellation": Tip(
        N_(
            "Fill a constellation's slots in order, with resources as you gain them. What you "
            "already hold won't do."
        ),
        lambda _s, view: bool(_me(view)["constellations"]),
        is_in_guide=True,
    ),
    "limit": Tip(
        N_("At the end of a turn you keep at most 8 of each resource, and 8 cards."),
        lambda _s, view: any(_me(view)["excess"]) or _me(view)["hand_size"] > LIMIT,
    ),
    "finished": Tip(
        N_(
            "You have your 8 tentacles. From now on you Move one step, and give the bonus to a "
            "teammate."
        ),
        lambda _s, view: _me(view)["finished"],
    ),
    "bridge": Tip(
        N_("The two tiles with a pink mark are one step apart. That is the cosmic bridge."),
        lambda _s, view: bool(view["bridge"]) and _asks(view, "move_step"),
    ),
    "tribute": Tip(
        N_("One step is free. Each further step costs 1 resource of any kind as Tribute."),
        lambda _s, view: view["round"] > 1 and _asks(view, "move_step"),
        is_in_guide=True,
    ),
    "watched": Tip(
        N_("A magnifying glass marks a watched tile. Landing there also feeds the Investigator."),
        lambda _s, view: (
            view["round"] > 2 and _asks(view, "move_step") and bool(view["investigator"])
        ),
    ),
}

GUIDANCE = Guidance(deal, STEPS, TIPS)
