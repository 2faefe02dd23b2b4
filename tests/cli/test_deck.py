import json
from pathlib import Path

import pytest

from inkytable.cli.main import main
from inkytable.core.links import fingerprint
from inkytable.cosmoctopus.decks import deck
from inkytable.cosmoctopus.editions import own_deck


def written(tmp_path, old, new):
    (path := tmp_path / "deck.csv").write_text(deck.ours().text().replace(old, new), "utf-16")
    return str(path)


@pytest.mark.parametrize(("flags", "edition"), [([], 2), (["--edition", "1"], 1)])
def test_what_is_exported_passes_the_check(tmp_path, capsys, flags, edition):
    assert main(["deck", "export", *flags]) == 0
    (path := tmp_path / "deck.csv").write_text(capsys.readouterr().out)
    assert main(["deck", "check", str(path)]) == 0
    out, err = capsys.readouterr()
    (row,) = (row for row in deck.ours(edition).rows if row["name"] == "Blotted Notes")
    assert f"Blotted Notes | scripture | cost: {row['cost']}" in out
    assert out.endswith(f"Fingerprint: {fingerprint(own_deck(edition))}\n")
    assert err == ""


def test_every_fault_is_printed_as_text(tmp_path, capsys):
    assert main(["deck", "check", written(tmp_path, "submerge", "submerge\x1b[2J")]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("column effect"), "\x1b" in err) == ("", 4, False)


@pytest.mark.parametrize(
    "line",
    [
        "deck check deck.csv",
        "sim --deck deck.csv --games 1 --workers 1",
        "sim cosmoctopus --option deck=@deck.csv --games 1 --workers 1",
    ],
)
def test_a_code_page_is_asked_for_and_taken(line, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    text = deck.ours().text().replace("Blotted Notes", "Cień")
    Path("deck.csv").write_text(text, "cp1250")
    assert main(line.split()) == 2
    err = capsys.readouterr().err
    assert "isn't UTF-8 or UTF-16" in err
    assert "--encoding cp1250 (Central European): Cień" in err
    assert main([*line.split(), "--encoding", "ascii"]) == 2
    assert "can't be read as ascii" in capsys.readouterr().err
    assert main([*line.split(), "--encoding", "cp1250"]) == 0
    assert fingerprint(deck.read(text).sheets()) in capsys.readouterr().out


def test_a_missing_file_is_named(capsys):
    assert main(["deck", "check", "nowhere.csv"]) == 2
    assert "nowhere.csv" in capsys.readouterr().err


def test_sim_reports_on_the_given_deck(tmp_path, capsys):
    path, out = written(tmp_path, "The Comet Fox", "[red]Fox"), tmp_path / "out.json"
    flags = ["--bots", "easy", "--games", "2", "--workers", "1", "--out", str(out)]
    assert main(["sim", "--deck", path, *flags]) == 0
    assert "[red]Fox" in json.dumps(json.loads(out.read_text()))
    assert main(["sim", "cosmic_colors", "--deck", path]) == 2
    assert "no option 'deck'" in capsys.readouterr().err
