"""A stand-in for the browser: storage in a dict, and a screen that can be read and tapped."""

import json
from functools import cache

from jinja2 import FileSystemLoader

from app.base.rendering import environment
from app.shell.router import Router
from tests.support.markup import Screen
from tools.paths import TEMPLATES
from tools.site import content, messages

# Among intents, these stand for more than a tap. tests/support/gallery_tour.py knows them too.
WAIT = "wait"  # until the page waits for a person
LATER = "later"  # leave the game, and open it again long afterwards
GIVE_UP = "give up"
AT = "<at>"  # within an intent: the argument of the screen on show


class Memory(dict):
    full = False
    room = float("inf")  # in characters, keys included
    used = property(lambda self: sum(len(key) + len(text) for key, text in self.items()))

    def names(self):
        return list(self)

    def set(self, key, value):
        growth = len(value) - len(self[key]) if key in self else len(key) + len(value)
        if self.full or (self.room < float("inf") and 0 < growth > self.room - self.used):
            return False
        self[key] = value
        return True

    def remove(self, key):
        self.pop(key, None)


@cache
def templates():
    return environment(FileSystemLoader(TEMPLATES))


class Device:
    """One tab. Give it another's `device` to share that storage."""

    roomy = has_content = True
    address = "https://example.org/inky/"
    expects_an_error = persists = is_beside_the_app = False

    def __init__(self, device=None, tab=None, version="1", language="en"):
        self.version, self.language, self.files = version, language, {}
        self.shared_files, self.tables_read = {}, []
        self.device = Memory() if device is None else device
        self.tab = Memory() if tab is None else tab
        self.shell = Router(self, templates())
        self.send("begin")

    @classmethod
    def at(cls, table, *intents, **given):
        page = cls(Memory({f"inky-table/save/{table.game.id}": table.game.save()}), **given)
        return page.send(f"open table {table.game.id}", *intents)

    def show(self, html, pause, unsaved, position):
        self.position = position
        self.html, self.pause, self.unsaved, self._screen = html, pause, unsaved, None

    def catalogue(self, language):
        return messages.catalogue(language)

    def table(self, name):
        self.tables_read.append(name)
        return (content.FOLDER / name).read_text() if self.has_content else None

    def prefer(self, settings):
        self.preferences = json.loads(settings)

    def download(self, name, text):
        self.files[name] = text

    def share_file(self, name, text):
        self.shared_files[name] = text

    def persist(self):
        self.persists = True

    def complain(self, report):
        assert self.expects_an_error, report

    def carry_on(self):
        self.pause = 0

    @property
    def screen(self):
        self._screen = self._screen or Screen(self.html)
        return self._screen

    game = property(lambda self: self.shell.screen.session.game)
    text = property(lambda self: " ".join(" ".join(self.screen.texts).split()))
    panel = property(lambda self: self["panel"].text if self.having("id", "panel") else None)
    prompt = property(lambda self: self["prompt"].text)

    def __getitem__(self, element_id):
        (element,) = self.having("id", element_id)
        return element

    def having(self, name, value=...):
        found = [each for each in self.screen.elements if name in each.attrs]
        return [each for each in found if value in (..., each.attrs[name])]

    def card(self, name):
        return self[f"card-{[card.name for card in self.game.state.cards].index(name)}"]

    def send(self, *intents):
        for intent in intents:
            slot = self.shell.screen.address.partition(" ")[2]
            if intent == WAIT:
                self.wait()
            elif intent == LATER:
                self.device[f"inky-table/label/{slot}"] = '{"saved": 0}'
                self.send(f"open table {slot}")
            elif intent == GIVE_UP:
                self.send("home", f"resign {slot} 0")
            else:
                self.shell.handle(intent.replace(AT, slot))
        return self

    def arrive(self, link, claiming=None):
        """Open a link and accept it. On a device that is new to the game, say who one is."""
        self.send(f"arrive {link}")
        if self.having("id", "invitation"):
            self.send("accept")
        return self.tap(f"Play as {claiming}") if claiming else self

    def choose(self, name, data):
        """Pick a file for the file field on show."""
        (field,) = self.having("data-file")
        return self.send(f"{field.attrs['data-file']} {name}\n{data.decode('latin-1')}")

    def tap(self, control):
        """Tap an element, or the one control with this label, or else whose text starts so."""
        if isinstance(control, str):
            controls = [each for each in self.having("data-do") if each.tag != "main"]
            labelled = [each for each in controls if each.attrs.get("aria-label") == control]
            (control,) = labelled or [each for each in controls if each.text.startswith(control)]
        assert "disabled" not in control.attrs
        return self.send(control.attrs["data-do"])

    def play_solo(self):
        return self.tap(*self.having("data-quick-play", "cosmoctopus"))

    def drag(self, element, target):
        assert self.having("data-drop", target)
        return self.send(json.loads(element.attrs["data-drops"])[target])

    def wait(self):
        """Let other seats' turns go by, and give each caption that was shown."""
        captions = []
        while self.pause is not None:
            captions += [self.prompt] if self.pause else []
            self.send("next")
        return captions

    def play_a_turn(self):
        """Tap the first control that advances the game, until a turn of one's own has ended."""
        self.wait()
        start = self.game.state.round
        while self.game.state.round <= max(1, start) and self.having("data-play"):
            self.tap(self.having("data-play")[0]).wait()
        return self

    def reload(self):
        return Device(self.device, self.tab, language=self.language)
