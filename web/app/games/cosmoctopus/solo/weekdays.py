"""Cosmoctopus's daily deals. tools/content/daily.py deals each weekday's twist."""

from datetime import date

from app.base import content
from app.base.i18n import N_, _
from app.session.manifest import DailyDeal, Twist
from inkytable import load

_TWISTS = (
    (N_("Monday: a head start"), N_("A quick one. You begin with 4 tentacles.")),
    (N_("Tuesday: heirlooms"), N_("A relic and a scripture are already in play.")),
    (N_("Wednesday: strange shores"), N_("An express game in a realm of another shape.")),
    (N_("Thursday: two hands"), N_("You may play two cards in each turn.")),
    (
        N_("Friday: a famous face"),
        N_("An express game against one of the casebook's investigators."),
    ),
    (N_("Saturday: the chasm"), N_("An express game in the split realm, with the cosmic bridge.")),
    (N_("Sunday: the long night"), N_("A whole game against the Obsessive Investigator.")),
)


def twist_of(day: date) -> Twist:
    return Twist(*map(_, _TWISTS[day.weekday()]))


def deal(day: date) -> DailyDeal:
    """Past either end, the table goes round. It holds whole weeks, so the twists stay in step."""
    rows = content.rows("daily")
    row = rows[(day - date.fromisoformat(rows[0]["day"])).days % len(rows)]
    return DailyDeal(lambda: load(row["proof"]).rewound(0), int(row["par"]), row["proof"])
