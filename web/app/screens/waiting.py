"""In place of a screen whose table is still downloading."""

from typing import NamedTuple

from app.base.screen import Next, Screen

_LOOKS_EVERY = 300  # ms


class WaitingView(NamedTuple):
    sign: str = "art-sands-of-time"


class Waiting(Screen):
    template = "screens/waiting.html"

    @property
    def pause(self) -> int:
        return _LOOKS_EVERY

    def on_next(self) -> Next:
        return self.address

    def view(self) -> WaitingView:
        return WaitingView()
