"""The prompt line: what to do now, where in a chain the player is, and why not something else."""

from collections import Counter

from app.base.i18n import N_, _, listed, ngettext
from app.games.cosmoctopus.table.previews import is_card_discard
from app.games.cosmoctopus.table.seat_view import SeatView
from app.games.cosmoctopus.text import effects, log_text, words
from app.session import prompt_line
from inkytable.core.protocol import Json
from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.effect_kinds import DEVOTEE
from inkytable.cosmoctopus.terms import LIMIT, NOTHING, SLOTS

# The prompts of effects are in effects.py.
_PROMPTS = {
    "move_step": N_("Move Cosmoctopus"),
    "anchor": N_("Choose a tile for this end of the bridge"),
    "draft": N_("Keep one card, and pass the rest on"),
    "place": N_("Fill slots, or keep what you gained"),
    "first_contact": N_("Choose a First Contact card"),
    "settle": N_("Choose which constellation goes first"),
    "donate": N_("Choose who gets the bonus"),
    "pay_specific": N_("Confirm the payment, or change it"),
    "pay_generic": N_("Confirm the payment, or change it"),
    "tribute": N_("Confirm the Tribute, or change it"),
    "discard": N_("Confirm the discard, or change it"),
}


def line(view: SeatView) -> tuple[str, str]:
    """A small lead, which may be empty, and the prompt itself."""
    session, prompt = view.session, view.prompt
    if session.pause is not None:
        caption = session.scenes[0].caption if session.scenes else _("Thinking…")
        return log_text.seat_name(session, view.raw["active"]), caption
    if prompt is None:
        return "", _("The game is over")
    made = _made_for_the_player(view)
    if prompt["kind"] == "play_step":
        leads = prompt_line.whose(session), made or log_text.latest_unasked(session)
        return " · ".join(filter(None, leads)), _play_step(view)
    if asked := effects.PROMPTS.get(prompt["kind"]):
        # A Move's frame counts its Moves in `target`, where other frames have the effect's target.
        target = prompt["target"] if DEVOTEE.targets(prompt["kind"]) else 0
        text = words.filled(_(asked.text), Effect(prompt["kind"], prompt["amount"], target))
    elif is_card_discard(prompt):
        text = _("Choose what this card discards")
    else:
        text = _(_PROMPTS[prompt["kind"]])
    if view.me["finished"] and prompt["kind"] == "move_step":
        text = _("You have finished. Move, and give the bonus away")
    return " · ".join(filter(None, (prompt_line.whose(session), made or _lead(view, prompt)))), text


def _made_for_the_player(view: SeatView) -> str:
    """The payment and the placing that the last gesture made by itself."""
    game = view.game
    run = [*map(game.action, game.moves[game.move_count - view.session.focus.proposed :])]
    paid = words.amounts(Counter(each.target for each in run if each.verb == "spend"))
    slots = (divmod(each.target, SLOTS) for each in run if each.verb == "place")
    placed = words.amounts(Counter(view.cards[card].slots[slot].resource for card, slot in slots))
    texts = (_("Paid {things}."), paid), (_("Placed {things}."), placed)
    return " ".join(text.format(things=things) for text, things in texts if things)


def for_panel(kind: str, can_confirm: bool) -> str:
    if kind == "table":
        return _("Tap here to go back to your choice")
    if can_confirm and kind != "hint":  # whose panel may lie below this line
        return _("Confirm above, or tap here to go back")
    return _("Tap here to go back to the table")


def _play_step(view: SeatView) -> str:
    if view.threat and view.threat["wins"]:
        return _("If you end your turn now, the Investigator wins")
    if view.all("knowledge"):
        return _("Tap a glowing lock for 2 tentacles")
    if view.all("play"):
        return _("Play a card, or end your turn")
    if view.raw["plays"] and view.me["hand"]:
        return _("You can't afford a card yet")
    return _("That's all for this turn")


def _lead(view: SeatView, prompt: Json) -> str:
    if prompt["kind"] == "move_step":
        session = view.session
        return log_text.latest_unasked(session) or log_text.investigators_last_turn(session)
    chain = None if is_card_discard(prompt) else prompt["chain"]
    card = chain["card"] if chain else prompt["cause"]
    if card == NOTHING:
        return ""
    name = _("Submerge") if chain and chain["submerge"] else words.card_name(view.cards[card].name)
    if chain and (chain["moves"] > 1 or chain["submerge"]):
        return _("{name}: Move {move} of {moves}").format(name=name, **chain)
    return name


def why_not_card(view: SeatView, card: int) -> str:
    if card in view.raw["row"]:
        if view.asked == "free_from_row":
            return _not_now(view)
        return _("To take a card from the row, land on a tile that shows a card.")
    if card not in view.me["hand"]:
        return ""
    if view.asked == "play_step" and not view.raw["plays"]:
        return _("You have played your card for this turn.")
    reasons = [] if view.asked == "play_step" else [_not_now(view)]
    price = view.prices[card]
    specific, generic = price["lacking"]
    needs = [_more(price["cost"][0], specific)] if specific else []
    if generic:
        needs.append(_("{n} more of any kind").format(n=generic))
    if needs:
        reasons.append(_("Needs {more}.").format(more=listed(needs)))
    return " ".join(reasons)


def why_not_tile(view: SeatView, tile: int) -> str:
    if view.asked == "anchor":
        return _("The two ends need different tiles, and each stays in its own section.")
    if tile == view.raw["position"]:
        return _("Cosmoctopus is here. A Move must end on another tile.")
    if view.all("move"):
        lacking = view.tiles[tile]["lacking"]
        return ngettext(
            "Needs {n} more resource for Tribute.", "Needs {n} more resources for Tribute.", lacking
        )
    return _("You have moved this turn.") if view.asked == "play_step" else _not_now(view)


def why_not_bridge(view: SeatView) -> str:
    if view.asked == "move_step":
        return _("Needs a card to discard.")
    return _("The bridge moves only at the start of your turn, before the Move.")


def why_not_knowledge(view: SeatView, resource: int) -> str:
    knowledge = view.raw["knowledge"][resource]
    if knowledge["holder"] == view.session.viewer:
        return _("You hold this one.")
    if knowledge["holder"] != NOTHING:
        return _("Taken: {name}.").format(
            name=log_text.seat_name(view.session, knowledge["holder"])
        )
    if knowledge["lacking"]:
        return _("Needs {more}.").format(more=_more(resource, knowledge["lacking"]))
    return _not_now(view)


def overflow(view: SeatView) -> str:
    excess = words.amounts(dict(enumerate(view.me["excess"])))
    text = _("You keep {limit} of each resource, and lose {excess}.")
    return text.format(limit=LIMIT, excess=excess) if excess else ""


def _more(resource: int, count: int) -> str:
    name = words.kind(resource) if count == 1 else words.resource(resource)
    return _("{n} more {resource}").format(n=count, resource=name)


def _not_now(view: SeatView) -> str:
    if view.asked == "move_step":
        return _("Move Cosmoctopus first.")
    if view.prompt is None:
        return ""
    return _("First: {prompt}.").format(prompt=line(view)[1])
