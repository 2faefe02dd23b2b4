import pytest

from inkytable.cli.main import main


@pytest.fixture
def sim(capsys, tmp_path, monkeypatch):
    """Run the command in an empty folder, and give its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(line, *more):
        return main(["sim", *line.split(), *map(str, more)]), *capsys.readouterr()

    return run
