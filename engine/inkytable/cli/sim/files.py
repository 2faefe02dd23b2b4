"""Reads and writes the files of batches, with a clear refusal when it can't."""

import os
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from inkytable.cli.reading import read_text
from inkytable.cli.sim import as_csv, as_json
from inkytable.cli.sim.batch import Batch
from inkytable.core.errors import GameError

_TEXTS: dict[str, Callable[[Batch], str]] = {".json": as_json.write, ".csv": as_csv.write}
_PLOTS = (".png", ".svg", ".pdf")


def read_batch(path: Path) -> Batch:
    text = read_text(path)
    try:
        return as_json.read(text)
    except GameError as error:
        raise GameError(f"Can't read {path}: {error}") from error


def check_outputs(outputs: Sequence[Path], inputs: Sequence[Path]) -> None:
    """Refuse now what would fail, or destroy a file, after the games were played."""
    for index, path in enumerate(outputs):
        _check_writable(path)
        for others, use in ((inputs, "reads"), (outputs[:index], "also writes")):
            if same := next((each for each in others if _is_same(path, each)), None):
                raise GameError(
                    f"Can't write {path}: it would replace {same}, which this command {use}. "
                    "Give --out another name."
                )


def _is_same(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:  # one of them isn't there yet
        return _target(one) == _target(other)


def _check_writable(path: Path) -> None:
    if path.suffix.lower() not in (*_TEXTS, *_PLOTS):
        ends = ", ".join((*_TEXTS, *_PLOTS))
        raise GameError(f"Can't write {path}: its name must end in one of {ends}.")
    if path.suffix.lower() in _PLOTS and find_spec("matplotlib") is None:
        raise GameError(f"Can't write {path}: plots need matplotlib. Run: pip install matplotlib")
    try:
        if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
            raise GameError(f"Can't write {path}: it is not a file that you may change.")
        tempfile.TemporaryFile(dir=_target(path).parent).close()
    except OSError as error:
        raise GameError(f"Can't write {path}: {error.strerror}.") from error


def write_batch(batch: Batch, path: Path) -> None:
    """Replace the file whole or not at all."""
    target = _target(path)
    temporary = target.with_name(f".inkytable-{os.urandom(6).hex()}.tmp")
    try:
        temporary.write_bytes(_contents(batch, path.suffix.lower()))
        temporary.replace(target)
    except OSError as error:
        with suppress(OSError):
            temporary.unlink()
        raise GameError(f"Can't write {path}: {error.strerror}.") from error


def _contents(batch: Batch, suffix: str) -> bytes:
    if suffix in _TEXTS:
        return _TEXTS[suffix](batch).encode()
    from inkytable.cli.sim import as_plots  # its library is an extra

    return as_plots.write(batch, suffix[1:])


def _target(path: Path) -> Path:
    return Path(os.path.realpath(path))  # resolve() raises on a loop of links
