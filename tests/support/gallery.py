"""Positions that between them show every panel and prompt, each with the intents that open it."""

from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.cosmoctopus.realm.layouts import LAYOUTS
from inkytable.cosmoctopus.rules import COSMOCTOPUS
from tests.support import friends_gallery, other_galleries, shared_gallery, solo_gallery
from tests.support.cosmoctopus.sheet import BEHAVIOURS
from tests.support.cosmoctopus.table import (
    PLENTY,
    Table,
    constellation,
    coop,
    hallucination,
    pi,
    rivals,
    seat,
    solo,
    tile_index,
)
from tests.support.device import WAIT

HAND = [
    "Story of the Salt-Scarred Shipwreck",
    "Taste Every Colour at Once",
    "The Weaver in the Dark",
    "Witness Stellar Collapse",
    "Barnacled Signet",
    "A Rain of Old Gold",
    "Weep a Stranger's Tears",
    "The Drowned Swan",
    "Open the Ninth Eye",
    "Tongueless Bell",
    "Obey the Smiling Eclipse",
    "The Endless Serpent",
]
IN_PLAY = [
    *("Marginalia of a Mad Scribe", "Ledger of Sunken Debts", "Unsent Letter to the Deep"),
    *("Almanac of Wrong Tides", "Resonating Manuscript", "Bottomless Black Bottle"),
    *("Scarab of Small Change", "Mirror of Late Replies", "Ancient Astrolabe", "Scratched Prism"),
    *("Clockwork Hummingbird", "Impossible Tuning Fork", "Drowned Effigy", "Eternal Tribute"),
    "Tales of the Inexplicable",
]
SKY = {"The Blind Heron": 2, "The Knotted Eel": 1, "The Great Squid": 1, "The World Turtle": 0}
ROW = ["Float Upon the Ephemeral River", "The Scholar Raven", "Ringbound Tome of Riddles"]
OWN_CARDS = ("Remembrance", "The Hungry Angler")  # made up here, so never translated
LATE = {
    "hand": HAND,
    "in_play": IN_PLAY,
    "constellations": SKY,
    "pool": {"ink": 11, "coin": 2, "whisper": 12, "star": 1},
    "tentacles": 5,
    "knowledge": ["coin"],
    "row": ROW,
    "discard": ["Blotted Notes", "The Comet Fox", "Fall Upward Forever", "Weeping Chalice"],
}
CLOSING_IN = pi(
    piles={"ink": 12, "coin": 6, "whisper": 10, "star": 4}, tentacles=5, knowledge=["star"]
)
RIVALS = [
    seat(name=name, bot="random", pool={"ink": 8, "coin": 8, "whisper": 8, "star": 8}, tentacles=7)
    for name in ("<b>Ann</b>", "Bartholomew " * 16, "")
]


def early():
    return solo(
        hand=HAND[:5],
        pool={"ink": 2, "coin": 5, "whisper": 2, "star": 2},
        in_play=["Scarab of Small Change"],
        constellations={"The Blind Heron": 1},
        row=ROW,
        special="draw and match",
    )


def late(**given):
    return solo(investigator=CLOSING_IN, **{**LATE, **given})


def five_tentacles_in():
    return solo(investigator=CLOSING_IN)


def _card(table, name, *more):
    return table, [f"show card {table.card(name)}", *more]


def _tapped(table, tile):
    (move,) = [a for a in table.game.actions() if (a.verb, a.target) == ("move", tile_index(tile))]
    return table, [f"tap {move.code}"]


def _paid_and_placed():
    sky = {constellation("whisper > whisper > coin > coin", name=OWN_CARDS[1]): 0}
    pool = {"star": 8, "coin": 5}
    table = solo(hand=HAND[:8], pool=pool, constellations=sky, at="gain 3 coin")
    return _tapped(table, "gain 3 whisper")


def _played(name, **given):
    pool = PLENTY | {"ink": 11, "whisper": 12}
    return solo(hand=[name, *given.pop("hand", ())], pool=pool, moved=True, **given).play(name)


def _forced_discard():
    card = next(each for each in BEHAVIOURS if "players discard 1" in each["knowledge"])
    sleuth = pi(piles={"ink": 12}, behaviour=card["name"])
    return _asking("discard", solo(hand=HAND[:6], investigator=sleuth, moved=True).end_turn())


def _asking(prompt, table):
    """Or a change of cards could turn this screen into another, unnoticed."""
    assert table.prompt == prompt
    return table


def _recovering():
    card = hallucination("take from discard", cost="3 whispers", name=OWN_CARDS[0])
    return _asking("take_discard", _played(card, discard=LATE["discard"]).pay())


def _donation():
    done = seat(tentacles=8)
    return coop(done, seat(name="Ann"), seat(name="Bo")).move_to("gain 3 ink")


def _two_complete():
    angler = constellation("coin > coin + coin + coin", name=OWN_CARDS[1])
    table = solo(constellations={"The Knotted Eel": 3, angler: 3}).move_to("gain 3 coins")
    return _asking("settle", table.place("The Knotted Eel", 4).place(angler, 4))


def _last_slot():
    table = solo(constellations={"The Knotted Eel": 3}, tentacles=1).move_to("gain 3 coins")
    return table, [f"tap {table.game.actions()[0].code}"]


def dealt(*seats, seed=3, **options):
    return Table(Game.deal(COSMOCTOPUS, seats or [Seat()], seed, options))


def _bridge(*more):
    table = dealt(layout="split")
    lift = next(action for action in table.game.actions() if action.verb == "bridge")
    return table, [intent.format(lift=lift, tile=table.state.realm.tiles[3]) for intent in more]


def _setup(section, *more):
    mode = ["set mode coop", "add-seat", "add-seat", f"name 0 {LONG}", "name 1 <b>Ann</b>"]
    return early(), [f"open cosmoctopus/setup {section}", *mode, *more]


def _editor(*more):
    tiles = [f"add {cell}" for cell in (0, 1, 2, 8, 14, 13, 12, 21, 22, 23)]
    return early(), ["open cosmoctopus/editor", *tiles, "link 14 21", *more]


def _resigned():
    table = dealt(Seat("<b>Ann</b>"), Seat(LONG), Seat(LONG), Seat())
    table.game.resign(0)
    return table, []


def _given_up():
    table = dealt()
    table.game.resign(0)
    return table


def _by_link(*intents):
    return dealt(*TEAM[:2]), ["uncover", "by-link", "share", *intents]


def _list():
    table = dealt(Seat(LONG), Seat("<b>Ann</b>"), layout=WIDEST)
    return table, ["home", f"manage {table.game.id}"]


LONG = "W" * 200
TEAM = [Seat(LONG), Seat("<b>Ann</b>"), Seat(), Seat(bot="random")]
WIDEST = {
    "name": LONG,
    "spots": [[x, y] for x, y in zip(range(6), (0, 1, 0, 0, 1, 0), strict=True)]
    + [[x, y] for x, y in zip(range(6), (3, 2, 3, 3, 2, 3), strict=True)],
    "links": [[n, n + 1] for n in range(11) if n != 5] + [[1, 7]],
}

GALLERY = {
    **other_galleries.GALLERY,
    **shared_gallery.GALLERY,
    **solo_gallery.GALLERY,
    **friends_gallery.GALLERY,
    **{
        f"realm {name}": lambda name=name: (dealt(layout=name, bridge=True), []) for name in LAYOUTS
    },
    "widest realm": lambda: (dealt(*TEAM, layout=WIDEST, investigator="naive", bridge=True), []),
    "bridge": lambda: _bridge("show bridge {lift.target}"),
    "bridge lifted": lambda: _bridge("do {lift.code}"),
    "bridge cost": lambda: _bridge("do {lift.code}", "show tile {tile}"),
    "pass": lambda: (dealt(Seat(bot="random"), *TEAM[:3]), [WAIT]),
    "draft": lambda: (dealt(*TEAM, hands="draft"), ["uncover"]),
    "resigned": _resigned,
    "games": _list,
    "share": lambda: (dealt(*TEAM[:2]), ["uncover", "share"]),
    "share a finished game": lambda: (_given_up(), ["share"]),
    "claim": lambda: (early(), [f"arrive {dealt(*TEAM).game.link()}"]),
    "waiting": lambda: (early(), [f"arrive {dealt(*TEAM[1::-1]).game.link()}", "claim 1"]),
    "handover": lambda: _by_link("sent", "share handover"),
    "back to one device": _by_link,
    "deleted": lambda: (table := early(), ["home", f"delete {table.game.id}"]),
    "backup": lambda: (early(), ["open backup"]),
    "new game": lambda: (early(), ["open cosmoctopus/setup"]),
    "new game seats": lambda: _setup("players"),
    "new game investigator": lambda: _setup("investigator"),
    "new game deck": lambda: _setup("deck", "set deck edition1"),
    "new game hands": lambda: _setup("hands"),
    "new game seed": lambda: _setup("seed", "seed 42"),
    "editor": lambda: _editor("pick 8"),
    "new game realm": lambda: _editor(f"name {LONG}", "save"),
    "early": lambda: (early(), []),
    "late": lambda: (late(), []),
    "late, playing": lambda: (late(moved=True), []),
    "three rivals": lambda: (rivals(seat(**_mine()), *RIVALS, row=ROW), []),
    "three teammates": lambda: (coop(seat(**_mine()), *RIVALS, investigator=CLOSING_IN), []),
    "card": lambda: _card(late(moved=True), "Story of the Salt-Scarred Shipwreck"),
    "card out of reach": lambda: _card(early(), "Witness Stellar Collapse"),
    "payment": lambda: _card(late(moved=True), "A Rain of Old Gold", "edit"),
    "row card": lambda: _card(early().move_to("gain 1 ink").pay(), "The Scholar Raven"),
    "hint": lambda: (early(), ["hint", WAIT]),
    "hint at a card": lambda: (early().move_to("gain 1 ink").pay(), ["hint", WAIT]),
    "proposal made": lambda: _tapped(early(), "gain 1 whisper"),
    "proposals made": _paid_and_placed,
    "friends": lambda: (early(), ["open friends"]),
    "refusal": lambda: (early(), ["arrive inkyNonsense"]),
    "tribute": lambda: (early(), ["show tile 7"]),
    "knowledge": lambda: (late(), ["show knowledge 0"]),
    "end of turn": lambda: (late(moved=True), ["show end"]),
    "investigator": lambda: (late(), ["show investigator"]),
    "in play": lambda: (late(), ["show player 0"]),
    "rival": lambda: (rivals(seat(**_mine()), *RIVALS), ["show player 2"]),
    "discard pile": lambda: (late(), ["show discards"]),
    "menu": lambda: (early(), ["show menu"]),
    "placing": lambda: (_asking("place", late().move_to("gain 3 ink")), []),
    "confirm": _last_slot,
    "resource": lambda: (_asking("gain_any", late().move_to("gain 2 any")), []),
    "submerge": lambda: (_asking("move", _played("Blotted Notes").pay()), []),
    "free play": lambda: (_asking("free_from_row", _played("Obey the Smiling Eclipse").pay()), []),
    "first contact": lambda: (
        _asking("first_contact", _played("Behold the Yawning Darkness").pay()),
        [],
    ),
    "recover": lambda: (_recovering(), []),
    "order": lambda: (_two_complete(), []),
    "forced discard": lambda: (_forced_discard(), []),
    "log": lambda: (_forced_discard().pay().move_to("gain 3 ink"), ["show log"]),
    "donation": lambda: (_donation(), []),
    "won": lambda: (_played("Behold the Yawning Darkness", tentacles=7).pay(), []),
    "lost": lambda: (solo(investigator=pi({"ink": 12}, 7), moved=True).end_turn(), []),
}


def _mine():
    return {**{key: LATE[key] for key in LATE if key not in ("row", "discard")}, "token": 3}
