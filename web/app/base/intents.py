"""An intent is what a control asks for: the text of its `data-do`, a verb and then its arguments.

Its receiver has a method `on_VERB`, and that method's annotations say how the text is read:

    def on_resign(self, slot: str, seat: int): ...   # "resign 3fa2 0"
    def on_search(self, query: str = ""): ...        # a last `str` takes all of the rest
    def on_play(self, *codes: int): ...              # "play 64 3 3"
"""

from collections.abc import Callable
from functools import cache
from inspect import Parameter, signature
from typing import Any, TypeVar

T = TypeVar("T")


def handler_of(receiver: object, verb: str) -> Callable[..., Any] | None:
    return getattr(receiver, "on_" + verb.replace("-", "_"), None)


def call(handler: Callable[..., T], text: str, *given: object) -> T | None:
    """Call a function or a class with `given`, and then the arguments in the text, if they fit."""
    function = getattr(handler, "__func__", handler)
    parameters = _parameters(function)[len(given) + (function is not handler) :]
    arguments: list[object] = []
    try:
        for each in parameters:
            if each.kind is each.VAR_POSITIONAL:
                arguments += map(each.annotation, text.split())
            elif each.annotation is str and each is parameters[-1]:
                arguments.append(text if text or each.default is each.empty else each.default)
            elif text or each.default is each.empty:
                word, _space, text = text.partition(" ")
                arguments.append(each.annotation(word))
    except ValueError:
        return None
    return handler(*given, *arguments)


@cache
def _parameters(function: Callable[..., object]) -> list[Parameter]:
    return list(signature(function).parameters.values())
