"""The screen after an error that nobody expected: a way back, and a report to copy."""

import traceback
from typing import NamedTuple

from app.base.screen import BACK, Next, Screen

_LONGEST_INTENT = 200


class ErrorView(NamedTuple):
    report: str


class ErrorScreen(Screen):
    template = "screens/error.html"

    def __init__(self, before: Screen, intent: str, error: Exception, version: str) -> None:
        self._before: Screen = before._before if isinstance(before, ErrorScreen) else before
        self.address = self._before.address
        self.report = "\n".join(
            [
                f"Inky Table {version}",
                f"Screen: {self._before.describe()}",
                f"Intent: {intent[:_LONGEST_INTENT]}",
                *(line.rstrip() for line in traceback.format_exception(error)),
            ]
        )

    def on_retreat(self) -> Next:
        if self._before.has_worked:
            return self._before.retreat()
        # Opened again, it would fail again. Nothing lies behind the home screen.
        return "backup" if self.address == "home" else BACK

    def was_drawn(self) -> None:
        self._before.retreat()  # at once, or a reload would open the save that failed

    def view(self) -> ErrorView:
        return ErrorView(self.report)
