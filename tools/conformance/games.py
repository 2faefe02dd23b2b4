"""Every variant of every game, by name."""

from typing import Any

from tools.conformance import cosmic_colors, cosmoctopus, grand_octopus
from tools.conformance.adapter import Variant

_ALL: list[Variant[Any]] = [*cosmoctopus.VARIANTS, *grand_octopus.VARIANTS, *cosmic_colors.VARIANTS]
VARIANTS = {variant.name: variant for variant in _ALL}
