"""The home screen: quick play, and the games in progress."""

from contextlib import suppress

from app.i18n import _
from app.kept import known_deals, notes
from app.kept.notes import Note
from app.kept.shelf import DAMAGED, Shelf
from app.play import daily, guide
from app.play.seating import people_of, seat_name
from app.play.views import LESSONS, VIEWS
from app.screen import Deletion, Next, Screen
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
    template = "home.html"
    address = "home"

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._managed = ""  # the save whose "resign" and "delete" are showing

    def handle(self, verb: str, rest: str) -> Next:
        self._managed = rest if verb == "manage" else ""
        match verb, rest.split(" "):
            case "set", [game, name, value]:
                self._shelf.remember(game, {name: value})
            case "start", [game, *kind]:
                return VIEWS[game].quick_game(self._shelf.settings(game), "".join(kind))
            case "learn", [game]:
                self._drop_unfinished_guide(game)
                guided = LESSONS[game].deal()
                notes.write(self._shelf, guided.id, Note(marks=(notes.GUIDED,), guide=()))
                return guided
            case "resign", [slot, seat]:
                resigned = self._shelf.load(slot)
                resigned.resign(int(seat))
                self._shelf.put(slot, resigned.save(), {})
                return f"table {slot}"
            case "delete", [slot]:
                notes.keep_seat(self._shelf, slot, notes.read(self._shelf, slot))
                return Deletion(_("The game is deleted."), known_deals.deleting(self._shelf, slot))
        return None

    def _drop_unfinished_guide(self, game: str) -> None:
        """One that was played on is a game like any other, and stays."""
        for label in self._shelf.labels():
            passed = notes.read(self._shelf, label["id"]).guide
            if label.get("game") == game and passed is not None:
                with suppress(GameError):
                    if guide.is_all_guided(self._shelf.load(label["id"]), passed):
                        self._shelf.remove(label["id"])

    def context(self) -> Json:
        shelf = self._shelf
        saves = [_listing(each, notes.read(shelf, each["id"])) for each in shelf.labels()]
        awaiting = [each for each in saves[1:] if each["status"] == _("Your turn")]
        first = [*saves[:1], *awaiting][:_MOST_ON_TOP]
        return {
            "games": {name: view.home(shelf.settings(name)) for name, view in VIEWS.items()},
            "saves": first,
            "other_saves": [each for each in saves if each not in first],
            "managed": self._managed,
            "streak": max(daily.streak(shelf, name) for name in VIEWS),
            "damaged": len(shelf.names(DAMAGED)),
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
