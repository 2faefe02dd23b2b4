"""What a player does and reads on a `Device`, where it takes more than a tap."""

import random

from app.storage import records
from app.storage.store import Storage
from tests.support.device import Device, Memory


def link_on(page):
    return page["link"].text


def listed(page):
    return [each.text for each in page.send("open home").having("class") if is_save(each)]


def is_save(element):
    return "resume" in element.attrs["class"]


def play_on(page, seed=0):
    """Tap at random until the game is over or is another device's."""
    rng = random.Random(seed)
    while page.wait() or page.having("data-play"):
        if controls := page.having("data-play"):
            page.tap(rng.choice(controls))
    return page


def make_a_move(page):
    before = page.game.move_count
    while page.game.move_count == before:
        page.tap(page.having("data-play")[0])
    return page


def by_link(*names):
    page = Device().send("open cosmoctopus/setup", "set mode rivals", "sitter 1 person", "seed 5")
    page.send(*["add-seat"] * (len(names) - 2), *(f"name {n} {x}" for n, x in enumerate(names)))
    return page.tap("Play by link").tap("First player by lot").send("deal")


def exported(page):
    (text,) = page.send("open backup").tap("Export everything").files.values()
    return text


def imported(page, text):
    page.send("open backup").choose("backup.json", text.encode()).wait()
    return page["notice"].text


def kept(page, game="cosmoctopus"):
    return records.read(Storage(page.device, Memory()), game)
