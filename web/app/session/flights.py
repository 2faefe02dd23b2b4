"""Things that fly over the table. See web/js/motion.js."""

from typing import NamedTuple


class Flight(NamedTuple):
    source: str  # a `data-spot`
    target: str
    icon: str
    look: str = ""  # its classes
