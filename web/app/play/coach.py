"""The strip above the table: a guided game's steps while they last, and then tips."""

from app.kept.notes import Notebook
from app.kept.shelf import Shelf
from app.play.guide import Guide
from app.play.sitting import Sitting
from app.play.tips import Tips
from app.play.views import LESSONS
from inkytable.core.protocol import Json


class Coach:
    def __init__(self, shelf: Shelf, sitting: Sitting, notebook: Notebook) -> None:
        self.guide = Guide(LESSONS[sitting.game.rules.name].STEPS, sitting, notebook)
        self.tips = Tips(shelf, sitting)

    def handle(self, verb: str, rest: str) -> bool:
        """Act on an intent for the guide or a tip, and say whether it was one."""
        if verb == "guide" and self.guide.is_on:
            self.guide.handle(rest)
            if rest == "done":
                self.tips.leave_out_what_the_guide_taught()
        elif verb == "got-it":
            self.tips.dismiss()
        return verb in ("guide", "got-it")

    def context(self, view: Json) -> Json | None:
        return self.guide.context() if self.guide.is_on else self.tips.context(view)
