"""The home screen: quick play, and the games in progress."""

from app.i18n import _
from app.screen import Next, Screen
from app.seating import seat_name
from app.shelf import Shelf
from app.views import VIEWS
from inkytable import new_game
from inkytable.core.protocol import Json, Seat


def first_look() -> Json:
    """The context before Python is up, when nothing is known of the device."""
    games = {name: view.home(None) for name, view in VIEWS.items()}
    return {"games": games, "saves": [], "managed": "", "notice": ""}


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
            case "start", [game]:
                return new_game(game, **VIEWS[game].quick_options(self._shelf.settings(game)))
            case "resign", [game_id, seat]:
                resigned = self._shelf.load(game_id)
                resigned.resign(int(seat))
                return resigned
            case "delete", [game_id]:
                self._shelf.remove(game_id)
        return None

    def context(self) -> Json:
        return {
            "games": {name: view.home(self._shelf.settings(name)) for name, view in VIEWS.items()},
            "saves": list(map(_listing, self._shelf.labels())),
            "managed": self._managed,
        }

    def memo(self) -> Json:
        return {}

    def recall(self, memo: Json) -> None:
        """Nothing here outlives a reload."""


def _listing(label: Json) -> Json:
    try:
        seats = [Seat(*seat) for seat in label["seats"]]
        title, line = VIEWS[label["game"]].describe(label)
        names = [seat_name(seats, n) for n in range(len(seats))]
        people = [(n, names[n]) for n, seat in enumerate(seats) if seat.bot is None]
        people = people[:1] if label["team"] else people  # a team resigns as one
        over = label["over"]
    except (LookupError, TypeError):
        title, line, names, people, over = _("A saved game"), "", [], [], False
    return {
        "id": label["id"],
        "title": title,
        "line": line,
        "names": names if len(names) > 1 else [],
        "over": over,
        "people": [] if over else people,
    }
