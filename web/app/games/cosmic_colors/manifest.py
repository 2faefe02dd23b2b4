"""Cosmic Colors, as the rest of the page sees it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from app.base.i18n import N_, _, ngettext
from app.base.screen import Screen
from app.games.cosmic_colors import log_text, occasions, staging
from app.games.cosmic_colors.guide import GUIDANCE
from app.session import seating
from app.session.feats import Feat, beats
from app.session.intents import Focus, Gesture, Make
from app.session.log import Line
from app.session.manifest import Ending, Manifest, TableView
from app.session.rulebook import Rulebook
from app.session.session import Session
from inkytable.core.game import Game
from inkytable.core.lazy import Lazy
from inkytable.core.protocol import Event, Json, Seat
from inkytable.cosmic_colors.rules import COSMIC_COLORS

_GREAT_TURN = 12  # points


class CosmicColors(Manifest):
    rules = COSMIC_COLORS
    title = N_("Cosmic Colors")
    seat_counts = (2, 4)
    picture = "shape-2"
    cues: ClassVar = {
        **dict.fromkeys(("place", "discard", "swap", "draw"), "card"),
        "score": "gain",
        "take": "gain",
    }
    screens = Lazy[Callable[..., Screen]](setup="app.games.cosmic_colors.setup:Setup")
    run_verbs = ("place", "discard", "swap")
    uncover_label = N_("I'm ready")
    guidance = GUIDANCE
    variants: ClassVar = {"junior": N_("Junior"), "short": N_("Short game")}
    least_gain = 2000  # thousandths of a point
    tell = staticmethod(log_text.tell)
    caption = staticmethod(log_text.caption)
    turns = staticmethod(log_text.turns)

    def quick_game(self, settings: Json, kind: str) -> Game[Any]:
        if kind == "junior":
            return Game.deal(COSMIC_COLORS, [Seat(), Seat(bot="easy")], None, {"junior": True})
        return super().quick_game(settings, kind)

    def daily_game(self, seed: int) -> Game[Any]:
        return Game.deal(COSMIC_COLORS, seating.against_bots({}, 2), seed, {"short": True})

    def usual_turns(self, game: Game[Any]) -> int:
        return 10 if game.setup.options["short"] else 14

    def label(self, session: Session) -> Json:
        return super().label(session) | {"junior": session.game.setup.options["junior"]}

    def describe(self, label: Json) -> tuple[str, str]:
        title = _("Cosmic Colors Junior") if label["junior"] else _("Cosmic Colors")
        return title, _("Turn {round}").format(round=label["round"])

    def rulebook(self) -> Rulebook:
        from app.games.cosmic_colors.rulebook import RULEBOOK  # most visits start without it

        return RULEBOOK

    def table(self, session: Session) -> TableView:
        from app.games.cosmic_colors import view_model  # only once this game is played

        return view_model.table(session)

    def gesture(self, session: Session, gesture: Gesture) -> Iterator[Make | Focus]:
        game = session.game
        if gesture.verb == "do":
            # A discard can end the turn or the game by itself, before the rest of the run.
            trial, run = game.trial(), []
            for code in gesture.numbers:
                if trial.state.turn == game.state.turn and code in trial.state.legal:
                    run.append(trial.action(code))
                    trial.apply(run[-1])
            yield Make(run)
        elif not game.setup.options["junior"]:
            yield staging.changed(session, *gesture)

    def pending(self, session: Session) -> list[Line]:
        if (left := session.view().get("pile")) is None:
            return []
        text = ngettext("{n} card is left in the deck.", "{n} cards are left in the deck.", left)
        return [Line("deck", text)]

    def occasion(self, session: Session) -> tuple[int, str] | None:
        return occasions.occasion(session)

    def ending(self, session: Session) -> Ending:
        if session.game.setup.options["junior"]:
            return super().ending(session)
        ours, theirs = session.view()["totals"]
        if ours == theirs:
            return Ending(N_("A tie goes to the side with cards left."))
        return Ending(N_("The cards ran out on turn {round}."))

    def first_step(self, _session: Session, line: Sequence[int], hints: int) -> list[int]:
        """Laid cards aren't moves until they are scored, so each hint lays one more."""
        return [*line[: hints + 1]]

    def feats(self) -> Mapping[str, Feat]:
        def has_a_great_turn(session: Session) -> bool:
            scores = (each for each in session.game.events(0) if each.kind == "score")
            return any(e.seat in session.people and e.amount >= _GREAT_TURN for e in scores)

        hard = _("Beat the Hard bot at Cosmic Colors.")
        great = _("Score {n} in one turn of Cosmic Colors.").format(n=_GREAT_TURN)
        return {
            "colors": Feat(self.picture, N_("Star Painter"), hard, beats("hard")),
            "milky-way": Feat("art-galaxy", N_("Milky Way"), great, has_a_great_turn),
        }

    def racers(self, session: Session) -> dict[int, str]:
        if session.game.setup.options["junior"]:
            return super().racers(session)
        view = session.view()
        is_shared = log_text.rivals_share_the_device(session, view)
        known = (team for team in range(2) if view["totals"][team] is not None and not is_shared)
        return {team: log_text.team_name(session, view, team) for team in known}

    def choice(self, _session: Session, events: Sequence[Event]) -> list[Line]:
        return log_text.lines([event for event in events if event.kind != "draw"])

    def gain(self, amount: int) -> str:
        text = _("{points} better, counting the best answer to it.")
        return text.format(points=log_text.points(amount // 1000))


MANIFEST = CosmicColors()
