"""Positions that between them show every panel and prompt, each with the intents that open it."""

from tests.engine.cosmoctopus.table import coop, pi, rivals, seat, solo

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


def _card(table, name, *more):
    return table, [f"show card {table.card(name)}", *more]


def _played(name, **given):
    return solo(hand=[name, *given.pop("hand", ())], pool=LATE["pool"], moved=True, **given).play(
        name
    )


def _forced_discard():
    sleuth = pi(piles={"ink": 12})
    return solo(hand=HAND[:6], investigator=sleuth, moved=True).end_turn()


def _donation():
    done = seat(tentacles=8)
    return coop(done, seat(name="Ann"), seat(name="Bo")).move_to("gain 3 ink")


def _two_complete():
    sky = {"The Knotted Eel": 3, "The Patient Angler": 3}
    table = solo(constellations=sky).move_to("gain 3 coins")
    return table.place("The Knotted Eel", 4).place("The Patient Angler", 4)


def _last_slot():
    table = solo(constellations={"The Great Squid": 3}, tentacles=1).move_to("gain 3 ink")
    return table, [f"tap {table.game.actions()[0].code}"]


GALLERY = {
    "early": lambda: (early(), []),
    "late": lambda: (late(), []),
    "late, playing": lambda: (late(moved=True), []),
    "three rivals": lambda: (rivals(seat(**_mine()), *RIVALS, row=ROW), []),
    "three teammates": lambda: (coop(seat(**_mine()), *RIVALS, investigator=CLOSING_IN), []),
    "card": lambda: _card(late(moved=True), "Story of the Salt-Scarred Shipwreck"),
    "card out of reach": lambda: _card(early(), "Witness Stellar Collapse"),
    "payment": lambda: _card(late(moved=True), "The Endless Serpent", "edit"),
    "row card": lambda: _card(early().move_to("gain 1 ink").pay(), "The Scholar Raven"),
    "tribute": lambda: (early(), ["show tile 7"]),
    "knowledge": lambda: (late(), ["show knowledge 0"]),
    "end of turn": lambda: (late(moved=True), ["show end"]),
    "investigator": lambda: (late(), ["show investigator"]),
    "in play": lambda: (late(), ["show player 0"]),
    "rival": lambda: (rivals(seat(**_mine()), *RIVALS), ["show player 2"]),
    "discard pile": lambda: (late(), ["show discards"]),
    "menu": lambda: (early(), ["show menu"]),
    "placing": lambda: (late().move_to("gain 3 ink"), []),
    "confirm": _last_slot,
    "resource": lambda: (late().move_to("gain 2 any"), []),
    "submerge": lambda: (_played("Blotted Notes").pay(), []),
    "free play": lambda: (_played("Obey the Smiling Eclipse").pay(), []),
    "first contact": lambda: (_played("Behold the Yawning Darkness").pay(), []),
    "recover": lambda: (_played("Remember What Never Was", discard=LATE["discard"]).pay(), []),
    "order": lambda: (_two_complete(), []),
    "forced discard": lambda: (_forced_discard(), []),
    "log": lambda: (_forced_discard().pay().move_to("gain 3 ink"), ["show log"]),
    "donation": lambda: (_donation(), []),
    "won": lambda: (_played("Behold the Yawning Darkness", tentacles=7).pay(), []),
    "lost": lambda: (solo(investigator=pi({"ink": 12}, 7), moved=True).end_turn(), []),
}


def _mine():
    return {**{key: LATE[key] for key in LATE if key not in ("row", "discard")}, "token": 3}
