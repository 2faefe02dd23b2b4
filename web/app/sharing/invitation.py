"""The card that a link lands on: who sent it, which game, on what terms and about how long."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from app.base.i18n import _, isolated, ngettext
from app.base.screen import Button, Part
from app.session import game_over, result_text
from app.session.manifest import MANIFESTS
from app.session.mode import Offer
from app.session.seating import people_of
from app.session.session import Session
from app.storage import notes
from app.storage.store import Storage
from inkytable.core import links
from inkytable.core.game import Game

_KEY = "invitation"  # in a game's note, until it is accepted
_SECONDS_A_TURN = 45


class Card(NamedTuple):
    heading: str
    picture: str
    game: str
    terms: Sequence[str]
    length: str


class InvitationView(NamedTuple):
    card: Card
    accept: Button
    can_learn: bool


def sender(name: str) -> str:
    return isolated(name) or _("A friend")


def card(game: Game[Any], name: str, offer: Offer) -> Card:
    manifest = MANIFESTS[game.rules.name]
    kind = result_text.mode(game.rules.name, game_over.mode_keys(game))
    terms = [*filter(None, [kind, *manifest.terms(game)]), *offer.terms]
    heading = offer.heading.format(name=sender(name))
    return Card(heading, manifest.picture, _(manifest.title), terms, offer.length or minutes(game))


def minutes(game: Game[Any]) -> str:
    turns = max(1, MANIFESTS[game.rules.name].usual_turns(game) - game.state.round + 1)
    count = max(1, round(turns * len(people_of(game.seats)) * _SECONDS_A_TURN / 60))
    return ngettext("About {n} minute", "About {n} minutes", count)


def extend(storage: Storage, slot: str, link: links.Link) -> None:
    notes.change(storage, slot, {_KEY: {"sender": link.sender, "marks": link.marks}})


def accept(storage: Storage, slot: str) -> None:
    notes.change(storage, slot, {_KEY: None})


def pending(storage: Storage, slot: str) -> tuple[str, tuple[str, ...]] | None:
    """The sender's name and their marks of help, while the card is yet to be answered."""
    match notes.read(storage, slot).get(_KEY):
        case {"sender": str(name), "marks": marks}:
            return name, notes.marks_in(marks)
    return None


def part(session: Session, name: str, marks: Sequence[str]) -> Part:
    offer, is_over = session.mode.offer(session), session.is_over
    if marks:
        helped = _("This game had help: {marks}.").format(marks=", ".join(result_text.named(marks)))
        offer = offer._replace(terms=[*offer.terms, helped])
    button = Button(offer.accept or _("Play"), "accept")
    view = InvitationView(card(session.game, name, offer), button, can_learn=not is_over)
    return Part("screens/invitation.html", view)
