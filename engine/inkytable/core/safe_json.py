"""Reading JSON from outside. Deep nesting overflows a browser's stack before Python notices."""

import json
import re
from typing import Any

MOST_DEPTH = 40

_NO_BRACKET = re.compile(r'(?:"[^"\\]*+(?:\\.?[^"\\]*+)*+"?|[^"\[\]{}]++)++', re.DOTALL)


def loads(text: str) -> Any:  # noqa: ANN401
    """As `json.loads`, but it also raises `ValueError` where the nesting is too deep."""
    brackets = _NO_BRACKET.sub("", text).replace("{", "[").replace("}", "]")
    for _level in range(MOST_DEPTH):
        brackets = brackets.replace("[]", "")
    if "[" in brackets:
        raise ValueError("nested too deeply, or cut short")
    return json.loads(text)
