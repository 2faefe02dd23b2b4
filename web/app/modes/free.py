"""The strip above the table: a guided game's steps while they last, and then tips."""

from app.modes.guide import Guide
from app.session.manifest import LESSONS
from app.session.session import Session
from app.session.tips import Tips
from app.storage.notes import Notebook
from app.storage.store import Storage
from inkytable.core.protocol import Json


class Coach:
    def __init__(self, storage: Storage, session: Session, notebook: Notebook) -> None:
        self.guide = Guide(LESSONS[session.game.rules.name].STEPS, session, notebook)
        self.tips = Tips(storage, session)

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
