"""A batch as one table for a spreadsheet. See docs/dev/sim.md."""

import csv
import io
import math

from inkytable.cli.sim import balance, figures, targets
from inkytable.cli.sim.batch import Batch
from inkytable.cli.text import cell

_COLUMNS = ("section", "name", "value", "rate", "low", "high")


def write(batch: Batch) -> str:
    rows: list[tuple[str | float, ...]] = [_COLUMNS]
    rows += [("set-up", name, text) for name, text in figures.heading(batch).items()]
    for title, rates in balance.with_rates(batch).items():
        rows += [(title, name, n, *(round(x, 6) for x in shares)) for name, n, *shares in rates]
    rows += [("rounds", name, value) for name, value in figures.lengths(batch.rounds).items()]
    rows += [("games by rounds", *pair) for pair in sorted(batch.rounds.items())]
    rows.append(("measured", "games with turns and strategies", batch.measured))
    if batch.designs:
        rows.append(("deck", "distinct designs", len(batch.designs)))
    rows += [("cards by design", *pair) for pair in sorted(batch.designs.items())]
    for each in targets.standing(batch):
        ends = ("" if math.isinf(end) else round(end, 6) for end in each.band)
        rows.append(
            ("targets", each.name, "met" if each.is_met else "missed", round(each.value, 6), *ends)
        )
    text = io.StringIO()
    writer = csv.writer(text)
    for row in rows:
        cells = [cell(each) if isinstance(each, str) else each for each in row]
        writer.writerow(cells + [""] * (len(_COLUMNS) - len(cells)))
    return "\ufeff" + text.getvalue()  # without the mark, Excel doesn't read it as UTF-8
