"""Cosmoctopus, as the rest of the page sees it."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from itertools import takewhile
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from app.base.i18n import N_, _, isolated, ngettext
from app.base.screen import Button, Screen
from app.games.cosmoctopus import our_decks
from app.games.cosmoctopus.guide import GUIDANCE
from app.games.cosmoctopus.screens import realms
from app.games.cosmoctopus.solo import detectives
from app.games.cosmoctopus.table import gestures, view_model
from app.games.cosmoctopus.text import faces, log_text, words
from app.session.characters import Speaker
from app.session.feats import Feat
from app.session.log import Line
from app.session.manifest import DailyDeal, Ending, Harder, Manifest, Trophy, Twist
from app.session.rulebook import Rulebook
from app.session.session import Session
from inkytable.core.game import Game
from inkytable.core.lazy import Lazy
from inkytable.core.protocol import Event, Json, Seat, Sheets
from inkytable.cosmoctopus.bots.network import TURN
from inkytable.cosmoctopus.editions import EDITIONS, LATEST, edition_of
from inkytable.cosmoctopus.rules import COSMOCTOPUS
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import INVESTIGATOR, TENTACLES_TO_WIN

if TYPE_CHECKING:
    from inkytable.core.review import Finding

_ENDINGS = {
    "tentacles": N_("Cosmoctopus is summoned on turn {round}."),
    "investigator": N_("It closed the case on turn {round}."),
    "time": N_("Time ran out on turn {round}."),
    "resigned": N_("The game was resigned on turn {round}."),
}
_SCORING = ("tentacle", "seize", "deduce")
_BOOKKEEPING = ("spend", "discard", "token", "place", "keep")
_LONGEST_ROUND = 200  # in events, as far as a character remembers


class HomeView(NamedTuple):
    difficulty: str  # empty before Python is up
    has_other_deck: bool = False  # the set-up remembers one, which these buttons don't deal
    minutes: int = 10  # docs/playing.md says how these two are reckoned
    express_minutes: int = 7


class Cosmoctopus(Manifest):
    rules = COSMOCTOPUS
    title = N_("Cosmoctopus")
    levels = (*Manifest.levels, "expert")
    adviser = N_("Expert")
    cues: ClassVar = {
        **dict.fromkeys(("move", "bridge"), "move"),
        **dict.fromkeys(("gain", "place", "autofill", "gift"), "gain"),
        **dict.fromkeys(("play", "play_free", "take", "draw", "find", "recover", "sweep"), "card"),
        **dict.fromkeys(("tentacle", "seize", "deduce"), "score"),
        **dict.fromkeys(("lose", "demand", "revelation", "empty", "confiscate", "return"), "hurt"),
    }
    screens = Lazy[Callable[..., Screen]](
        setup="app.games.cosmoctopus.screens.setup:Setup",
        casebook="app.games.cosmoctopus.solo.casebook:Casebook",
        case="app.games.cosmoctopus.solo.casebook:CaseScreen",
        editor="app.games.cosmoctopus.screens.realm_editor:RealmEditor",
        box="app.games.cosmoctopus.box.home:BoxScreen",
        deck="app.games.cosmoctopus.box.deck_editor:DeckEditor",
        card="app.games.cosmoctopus.box.card_editor:CardEditor",
        companion="app.games.cosmoctopus.box.companion:CompanionScreen",
    )
    deck_screen = "box"
    guidance = GUIDANCE
    variants: ClassVar = {
        **words.DIFFICULTIES,
        "solo": N_("Solo"),
        "coop": N_("Co-op"),
        "rivals": N_("Rivals"),
        "deck": N_("Own deck"),
        "express": N_("Express game"),
        "twist": N_("With a twist"),
    }
    least_gain = TURN // 2
    table = staticmethod(view_model.table)
    gesture = staticmethod(gestures.steps)
    tell = staticmethod(log_text.tell)
    caption = staticmethod(log_text.caption)
    turns = staticmethod(log_text.turns)
    recap = staticmethod(log_text.recap)

    def quick_game(self, settings: Json, kind: str) -> Game[Any]:
        options = {"investigator": _difficulty(settings), "express": kind == "express"}
        return Game.deal(COSMOCTOPUS, [Seat()], None, options)

    def daily(self, day: date) -> DailyDeal:
        from app.games.cosmoctopus.solo import weekdays  # most visits start without it

        return weekdays.deal(day)

    def twist_of(self, day: date) -> Twist:
        from app.games.cosmoctopus.solo import weekdays

        return weekdays.twist_of(day)

    def harder(self, game: Game[Any]) -> Harder | None:
        options, levels = game.setup.options, [*words.DIFFICULTIES]
        if "twist" in options or options["investigator"] == levels[-1]:
            return None
        if options["investigator"] is None:
            return super().harder(game)
        raised = {"investigator": levels[levels.index(options["investigator"]) + 1]}
        dealt = Game.deal(
            COSMOCTOPUS, game.seats, None, options | raised | {"deck": Sheets(game.setup.deck)}
        )
        return Harder(_(words.DIFFICULTIES[raised["investigator"]]), dealt, raised)

    def home(self, settings: Json | None) -> HomeView:
        if settings is None:
            return HomeView("")
        has_other_deck = settings.get("deck", "ours") != "ours"
        return HomeView(_(words.DIFFICULTIES[_difficulty(settings)]), has_other_deck)

    def with_friends(self, settings: Json) -> Json:
        return {} if settings.get("mode") == "coop" else {"mode": "rivals"}

    def usual_turns(self, game: Game[Any]) -> int:
        twist = game.setup.options.get("twist", {})
        start = 3 if game.setup.options["express"] else int(twist.get("tentacles", [0])[0])
        return min(13 - start * 4 // 3, int(twist.get("turns", 13)))

    def terms(self, game: Game[Any]) -> list[str]:
        from app.games.cosmoctopus.solo.terms import bent_rules

        return bent_rules(game.setup)

    def trophy(self, session: Session, winner: int) -> Trophy:
        state = session.game.state
        held = (*state.players[winner].in_play, *state.players[winner].constellations)
        shown = [faces.face(state.cards, card) for card in held]
        return Trophy("octopus", TENTACLES_TO_WIN, [(each.picture, each.name) for each in shown])

    def entrances(self) -> list[Button]:
        custom = Button(_("Custom game"), "open cosmoctopus/setup")
        return [custom, Button(_("Your box"), "open cosmoctopus/box")]

    def label(self, session: Session) -> Json:
        state = session.game.state  # as a whole view, at each save, would slow every tap
        rival, edition = state.investigator, edition_of(session.game.setup.deck)
        return {
            "difficulty": session.game.setup.options["investigator"],
            "team": rival is not None,
            "has_own_deck": edition is None,
            "edition": edition,
            "layout": session.game.setup.options["layout"],
            "round": max(1, state.round),
            "tentacles": [each.tentacles for each in (*state.players, rival) if each],
        }

    def describe(self, label: Json) -> tuple[str, str]:
        if label.get("is_companion"):
            line = _("Turn {round} · tentacles {score}").format(
                round=label["round"], score=label["tentacles"]
            )
            return f"{_('The companion')} · {_(words.DIFFICULTIES[label['difficulty']])}", line
        several, level = len(label["seats"]) > 1, label["difficulty"]
        parts = [_("Rivals") if not level else _("Co-op") if several else _("Solo")]
        if level:
            parts.append(_(words.DIFFICULTIES[level]))
        if label["layout"] != "grid":
            parts.append(isolated(realms.name_of(label["layout"])))
        if label.get("has_own_deck"):
            parts.append(_("Own deck"))
        elif (edition := label.get("edition", 1)) != LATEST:  # release 0.1.0 had only one
            parts.append(our_decks.name(edition))
        title = " · ".join(parts)
        score = " : ".join(map(str, label["tentacles"]))
        return title, _("Turn {round} · tentacles {score}").format(
            round=label["round"], score=score
        )

    def rulebook(self) -> Rulebook:
        from app.games.cosmoctopus.rulebook import RULEBOOK  # most visits start without it

        return RULEBOOK

    def pending(self, session: Session) -> list[Line]:
        view, cards = session.view(), session.game.state.cards
        lines = []
        for each in view["players"][session.viewer]["constellations"]:
            left = sum(slot != "filled" for slot in each["slots"])
            text = ngettext("{card} has {n} slot to fill.", "{card} has {n} slots to fill.", left)
            lines.append(
                Line("constellation", text.format(card=words.card_name(cards[each["card"]].name)))
            )
        if (rival := view["investigator"]) and rival["forecast"]["tentacles"]:
            lines.append(Line("investigator", _("The Investigator is about to score")))
        return lines

    def occasion(self, session: Session) -> tuple[int, str] | None:
        """As the viewer's turn begins, on every other one."""
        speakers = self.speakers(session)
        if not (
            speakers and session.round % 2 and session.game.state.stack[-1].kind == "move_step"
        ):
            return None
        if session.round == 1:
            return min(speakers), "greets"
        events = session.events(max(0, session.event_count - _LONGEST_ROUND))
        starts = [n for n, each in enumerate(events) if each[:2] == ("turn", session.viewer)]
        latest = events[starts[-2] if starts[1:] else 0 :]
        scorers = [each.seat for each in latest if each.kind in _SCORING]
        if boasters := [seat for seat in scorers if seat in speakers]:
            return boasters[-1], "scores"
        return (min(speakers), "trails") if session.viewer in scorers else None

    def speakers(self, session: Session) -> dict[int, Speaker]:
        """Bots on the player's team keep quiet."""
        if session.game.state.investigator:
            return {INVESTIGATOR: detectives.of(session.game.setup)}
        return super().speakers(session)

    def ending(self, session: Session) -> Ending:
        result, rival = session.game.state.result, session.game.state.investigator
        has_won = rival and result.reason in _ENDINGS and not result.winners
        title = _("The Investigator wins")
        if "detective" in session.game.setup.options:
            title = _("{name} wins").format(name=detectives.of(session.game.setup).name)
        return Ending(_ENDINGS.get(result.reason, ""), title if has_won else "")

    def banner(self, session: Session) -> Button | None:
        limit, text = session.game.state.bent.turns, _("Turn {round} of {all}")
        return Button(text.format(round=session.round, all=limit), "show menu") if limit else None

    def puzzle_goal(self, goal: int, points: int) -> str:
        if points + goal >= TENTACLES_TO_WIN:
            return ngettext(
                "Win now: you need {n} tentacle.", "Win now: you need {n} tentacles.", goal
            )
        return ngettext("Gain {n} tentacle in this turn.", "Gain {n} tentacles in this turn.", goal)

    def puzzle_result(self, gained: int, goal: int) -> str:
        return _("Tentacles gained: {n} of {goal}.").format(n=gained, goal=goal)

    def first_step(self, session: Session, line: Sequence[int], _hints: int) -> list[int]:
        """One choice, with the paying and placing that go with it."""
        verbs = [session.game.action(code).verb for code in line[1:]]
        return [*line[: 1 + len([*takewhile(_BOOKKEEPING.__contains__, verbs)])]]

    def feats(self) -> Mapping[str, Feat]:
        from app.games.cosmoctopus.solo import feats

        return feats.feats()

    def ladders(self) -> Sequence[Sequence[str]]:
        return [*words.DIFFICULTIES], self.levels

    def variant(self, game: Game[Any]) -> list[str]:
        level, is_express = game.setup.options["investigator"], game.setup.options["express"]
        keys = ["coop" if game.seats[1:] else "solo", level] if level else ["rivals"]
        keys += ["express"] * is_express
        keys += ["twist"] * bool(game.setup.options.keys() & {"twist", "detective"})
        edition = edition_of(game.setup.deck)
        # Edition 1 has no key, so that its games stay with those that release 0.1.0 recorded.
        return keys if edition == 1 else [*keys, our_decks.key(edition) if edition else "deck"]

    def variant_names(self, keys: Sequence[str], names: Mapping[str, str]) -> list[str]:
        """The latest edition goes without saying."""
        editions = {our_decks.key(each): each for each in EDITIONS}
        shown = super().variant_names([key for key in keys if key not in editions], names)
        edition = next((editions[key] for key in keys if key in editions), 1)
        return shown if edition == LATEST or "deck" in keys else [*shown, our_decks.name(edition)]

    def points(self, _game: Game[Any], state: State) -> list[int]:
        return [each.tentacles for each in (*state.players, state.investigator) if each]

    def racers(self, session: Session) -> dict[int, str]:
        names = [session.name(seat) for seat in range(len(session.game.seats))]
        return dict(enumerate(names + [_("Investigator")] * bool(session.game.state.investigator)))

    def contrast(
        self, session: Session, played: Sequence[Event], better: Sequence[Event]
    ) -> tuple[list[Line], list[Line]]:
        from app.games.cosmoctopus.text import review_text  # it brings Expert

        return review_text.contrast(session, played, better)

    def outlook(self, session: Session, finding: "Finding") -> list[str]:
        from app.games.cosmoctopus.text import review_text

        return review_text.outlook(session, finding)


def _difficulty(settings: Json) -> str:
    chosen = str(settings.get("investigator"))
    return chosen if chosen in words.DIFFICULTIES else "naive"


MANIFEST = Cosmoctopus()
