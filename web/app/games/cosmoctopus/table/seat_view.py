"""What the viewer sees and may do at this moment, indexed for drawing."""

from app.games.cosmoctopus.text.faces import Face, face
from app.session.session import Session
from inkytable.core.game import Game
from inkytable.core.protocol import Action, Json
from inkytable.cosmoctopus.cards.notation import Cost
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import INVESTIGATOR


class SeatView:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.game: Game[State] = session.game
        self.cards = self.game.state.cards
        self.raw = session.view()  # the engine's, which no template is given
        self.me: Json = self.raw["players"][session.viewer]
        self.actions = session.actions()
        self.prompt: Json | None = self.raw["prompt"] if self.actions else None
        self.asked: str = self.prompt["kind"] if self.prompt else ""
        self.prices: dict[int, Json] = {price["card"]: price for price in self.raw["prices"]}
        self.tiles: dict[int, Json] = {tile["tile"]: tile for tile in self.raw["tiles"]}
        self._by_target = {(action.verb, action.target): action for action in self.actions}

    def action(self, verb: str, target: int = 0) -> Action | None:
        return self._by_target.get((verb, target))

    def all(self, verb: str) -> list[Action]:
        return [action for action in self.actions if action.verb == verb]

    def action_on(self, card: int) -> Action | None:
        """What can be done with this card where it lies, apart from paying with it."""
        if self.asked == "take_type" and card in self.raw["row"]:
            return self.action("take_type", self.cards[card].type)
        return (
            self.action("play", card) or self.action("take", card) or self.action("resolve", card)
        )

    def action_to(self, tile: int) -> Action | None:
        return self.action("move", tile) or self.action("anchor", tile)

    def face(self, card: int) -> Face:
        """The card with the viewer's discounts, or with its slots if it is in play."""
        price = self.prices.get(card)
        for player in self.raw["players"]:
            for constellation in player["constellations"]:
                if constellation["card"] == card:
                    return face(self.cards, card, slots=constellation["slots"])
        return face(self.cards, card, Cost(*price["cost"]) if price else None)

    @property
    def has_forecast(self) -> bool:
        """Whether the Investigator's turn is still to come."""
        return not self.raw["result"] and self.raw["active"] != INVESTIGATOR

    @property
    def threat(self) -> Json | None:
        """The Investigator's forecast, if ending this turn would give it tentacles."""
        investigator = self.raw["investigator"]
        if investigator and investigator["is_next"] and investigator["forecast"]["tentacles"]:
            forecast: Json = investigator["forecast"]
            return forecast
        return None


def intent(verb: str, *run: Action) -> str:
    return " ".join([verb, *(str(action.code) for action in run)])
