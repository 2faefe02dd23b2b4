"""A deck file as people save it, its faults, and playing what it holds."""

import csv
import io
import re
import unicodedata

import pytest

from inkytable import GameError, bot, load, new_game
from inkytable.core.errors import MissingDeckError
from inkytable.core.links import fingerprint
from inkytable.cosmoctopus.decks import deck
from inkytable.cosmoctopus.decks.decoding import EncodingError
from inkytable.cosmoctopus.decks.faults import DeckError
from inkytable.cosmoctopus.editions import own_deck
from inkytable.cosmoctopus.terms import MOST_STEPS_IN_A_TURN
from tools.paths import ROOT

OURS = deck.ours().text()
HEADER = "name,type,cost,slots,effect,art,watches,tentacle,knowledge,cards\n"
PLAIN = HEADER + "".join(f"Card {n},relic,1 ink,,draw 1\n" for n in range(30))
CLEAN = OURS.replace("Blotted Notes", "Örökkön növő “tűz”")


def rewritten(change=lambda rows: rows, **dialect):
    csv.writer(out := io.StringIO(), **dialect).writerows(change([*csv.reader(io.StringIO(CLEAN))]))
    return out.getvalue()


def faults(text):
    with pytest.raises(DeckError) as refusal:
        deck.read(text)
    return str(refusal.value).splitlines()


def looping(effect, kind="hallucination"):
    slots = "ink > ink > ink > ink" if kind == "constellation" else ""
    return HEADER + "".join(f"Loop {n},{kind},0,{slots},{effect}\n" for n in range(60))


def test_our_deck_as_a_file_is_our_deck():
    assert deck.read(OURS).sheets() == own_deck()
    assert deck.read(OURS).notes == []


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "cp1250"]
)
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_any_encoding_delimiter_and_line_end(encoding, delimiter, ending):
    text = rewritten(delimiter=delimiter, lineterminator=ending)
    given = encoding if encoding == "cp1250" else None
    assert deck.read(text.encode(encoding), given).text() == CLEAN


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("Crème brûlée", 1252),
        ("Księga żył", 1250),
        ("Свиток", 1251),
        ("It’s", 1250),
        ("Őrült Käthe", 1250),
    ],
)
def test_a_code_page_is_never_guessed_but_is_offered_and_taken(name, page):
    data = OURS.replace("Blotted Notes", name).encode(f"cp{page}")
    with pytest.raises(EncodingError) as refusal:
        deck.read(data)
    assert refusal.value.readings[f"cp{page}"] == [name]
    found = deck.read(data, f"cp{page}")
    assert (found.rows[1]["name"], found.notes) == (name, [])


def test_the_name_that_tells_two_code_pages_apart_is_among_those_shown():
    text = PLAIN.replace("Card", "Café") + "Erdő,relic,0"
    with pytest.raises(EncodingError) as refusal:
        deck.read(text.encode("cp1250"))
    assert [names[0] for names in refusal.value.readings.values()] == ["Erdõ", "Erdő", "Erdх"]  # noqa: RUF001


def test_a_written_file_quotes_what_a_spreadsheet_would_split():
    text = deck.read(PLAIN + '"A, ""B""",relic,0,,draw 1;move').text()
    assert '\n"A, ""B""",relic,0,,"draw 1; move",,,,,,\n' in text


@pytest.mark.parametrize("effect", ["", "draw 1", "if knowledge: gain 1 tentacle"])
def test_a_constellation_without_a_tentacle_is_named_and_stays_as_written(effect):
    found = deck.read(OURS + f"Dud,constellation,0,ink > ink > ink > ink,{effect}")
    assert "These give none, and play as written: `Dud`." in str(found.notes[-1])
    assert found.rows[-1]["effect"] == effect


@pytest.mark.parametrize(
    "change",
    [
        lambda rows: [[row[0], *map(str.upper, row[1:])] for row in rows],
        lambda rows: [[f" {cell}\xa0" for cell in row] for row in rows],
        lambda rows: [each for row in rows for each in ([], row, [""] * 14)],
        lambda rows: [["sep=,"], ["My deck, with a name and a type"], [], *rows],
        lambda rows: [row[::-1] for row in rows],
        lambda rows: [[*row, "mine" if n else "Notes"] for n, row in enumerate(rows)],
        lambda rows: [[n or "", *row] for n, row in enumerate(rows)],
        lambda rows: [[re.sub(r"\b(\d+) ", r"\1.0 ", cell) for cell in row] for row in rows],
        lambda rows: [",".join(row).rstrip(",").split(",") for row in rows],
        lambda rows: [*rows[:50], rows[0], *rows[50:]],
        lambda rows: [*rows[1:50], rows[0], *rows[50:]],
        lambda rows: [[unicodedata.normalize("NFD", cell) for cell in row] for row in rows],
    ],
)
def test_the_ways_that_people_lay_it_out(change):
    assert deck.read(rewritten(change, quoting=csv.QUOTE_ALL)).text() == CLEAN


def test_a_file_that_a_spreadsheet_split_at_semicolons_and_saved_again():
    split = [line.split(";") for line in CLEAN.splitlines()]
    csv.writer(out := io.StringIO(), delimiter=";").writerows(
        cells + [""] * (5 - len(cells)) for cells in split
    )
    found = deck.read(out.getvalue())
    assert (found.text(), len(found.notes)) == (CLEAN, 1)


def test_an_effect_that_slipped_or_is_missing_gets_a_note():
    text = "name;type;cost;effect;part\n" + "A;relic;0;boost ink 1; draw 1\n" * 8 + "B;relic;0"
    notes = " ".join(map(str, deck.read(text).notes))
    for words in ("draw 1` looks like an effect", "does nothing", "did you mean `art`"):
        assert words in notes


def test_a_misspelt_heading_hides_no_other_fault():
    found = faults(PLAIN.replace("effect", "efect", 1) + "A,relic,0,,drw")
    assert [each.partition(":")[0] for each in found] == [
        "Row 1, column effect",
        "Row 32, column effect",
    ]


def test_the_manuals_rows_are_sound():
    excerpt = (ROOT / "docs/decks.md").read_text("utf-8").split("```csv\n")[1].split("```")[0]
    assert len(deck.read(OURS + excerpt).rows) == len(deck.ours().rows) + 3


def test_what_is_not_read_or_is_assumed_is_said():
    text = "Title\n" + PLAIN.replace("cards\n", "cards,rarity\n") + "Odd,relic,0,,,teapot"
    notes = " ".join(map(str, deck.read(text).notes))
    for words in ("`Title`", "`rarity`", "`teapot`", "`behaviour`", "no starting hands"):
        assert words in notes
    with pytest.raises(GameError, match="too few starting hands"):
        new_game("cosmoctopus", deck=text, hands="starter")


def test_all_faults_come_together_with_row_column_and_suggestion():
    assert faults(PLAIN + "A,relic,3 wisper,,gian 2 ink; draw 1; submerg\n\nB,relik,3,,") == [
        "Row 32, column cost: `wisper`: did you mean `whisper`?",
        "Row 32, column effect: `gian`: did you mean `gain`?",
        "Row 32, column effect: `submerg`: did you mean `submerge`?",
        "Row 34, column type: `relik`: did you mean `relic`?",
        "Row 34, column cost: `3` can't be read. Write something like: `3 any`.",
    ]


@pytest.mark.parametrize(
    ("row", "complaint"),
    [
        (",relic,0", "name: This is empty"),
        ("\x1b[2J,relic,0", r"name: `\x1b[2J` holds a character"),
        ("W" * 61 + ",relic,0", "name: A name can have at most 60"),
        ("A,potion,0", "type: `potion` can't be read. Write something like: `scripture`"),
        ("A,relic,", "cost: This is empty"),
        ("A,relic,1 ink + 1 coin", "cost: `1 ink + 1 coin`: a cost has one resource"),
        ("A,relic,21 ink", "cost: An amount is from 1 to 20"),
        ("A,relic,0,,gain 2.5 ink", "effect: `gain 2.5 ink`: did you mean `gain 2 ink`"),
        ("A,relic,0,,gain -1 ink", "effect: `gain -1 ink`: did you mean"),
        (f"A,relic,0,,draw {'9' * 5000}", "effect: A cell can have at most"),
        (f"A,relic,0,,{'draw;' * 9}", "effect: A card can have at most 8 effects"),
        ("A,relic,0,,if knowledge: each tentacle: draw", "only one condition"),
        ('A,relic,0,,"discount 1 ink, submerge"', "put `;` between its 2 effects"),
        ("A,relic,0,,Draw and match. Then move 2.", "put `;` between its 2 effects"),
        ("A,relic,0,,you may draw a card from the deck", "can't be read. Write something like"),
        ('A,relic,"4,000 coins"', "cost: `4,000 coin`"),
        ("#NAME?,relic,0", "a spreadsheet's error"),
        ("A,hallucination,0,,boost ink 1", "effect: `boost ink 1` is a lasting effect"),
        ("A,relic,0,,if knowledge: boost ink 1", "can't have a condition"),
        ("A,relic,0,ink > ink > ink > ink", "slots: A relic has nothing in this column"),
        ("A,constellation,0,ink > ink > ink", "is not four slots"),
        ("A,constellation,0,ink > ((ink > ink)) + ink", "is not four slots"),
        ("A,constellation,0,ink > ink > ink > stra", "slots: `stra`: did you mean `star`"),
        ("A,relic,0,,draw 1,submerge", "art: `submerge` is not the name of a picture"),
        ("A,relic,0,,,,,,,,lost", "`lost` is under no heading"),
        ('"A,relic,0\nB,relic,0', "A quotation mark opens here"),
        ("A,behaviour,,,,,gold", "watches: `gold`"),
        ("A,revelation,,,new row", "effect: `new row`"),
        ("A,hand,,,,,,,,Crad 1", "cards: `Crad 1`: did you mean `Card 1`"),
        ("A,hand,,,,,,,,Card 1; card 1", "dealt more often"),
    ],
    ids=lambda text: text[:30],
)
def test_each_kind_of_fault(row, complaint):
    (fault,) = faults(PLAIN + row)
    assert fault.startswith("Row 32")
    assert complaint in fault


@pytest.mark.parametrize(
    ("file", "complaint"),
    [
        (b"", "no header"),
        (b"PK\x03\x04" + bytes(900_000), "pick “CSV UTF-8”"),
        (b"\x89PNG\r\n\x00\x00\xff" + b"a" * 99, "isn't text"),
        (b" " * 500_001, "at most 500,000 bytes"),
        (PLAIN.replace("effect", "efect", 1), "`efect`: did you mean `effect`"),
        (",name,type,cost,effect\n" + "x2,A,relic,0\n" * 8, "`x2` is under no heading"),
        (PLAIN.replace("art", "cost", 1), "there twice"),
        (HEADER + "A,relic,0\n" * 251, "at most 250 cards"),
        (HEADER + "x\n" * 99_000, "at most 400 rows"),
        (HEADER + "A,relic,0\n" * 7, "at least 8 cards"),
    ],
    ids=lambda text: text[:20],
)
def test_a_file_that_is_no_deck(file, complaint):
    assert complaint in faults(file)[0]


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-2", "@SUM(1)", "'=1", "a;=1", 'a,"b'])
def test_a_name_stays_text_in_a_spreadsheet_and_comes_back_the_same(name):
    text = deck.replaced(deck.ours().rows, 24, deck.ours().rows[24] | {"name": name}).text()
    cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    assert deck.read(text).rows[24]["name"] == name


def test_a_fingerprint_never_changes():
    file = deck.ours(1).text().replace("Blotted Notes", "Örökkön növő “tűz”")
    assert fingerprint(deck.read(file).sheets()) == "b28acc28"


def test_a_save_carries_its_deck_and_a_link_names_it():
    game = new_game("cosmoctopus", 2, 1, deck=CLEAN, hands="starter")
    game.apply(game.actions()[0])
    assert load(game.save()).state.cards == load(game.link(), CLEAN).state.cards == game.state.cards
    assert len(game.link()) < 120
    for wrong in (None, PLAIN):
        with pytest.raises(MissingDeckError, match=f"fingerprint {fingerprint(game.setup.deck)}"):
            load(game.link(), wrong)


@pytest.mark.slow
@pytest.mark.parametrize("level", ["random", "normal", "hard"])
@pytest.mark.parametrize(
    "text",
    [
        looping("take from discard; play again; gain 1 any"),
        looping("free hallucination from row; new row; free hallucination from hand"),
        looping("draw 20; draw 20; play again; move 20 anywhere"),
    ],
    ids=["recover", "free", "flood"],
)
def test_a_bot_gets_out_of_a_deck_that_loops(text, level):
    game, player = new_game("cosmoctopus", 2, 1, deck=text), bot(level, 1)
    while game.result is None and game.state.turn < 3:
        game.apply(player.choose(game))
    ways_out = ("tentacles", "step_cap") if level == "random" else ("tentacles",)
    assert game.state.turn == 3 or game.result.reason in ways_out


def test_a_person_who_loops_is_stopped():
    game = new_game("cosmoctopus", seed=1, deck=looping("take from discard; play again"))
    while game.result is None:
        game.apply(game.actions()[0])
    assert game.result.reason == "step_cap"
    assert game.move_count < MOST_STEPS_IN_A_TURN
