"""How the page shows each kind of effect, in one record each. The engine's are in effect_kinds.py.

A text may hold `{n}`, `{amount}` (as in "3 coins"), `{resource}`, `{kind}`, `{type}` and `{tile}`.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from app.base.i18n import N_, ngettext
from inkytable.cosmoctopus.effect_kinds import DEVOTEE, KINDS

# The card library's filters.
FILTERS = {
    "tentacle": N_("Tentacles"),
    "gain": N_("Resources"),
    "discount": N_("Discounts"),
    "move": N_("Moves"),
    "cards": N_("More cards"),
}
NO_FILTER = "none"


class Prompt(NamedTuple):
    """What the player is asked. Without a panel, they answer by tapping the table."""

    text: str
    panel: Literal["", "resources", "cards"] = ""
    title: str = ""  # of a panel of cards


class EffectText(NamedTuple):
    text: str | Callable[[int], str]  # a function of the amount, where it has a plural
    brief: str = ""  # see briefs.py. The Investigator's effects have none, and no filter
    filter: str = ""
    prompt: Prompt | None = None  # if its step asks something
    note: str = ""  # for someone who never read the rules


_LARGEST = N_("Your largest pile is the resource you hold most of. A tie goes to the leftmost.")

EFFECTS = {
    "gain": EffectText(N_("gain {amount}"), N_("{n}{icon}"), "gain"),
    "gain_any": EffectText(
        N_("gain {n} of any one resource"),
        N_("{n} of any"),
        "gain",
        Prompt(N_("Choose a resource to gain"), "resources"),
    ),
    "tentacle": EffectText(
        lambda n: ngettext("gain a tentacle", "gain {n} tentacles", n),
        N_("{several}{tentacle}"),
        "tentacle",
    ),
    "draw": EffectText(
        lambda n: ngettext("draw a card", "draw {n} cards", n), N_("draw {n}"), "cards"
    ),
    "draw_and_match": EffectText(
        N_("draw a card and gain 1 resource of its colour"),
        N_("draw 1, gain its colour"),
        "cards",
    ),
    "take": EffectText(
        N_("take a card from the row"),
        N_("take a card"),
        "cards",
        Prompt(N_("Take a card from the row")),
    ),
    "take_row": EffectText(N_("take the whole row"), N_("take the row"), "cards"),
    "take_type": EffectText(
        N_("take all cards of one type from the row"),
        N_("take all alike"),
        "cards",
        Prompt(N_("Pick a card, and take all of its type")),
    ),
    "take_discard": EffectText(
        N_("take any card from the discard pile"),
        N_("take a discard"),
        "cards",
        Prompt(N_("Take a card from the discard pile"), "cards", N_("Discard pile")),
    ),
    "new_row": EffectText(N_("replace the row"), N_("new row"), NO_FILTER),
    "free_from_hand": EffectText(
        N_("you may play a {type} from your hand for free"),
        N_("free {type}"),
        "cards",
        Prompt(N_("Play a {type} from your hand, free")),
    ),
    "free_from_row": EffectText(
        N_("you may play a {type} from the row for free"),
        N_("free row {type}"),
        "cards",
        Prompt(N_("Play a {type} from the row, free")),
    ),
    "move": EffectText(
        lambda n: ngettext("Move once", "Move {n} times", n),
        N_("Move{times}"),
        "move",
        Prompt(N_("Move Cosmoctopus")),
    ),
    "may_move": EffectText(
        lambda n: ngettext("you may Move", "you may Move {n} times", n),
        N_("Move{times}"),
        "move",
        Prompt(N_("You may Move Cosmoctopus")),
    ),
    "move_anywhere": EffectText(
        lambda n: ngettext("Move to any tile", "Move to any tile, {n} times", n),
        N_("Move anywhere{times}"),
        "move",
        Prompt(N_("Move to any tile, for free")),
    ),
    "move_to": EffectText(N_("Move to {tile}"), N_("Move to {bonus}"), "move"),
    "play_again": EffectText(N_("you may play another card"), N_("play again"), "cards"),
    "submerge": EffectText(
        N_("Submerge"),
        N_("Submerge"),
        "move",
        note=N_("Submerge: the row's scriptures and relics are discarded. Move once for each."),
    ),
    "gain_largest": EffectText(
        N_("add {n} to your largest pile"), N_("top pile +{n}"), "gain", note=_LARGEST
    ),
    "double": EffectText(
        N_("double your largest pile"), N_("double top pile"), "gain", note=_LARGEST
    ),
    "convert": EffectText(
        N_("trade your largest pile for as much of any one resource"),
        N_("trade top pile"),
        "gain",
        note=_LARGEST,
    ),
    "fill": EffectText(
        lambda n: ngettext("fill a slot", "fill {n} slots", n),
        N_("fill {n}"),
        "gain",
        note=N_("Slots fill for free, from left to right, on your oldest constellation first."),
    ),
    "fill_each": EffectText(
        lambda n: ngettext(
            "fill a slot on each of your constellations",
            "fill {n} slots on each of your constellations",
            n,
        ),
        N_("fill {n} on each"),
        "gain",
        note=N_("Slots fill for free, from left to right."),
    ),
    "find": EffectText(
        N_("take the next {type} from the deck"),
        N_("find {type}"),
        "cards",
        note=N_("Everyone sees the card that you find. If the deck has none, you get nothing."),
    ),
    "draw_up": EffectText(
        lambda n: ngettext("draw until you hold a card", "draw until you hold {n} cards", n),
        N_("draw up to {n}"),
        "cards",
    ),
    "repeat_tile": EffectText(
        N_("take this tile's bonus again"),
        N_("tile again"),
        "move",
        note=N_("This tile is the one under Cosmoctopus. Using it again is not a Move."),
    ),
    "shed": EffectText(
        lambda n: ngettext("discard a card", "discard {n} cards", n),
        N_("discard {n}"),
        NO_FILTER,
    ),
    "shed_hand": EffectText(N_("discard your hand"), N_("discard hand"), NO_FILTER),
    "sell_hand": EffectText(
        N_("discard your hand to gain {n} of each card's colour"),
        N_("sell hand, {n} a card"),
        "gain",
        note=N_(
            "Scriptures give ink, relics coins, hallucinations whispers, and constellations stars."
        ),
    ),
    "rivals_gain": EffectText(
        N_("your rivals gain {amount}"),
        N_("rivals +{n}{icon}"),
        NO_FILTER,
        note=N_("Every other player is a rival. Against the Investigator, it is your only one."),
    ),
    "discount": EffectText(
        N_("costs in {resource} are {n} less"),
        N_("−{n}{icon}"),
        "discount",
        note=N_("The discount counts for Forbidden Knowledge too."),
    ),
    "discount_any": EffectText(
        N_("the white circle in a card's cost is {n} less"),
        N_("−{n} any"),
        "discount",
        note=N_("The white circle is the part that any resource can pay."),
    ),
    "forbidden_scripture": EffectText(
        N_("Forbidden Knowledge costs 1 less"), N_("Knowledge −1"), NO_FILTER
    ),
    "discount_tribute": EffectText(N_("Tribute is {n} less"), N_("Tribute −{n}"), "discount"),
    "boost": EffectText(
        N_("whenever you gain {resource}, gain {n} more"), N_("{icon} gains +{n}"), "gain"
    ),
    "autofill": EffectText(
        N_("your open {kind} slots fill by themselves"),
        N_("fills {icon} slots"),
        "gain",
    ),
    # The Investigator's cards.
    "collect": EffectText(N_("it gains {amount}")),
    "collect_smallest": EffectText(N_("it adds {n} to its smallest pile")),
    "players_discard": EffectText(
        lambda n: ngettext("you discard a card", "you discard {n} cards", n)
    ),
    "players_lose": EffectText(N_("you lose {amount}")),
    "collect_largest": EffectText(N_("it adds {n} to its largest pile")),
    "collect_per_card": EffectText(
        N_("it gains {amount} for each {type} you have in play"),
        note=N_("In a team, it counts the cards of the player who has the most."),
    ),
    "collect_row": EffectText(N_("each card in the row gives it {n} of its colour")),
    "players_lose_largest": EffectText(N_("you lose {n} from your largest pile"), note=_LARGEST),
    "players_discard_type": EffectText(N_("you discard every {type} in your hand")),
    "players_empty": EffectText(
        lambda n: ngettext("it empties one of your slots", "it empties {n} of your slots", n),
        note=N_("Each time, it empties the last filled slot of your fullest constellation."),
    ),
    "players_return": EffectText(N_("your newest {type} in play goes back to your hand")),
    "keen_study": EffectText(N_("each turn, every card in the row gives it {n} more")),
    "sifting": EffectText(N_("each card that you pay with gives it {n} of that card's colour")),
    "tailing": EffectText(N_("each card you play gives it {n} of that card's colour")),
    "keen_watch": EffectText(N_("a watched tile gives it {n} more")),
    "cheap_tentacles": EffectText(N_("it needs {n} less in a pile to spend it")),
    "steady_income": EffectText(N_("each turn it also gains {n} of the resource that it watches")),
}
PROMPTS = {name: shown.prompt for name, shown in EFFECTS.items() if shown.prompt}


def check(records: dict[str, EffectText]) -> None:
    """Name any effect that lacks a part, before a player meets it."""
    if unpaired := KINDS.keys() ^ records.keys():
        raise TypeError(f"{min(unpaired)} needs a record both in the engine and on the page")
    for name, shown in records.items():
        if name in DEVOTEE.phrases and not (shown.brief and shown.filter in (*FILTERS, NO_FILTER)):
            raise TypeError(f"{name} needs a brief text, and one of FILTERS or NO_FILTER")
        if (step := KINDS[name].step) and step.answer and not shown.prompt:
            raise TypeError(f"{name} needs a prompt")


check(EFFECTS)
