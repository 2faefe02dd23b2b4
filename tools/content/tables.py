"""Reading and writing the package's tables."""

import csv
from collections.abc import Sequence
from pathlib import Path

from tools.site.content import FOLDER

Row = dict[str, object]


def path(name: str) -> Path:
    return FOLDER / f"{name}.csv"


def read(name: str) -> list[dict[str, str]]:
    with path(name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def write(name: str, rows: Sequence[Row]) -> None:
    with path(name).open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, [*rows[0]], lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
