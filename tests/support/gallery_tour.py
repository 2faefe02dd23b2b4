"""Putting each screen of the gallery on a real page, and checking it."""

from functools import cache
from pathlib import Path

from inkytable.cosmoctopus.card_files import read_cards
from inkytable.cosmoctopus.editions import own_deck
from tests.support.cosmoctopus.table import solo
from tests.support.gallery import GALLERY

AUDIT = Path(__file__).with_name("audit.js").read_text().rstrip(";\n")

STAGE = """([slot, save, intents, tips]) => {
    // Or a finished game of the same slot would stay on show.
    if (sessionStorage["inky-table/finished"]) inkyTable.send("open home");
    localStorage.clear();
    sessionStorage.clear();
    localStorage.setItem("inky-table/settings/page", JSON.stringify({ tips }));
    localStorage.setItem(`inky-table/save/${slot}`, save);
    for (const intent of [`open table ${slot}`, ...intents]) {
        const open = JSON.parse(sessionStorage.getItem("inky-table/open"));
        const at = open?.screens.at(-1)[0].split(" ")[1];
        if (intent === "wait") {
            while (document.documentElement.dataset.state === "busy") inkyTable.send("next");
        } else if (intent === "later") {
            localStorage.setItem(`inky-table/label/${at}`, '{"saved": 0}');
            inkyTable.send(`open table ${at}`);
        } else if (intent === "give up") {
            ["home", `resign ${at} 0`].forEach(inkyTable.send);
        } else inkyTable.send(intent.replace("<at>", at));
    }
}"""
_WITH_A_TIP = ("early", "late, playing", "three teammates", "night", "colors teams")


def tour(page):
    """Show each screen in turn, and give its name."""
    page.emulate_media(reduced_motion="reduce")
    for name in GALLERY:
        page.evaluate(STAGE, [*staged(name), "off"])
        yield name
    for name in _WITH_A_TIP:
        page.evaluate(STAGE, [*staged(name), "on"])
        yield f"{name}, with a tip"


def tour_of_the_cards(page):
    names = [card.name for card in read_cards(own_deck()["cards"]) if not card.first_contact]
    for start in range(0, len(names), 3):
        cards = (names * 2)[start : start + (7, 11, 8, 11)[start // 3 % 4]]  # hands of 4, 5 and 8
        game = solo(row=cards[:3], hand=cards[3:]).game
        page.evaluate(STAGE, [game.id, game.save(), [], "off"])
        yield f"cards {start}"


@cache
def staged(name):
    table, intents = GALLERY[name]()
    return table.game.id, table.game.save(), intents
