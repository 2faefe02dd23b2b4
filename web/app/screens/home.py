"""The home screen: quick play, and the games in progress."""

from contextlib import suppress

from app.base.i18n import _
from app.base.screen import Deletion, Next, Screen
from app.modes import daily, guide
from app.session.manifest import LESSONS, VIEWS
from app.session.seating import people_of, seat_name
from app.storage import known_deals, notes
from app.storage.notes import Note
from app.storage.store import DAMAGED, Storage
from inkytable import GameError
from inkytable.core.protocol import Json, Seat

_MOST_ON_TOP = 3  # the latest game, and those that friends wait on; more would hide Play


def first_look() -> Json:
    """The context before Python is up, when nothing is known of the device."""
    games = {name: view.home(None) for name, view in VIEWS.items()}
    return {
        "games": games,
        "saves": [],
        "other_saves": [],
        "managed": "",
        "damaged": 0,
        "streak": 0,
    }


class Home(Screen):
    template = "screens/home.html"
    address = "home"

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._managed = ""  # the save whose "resign" and "delete" are showing

    def handle(self, verb: str, rest: str) -> Next:
        self._managed = rest if verb == "manage" else ""
        match verb, rest.split(" "):
            case "set", [game, name, value]:
                self._storage.remember(game, {name: value})
            case "start", [game, *kind]:
                return VIEWS[game].quick_game(self._storage.settings(game), "".join(kind))
            case "learn", [game]:
                self._drop_unfinished_guide(game)
                guided = LESSONS[game].deal()
                notes.write(self._storage, guided.id, Note(marks=(notes.GUIDED,), guide=()))
                return guided
            case "resign", [slot, seat]:
                resigned = self._storage.load(slot)
                resigned.resign(int(seat))
                self._storage.put(slot, resigned.save(), {})
                return f"table {slot}"
            case "delete", [slot]:
                notes.keep_seat(self._storage, slot, notes.read(self._storage, slot))
                return Deletion(
                    _("The game is deleted."), known_deals.deleting(self._storage, slot)
                )
        return None

    def _drop_unfinished_guide(self, game: str) -> None:
        """One that was played on is a game like any other, and stays."""
        for label in self._storage.labels():
            passed = notes.read(self._storage, label["id"]).guide
            if label.get("game") == game and passed is not None:
                with suppress(GameError):
                    if guide.is_all_guided(self._storage.load(label["id"]), passed):
                        self._storage.remove(label["id"])

    def context(self) -> Json:
        storage = self._storage
        saves = [_listing(each, notes.read(storage, each["id"])) for each in storage.labels()]
        awaiting = [each for each in saves[1:] if each["status"] == _("Your turn")]
        first = [*saves[:1], *awaiting][:_MOST_ON_TOP]
        return {
            "games": {name: view.home(storage.settings(name)) for name, view in VIEWS.items()},
            "saves": first,
            "other_saves": [each for each in saves if each not in first],
            "managed": self._managed,
            "streak": max(daily.streak(storage, name) for name in VIEWS),
            "damaged": len(storage.names(DAMAGED)),
        }


def _listing(label: Json, note: Note) -> Json:
    try:
        seats = [Seat(*seat) for seat in label["seats"]]
        title, line = VIEWS[label["game"]].describe(label)
        names = [seat_name(seats, n) for n in range(len(seats))]
        people = [n for n in people_of(seats) if not note.by_link or n == note.seat]
        people = people[:1] if label["team"] else people  # a team resigns as one
        action, status = _status(label, note, names)
        resigners = [] if label["over"] else [(n, names[n]) for n in people]
    except (AttributeError, LookupError, TypeError):
        title, line, names, resigners = _("A saved game"), "", [], []
        action, status = _("Continue"), ""
    if twin := label["id"].partition("-")[2]:
        title += " · " + _("copy {n}").format(n=twin)
    return {
        "id": label["id"],
        "action": action,
        "status": status,
        "is_idle": action in (_("Send again"), _("Result")),
        "title": " · ".join(
            filter(None, (note.daily, "" if note.guide is None else _("Guide"), title))
        ),
        "line": line,
        "names": names if len(names) > 1 or note.finished_elsewhere else [],
        "people": resigners,
    }


def _status(label: Json, note: Note, names: list[str]) -> tuple[str, str]:
    """What a tap on a game does, and where a game by link stands."""
    ours = not label["over"] and note.seat in (None, label.get("to_move"))
    if note.by_link and ours:
        return _("Continue"), _("Pick your seat") if note.seat is None else _("Your turn")
    if note.is_unsent(label["moves"]):
        return _("Send"), _("Not sent yet")
    if note.by_link and not label["over"]:
        return _("Send again"), _("Waiting for {name}").format(name=names[label["to_move"]])
    return _("Result") if label["over"] else _("Continue"), ""
