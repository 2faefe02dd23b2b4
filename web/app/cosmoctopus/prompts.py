"""The prompt line: what to do now, where in a chain the player is, and why not something else."""

from app.cosmoctopus import story, words
from app.cosmoctopus.sight import Sight
from app.i18n import N_, _, listed, ngettext
from app.play import frame
from inkytable.core.protocol import Json
from inkytable.cosmoctopus.terms import LIMIT, NOTHING

_PROMPTS = {
    "move_step": N_("Drag Cosmoctopus to a tile, or tap one"),
    "move": N_("Move Cosmoctopus"),
    "may_move": N_("You may Move Cosmoctopus"),
    "move_anywhere": N_("Move to any tile, for free"),
    "anchor": N_("Choose a tile for this end of the bridge"),
    "draft": N_("Keep one card, and pass the rest on"),
    "take": N_("Take a card from the row"),
    "take_type": N_("Pick a card, and take all of its type"),
    "take_discard": N_("Take a card from the discard pile"),
    "free_from_hand": N_("Play a {type} from your hand, free"),
    "free_from_row": N_("Play a {type} from the row, free"),
    "gain_any": N_("Choose a resource to gain"),
    "place": N_("Fill slots, or keep what you gained"),
    "first_contact": N_("Choose a First Contact card"),
    "settle": N_("Choose which constellation goes first"),
    "donate": N_("Choose who gets the bonus"),
    "pay_specific": N_("Confirm the payment, or change it"),
    "pay_generic": N_("Confirm the payment, or change it"),
    "tribute": N_("Confirm the Tribute, or change it"),
    "discard": N_("Confirm the discard, or change it"),
}


def line(sight: Sight) -> tuple[str, str]:
    """A small lead, which may be empty, and the prompt itself."""
    sitting, view, prompt = sight.sitting, sight.view, sight.prompt
    if sitting.pause is not None:
        caption = sitting.scenes[0].caption if sitting.scenes else _("Thinking…")
        return story.seat_name(sitting, view["active"]), caption
    if prompt is None:
        return "", _("The game is over")
    if prompt["kind"] == "play_step":
        return frame.whose(sight.sitting), _play_step(sight)
    text = _(_PROMPTS[prompt["kind"]])
    if sight.me["finished"] and prompt["kind"] == "move_step":
        text = _("You have finished. Move, and give the bonus away")
    if prompt["kind"].startswith("free_"):
        text = text.format(type=words.card_type(prompt["target"]))
    return " · ".join(filter(None, (frame.whose(sight.sitting), _lead(sight, prompt)))), text


def for_panel(panel: Json) -> str:
    if panel["kind"] == "table":
        return _("Tap here to go back to your choice")
    if panel.get("offer") or panel.get("do"):
        return _("Confirm above, or tap here to go back")
    return _("Tap here to go back to the table")


def _play_step(sight: Sight) -> str:
    if sight.threat and sight.threat["wins"]:
        return _("If you end your turn now, the Investigator wins")
    if sight.all("knowledge"):
        return _("Tap a glowing lock for 2 tentacles")
    if sight.all("play"):
        return _("Play a card, or end your turn")
    if sight.view["plays"] and sight.me["hand"]:
        return _("You can't afford a card yet")
    return _("That's all for this turn")


def _lead(sight: Sight, prompt: Json) -> str:
    if prompt["kind"] == "move_step":
        return story.investigators_last_turn(sight.sitting)
    chain = prompt["chain"]
    card = chain["card"] if chain else prompt["cause"]
    if card == NOTHING:
        return ""
    name = _("Submerge") if chain and chain["submerge"] else words.card_name(sight.cards[card].name)
    if chain and (chain["moves"] > 1 or chain["submerge"]):
        return _("{name}: Move {move} of {moves}").format(name=name, **chain)
    return name


def why_not_card(sight: Sight, card: int) -> str:
    view = sight.view
    if card in view["row"]:
        if sight.asked == "free_from_row":
            return _not_now(sight)
        return _("To take a card from the row, land on a tile that shows a card.")
    if card not in sight.me["hand"]:
        return ""
    if sight.asked == "play_step" and not view["plays"]:
        return _("You have played your card for this turn.")
    reasons = [] if sight.asked == "play_step" else [_not_now(sight)]
    price = sight.prices[card]
    specific, generic = price["lacking"]
    needs = [_more(price["cost"][0], specific)] if specific else []
    if generic:
        needs.append(_("{n} more of any kind").format(n=generic))
    if needs:
        reasons.append(_("Needs {more}.").format(more=listed(needs)))
    return " ".join(reasons)


def why_not_tile(sight: Sight, tile: int) -> str:
    if sight.asked == "anchor":
        return _("The two ends need different tiles, and each stays in its own section.")
    if tile == sight.view["position"]:
        return _("Cosmoctopus is here. A Move must end on another tile.")
    if sight.all("move"):
        lacking = sight.tiles[tile]["lacking"]
        return ngettext(
            "Needs {n} more resource for Tribute.", "Needs {n} more resources for Tribute.", lacking
        )
    return _("You have moved this turn.") if sight.asked == "play_step" else _not_now(sight)


def why_not_bridge(sight: Sight) -> str:
    if sight.asked == "move_step":
        return _("Needs a card to discard.")
    return _("The bridge moves only at the start of your turn, before the Move.")


def why_not_knowledge(sight: Sight, resource: int) -> str:
    knowledge = sight.view["knowledge"][resource]
    if knowledge["holder"] == sight.sitting.viewer:
        return _("You hold this one.")
    if knowledge["holder"] != NOTHING:
        return _("Taken: {name}.").format(name=story.seat_name(sight.sitting, knowledge["holder"]))
    if knowledge["lacking"]:
        return _("Needs {more}.").format(more=_more(resource, knowledge["lacking"]))
    return _not_now(sight)


def overflow(sight: Sight) -> str:
    excess = words.amounts(dict(enumerate(sight.me["excess"])))
    text = _("You keep {limit} of each resource, and lose {excess}.")
    return text.format(limit=LIMIT, excess=excess) if excess else ""


def _more(resource: int, count: int) -> str:
    name = words.kind(resource) if count == 1 else words.resource(resource)
    return _("{n} more {resource}").format(n=count, resource=name)


def _not_now(sight: Sight) -> str:
    if sight.asked == "move_step":
        return _("Move Cosmoctopus first.")
    if sight.prompt is None:
        return ""
    return _("First: {prompt}.").format(prompt=line(sight)[1])
