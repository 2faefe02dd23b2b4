"""Bad flags and files get one line, before any game is played."""

from pathlib import Path

import pytest

from inkytable.cli.sim import pool
from inkytable.cosmoctopus.decks import deck


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("", "Name a game"),
        ("chess", "Choose from: cosmoctopus"),
        ("cosmoctopus --fast", "--fast"),
        ("cosmoctopus --bots random,clever", "'clever'"),
        ("cosmoctopus --bots=", "A bot can't be ''"),
        ("cosmoctopus --bots random,random,random,random,random", "1 to 4 bots"),
        ("cosmoctopus --games 0", "--games"),
        ("cosmoctopus --games many", "--games"),
        ("cosmoctopus --workers 0", "--workers"),
        ("cosmoctopus --seed -1", "--seed"),
        (f"cosmoctopus --seed {2**64 - 1} --games 2", "Seeds end"),
        ("cosmoctopus --option express", "NAME=VALUE"),
        ("cosmoctopus --option express=1", "express can't be 1"),
        ("cosmoctopus --option seed=3", "no option 'seed'"),
        ("cosmoctopus --option layout=x --option layout=x", "twice"),
        ("cosmoctopus --option layout={", "not valid JSON"),
        ("cosmoctopus --option layout=@absent.json", "Can't read absent.json"),
        ("cosmoctopus --option hands=draft", "2 or more players"),
        ("cosmoctopus --out a.txt", ".json, .csv, .png"),
        ("cosmoctopus --out absent/a.json", "Can't write"),
        ("cosmoctopus --out folder.json", "not a file"),
        ("cosmoctopus --add a.json", "can't go with a game"),
        ("--seed 0 --add a.json", "can't go with --seed"),
        ("cosmoctopus --encoding cp1250", "is for a deck file"),
        ("--deck a.csv --encoding klingon", "not an encoding"),
        ("--deck a.csv --encoding zip", "not an encoding"),
        ("--add absent.json", "Can't read absent.json"),
        ("--add folder.json", "Can't read folder.json"),
        ("--add binary.json", "not UTF-8"),
        ("--add short.json", "cut short"),
    ],
)
def test_one_line_and_no_game(sim, monkeypatch, line, said):
    monkeypatch.delattr(pool, "play")
    Path("folder.json").mkdir()
    Path("binary.json").write_bytes(b"\xff\xfe")
    Path("short.json").write_text('{"format": "inky-table-sim", "ver')
    status, out, err = sim(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert said in err


@pytest.mark.parametrize(
    "line",
    [
        "--deck x.csv --out x.csv",
        "--deck x.csv --out sub/../x.csv",
        "--deck x.csv --out soft.csv",
        "--deck soft.csv --out x.csv",
        "--deck x.csv --out hard.json",
        "cosmoctopus --option deck=@x.csv --out x.csv",
        "cosmoctopus --option layout=@hard.json --out hard.json",
        "--add other.json hard.json --out hard.json",
        "cosmoctopus --out new.json --out sub/../new.json",
        "cosmoctopus --out new.json --out dangling.csv",
    ],
)
def test_an_output_never_replaces_an_input_or_another_output(sim, line):
    Path("sub").mkdir()
    Path("x.csv").write_text(text := deck.ours().text())
    Path("soft.csv").symlink_to("x.csv")
    Path("hard.json").hardlink_to("x.csv")
    Path("dangling.csv").symlink_to("new.json")
    status, out, err = sim(line)
    assert (status, out, "it would replace" in err) == (2, "", True)
    assert Path("x.csv").read_text() == text
    assert not Path("new.json").exists()
