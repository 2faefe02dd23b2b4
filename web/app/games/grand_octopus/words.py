"""The Grand Octopus's names, in the player's language."""

from app.base.i18n import N_, _
from app.screens.new_game import Option
from app.session import prompt_line
from app.session.session import Session
from inkytable.grand_octopus.terms import EXTERIOR, FIGHT, PEACE

EXTERIORS = {
    "dreams": Option(
        N_("Dreams"), N_("A cult that takes no key there, and loses no Power, gains 1 Power.")
    ),
    "marsh": Option(N_("Marsh"), N_("Whoever dominates it may swap a component with any cult.")),
    "moon": Option(
        N_("Moon"),
        N_("Whoever dominates it may pass up the key and pay 1 Power: a rival loses a component."),
    ),
    "lost-city": Option(N_("Lost City"), N_("Each cult there first loses 1 Power.")),
}
FULL_NAMES = {
    "dreams": N_("Dimension of Dreams"),
    "marsh": N_("Agoba Marsh"),
    "moon": N_("Colony of the Moon Men"),
    "lost-city": N_("Lost City"),
}
ROOMS = (
    N_("Library"),
    N_("Museum"),
    N_("Crypt"),
    N_("Laboratory"),
    N_("Observatory"),
    N_("Garden"),
)
COMPONENTS = (
    *(N_("the grimoire"), N_("the stone idol"), N_("the skull"), N_("the potion")),
    *(N_("the star chart"), N_("the plant"), N_("the silver key")),
)


def place(session: Session, number: int) -> str:
    exterior = session.game.setup.options["exterior"]
    return _(EXTERIORS[exterior].label if number == EXTERIOR else ROOMS[number])


def picture(session: Session, number: int) -> str:
    """Of a place."""
    return f"room-{session.game.setup.options['exterior'] if number == EXTERIOR else number}"


def component(number: int) -> str:
    return _(COMPONENTS[number])


def outcome(session: Session, number: int) -> str:
    if number in (PEACE, FIGHT):
        return _("nothing happens") if number == PEACE else _("a fight")
    if session.people == [number] and not session.game.seats[number].name:
        return _("you dominate")
    return _("{name} dominates").format(name=prompt_line.short_name(session, number))
