"""Night of the Grand Octopus, as the rest of the page sees it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from app.base.i18n import N_, _
from app.base.screen import Screen
from app.games.grand_octopus import clock, log_text, words
from app.games.grand_octopus.guide import GUIDANCE
from app.session import seating
from app.session.feats import Feat, beats
from app.session.intents import MAKING, Focus, Gesture, Make
from app.session.log import Line
from app.session.manifest import Ending, Manifest, TableView
from app.session.rulebook import Rulebook
from app.session.session import Session
from inkytable.core.game import Game
from inkytable.core.lazy import Lazy
from inkytable.core.protocol import Event, Json
from inkytable.grand_octopus.actions import decode
from inkytable.grand_octopus.offers import is_clock_error
from inkytable.grand_octopus.rules import GRAND_OCTOPUS
from inkytable.grand_octopus.state import CHOOSING
from inkytable.grand_octopus.terms import EXTERIOR, EXTERIORS

_ENDINGS = {
    "ritual": N_("The ritual is completed on turn {round}."),
    "tie": N_("Equal cults complete the ritual on turn {round}, and none finds favour."),
    "photo finish": N_(
        "Several cults are ready on turn {round}. The component of the lowest room breaks the tie, "
        "and then Power."
    ),
    "elimination": N_("On turn {round} no rival cults are left."),
}


class GrandOctopus(Manifest):
    rules = GRAND_OCTOPUS
    title = N_("Night of the Grand Octopus")
    usual_seats = 4
    short_title = N_("Grand Octopus")
    among_friends: ClassVar = {"relay": True}
    picture = "cultist"
    cues: ClassVar = {
        "arrive": "move",
        "gather": "score",
        "dream": "gain",
        **dict.fromkeys(("reveal", "propose", "vote", "swap"), "card"),
        **dict.fromkeys(("error", "attack", "curse", "fight", "surrender"), "hurt"),
    }
    screens = Lazy[Callable[..., Screen]](setup="app.games.grand_octopus.setup:Setup")
    uncover_label = N_("I'm ready")
    guidance = GUIDANCE
    variants: ClassVar = {"quick": N_("Quick game")}
    least_gain = 20  # thousandths of a win
    tell = staticmethod(log_text.lines)
    caption = staticmethod(log_text.caption)
    turns = staticmethod(log_text.turns)
    recap = staticmethod(log_text.recap)

    def usual_turns(self, _game: Game[Any]) -> int:
        return 7

    def feats(self) -> Mapping[str, Feat]:
        text = _("Beat the Hard bot at the Grand Octopus.")
        return {"night": Feat(self.picture, N_("Top of the Class"), text, beats("hard"))}

    def daily_game(self, seed: int) -> Game[Any]:
        options = {"exterior": EXTERIORS[seed % len(EXTERIORS)]}
        return Game.deal(GRAND_OCTOPUS, seating.against_bots({}, self.usual_seats), seed, options)

    def label(self, session: Session) -> Json:
        counts = [held.bit_count() for held in session.game.state.held]
        return super().label(session) | {"counts": counts}

    def describe(self, label: Json) -> tuple[str, str]:
        score = " : ".join(map(str, label["counts"]))
        line = _("Turn {round} · components {score}").format(round=label["round"], score=score)
        return _("Grand Octopus"), line

    def rulebook(self) -> Rulebook:
        from app.games.grand_octopus.rulebook import RULEBOOK  # most visits start without it

        return RULEBOOK

    def table(self, session: Session) -> TableView:
        from app.games.grand_octopus import view_model  # only once this game is played

        return view_model.table(session)

    def gesture(self, session: Session, gesture: Gesture) -> Iterator[Make | Focus]:
        verb, codes = gesture
        if verb == "do":
            game = session.game
            yield Make([game.action(code) for code in codes if code in game.state.legal])
        elif verb == "pick":
            yield Focus(MAKING, 0, [*codes])
        elif clock.reachable(session):
            yield clock.turned(session, verb, codes)

    def pending(self, session: Session) -> list[Line]:
        cult = session.view()["cults"][session.viewer]
        text = _("Your Cultist is here: {place}. Your Power is {power}.")
        return [Line("cultist", text.format(place=words.place(session, cult["cultist"]), **cult))]

    def occasion(self, session: Session) -> tuple[int, str] | None:
        """As the night begins, and when a cult comes within one component of the ritual."""
        view, speakers = session.view(), self.speakers(session)
        cults = view["cults"]
        standing = [seat for seat in speakers if cults[seat]["power"]]
        if view["phase"] != CHOOSING or session.focus.panel or not standing:
            return None
        if session.round == 1:
            return standing[0], "greets"
        turn = log_text.last_turn(session)
        if set(log_text.befallen(session, turn)) - {"gather"}:
            return None  # the prompt has news, whose place a remark would take
        gatherers = [each.seat for each in turn if each.kind == "gather"]
        close = [seat for seat in gatherers if cults[seat]["count"] + 1 == view["goal"]]
        if boasters := [seat for seat in close if seat in standing]:
            return boasters[0], "scores"
        return (standing[-1], "trails") if session.viewer in close else None

    def ending(self, session: Session) -> Ending:
        view = session.view()
        ready = [cult for cult in view["cults"] if cult["count"] >= view["goal"] and cult["power"]]
        reason = view["result"][1]
        return Ending(
            _ENDINGS.get("photo finish" if reason == "ritual" and ready[1:] else reason, "")
        )

    def choice(self, session: Session, events: Sequence[Event]) -> list[Line]:
        if not events:
            return []
        seat, code = events[0].seat, events[0].what
        _verb, room, lair, _unused = decode(code)
        if not is_clock_error(session.game.state, seat, code):
            text = _("Cultist: {place}.")
        elif room == EXTERIOR:
            return [Line("cultist", _("A clock error: both hands on one number. −1 Power."))]
        else:
            text = _("A clock error: {place} is out of reach. −1 Power.")
        cultist = Line("cultist", text.format(place=words.place(session, room)))
        offspring = _("Offspring: {list}.").format(list=words.place(session, lair))
        return [cultist] if room == EXTERIOR else [cultist, Line("offspring", offspring)]

    def gain(self, amount: int) -> str:
        text = _("About {n} more wins in 100, given what you could know.")
        return text.format(n=round(amount / 10))


MANIFEST = GrandOctopus()
