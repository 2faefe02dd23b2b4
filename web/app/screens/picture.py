"""A picture of a win, to share or save. web/js/sharing/picture.js draws it."""

from typing import NamedTuple

from app.base.i18n import _
from app.base.screen import Screen
from app.session import game_over, result_text
from app.session.mode import mode_of
from app.session.session import Session
from app.storage import notes, player
from app.storage.store import Storage
from inkytable.core.protocol import Json


class PictureView(NamedTuple):
    drawing: Json
    description: str
    asks_name: bool
    player_name: str


class Picture(Screen):
    template = "screens/picture.html"

    def __init__(self, storage: Storage, slot: str) -> None:
        self._session = Session(storage.load(slot), mode_of(storage, slot))
        self._storage, self._marks = storage, notes.marks(storage, slot)
        self._asks_name = not player.name(storage) and len(self._session.people) == 1

    def view(self) -> PictureView:
        session, manifest = self._session, self._session.manifest
        game, names = session.game, manifest.racers(session)
        winner = (
            next(each for each in game.result.winners if each in session.people)
            if game.result
            else 0
        )
        own = player.name(self._storage)
        if own and not game.seats[winner].name and len(session.people) == 1:
            names = {n: own if name == session.name(winner) else name for n, name in names.items()}
        points = manifest.points(game, game.state)
        kind = result_text.mode(game.rules.name, game_over.mode_keys(game))
        facts = [
            kind,
            _("Turn {round}").format(round=game.state.round),
            *result_text.named(self._marks),
        ]
        scores = sorted(((name, points[n]) for n, name in names.items()), key=lambda it: -it[1])
        drawing = {
            "title": _(manifest.title),
            "line": " · ".join(filter(None, facts)),
            "scores": scores,
            "brand": _("Inky Table"),
            **manifest.trophy(session, winner)._asdict(),
        }
        told = ", ".join(f"{name} {score}" for name, score in scores)
        return PictureView(
            drawing,
            f"{drawing['title']}. {drawing['line']}. {told}",
            self._asks_name,
            player.typed_name(self._storage),
        )
