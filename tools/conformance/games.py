"""Every variant of every game, by name."""

from typing import Any

from tools.conformance import cosmoctopus
from tools.conformance.adapter import Variant

VARIANTS: dict[str, Variant[Any]] = {variant.name: variant for variant in cosmoctopus.VARIANTS}
