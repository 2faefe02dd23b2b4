"""Things that fly over the table. See web/js/effects/motion.js."""

from typing import NamedTuple


class Flight(NamedTuple):
    source: str  # a `data-spot`
    target: str
    icon: str
    look: str = ""  # its classes
