"""Turning SVG into PNG, with resvg."""

import os
import subprocess
import tempfile
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def rasterise(drawings: Mapping[str, str], fonts: Iterable[Path] = ()) -> dict[str, bytes]:
    """Each at the size that it states. Filters are slow, so every core takes a share."""
    names, cores, font_files = list(drawings), os.cpu_count() or 1, list(fonts)

    def draw(share: list[str]) -> dict[str, bytes]:
        with tempfile.TemporaryDirectory() as folder:
            for name in share:
                Path(folder, f"{name}.svg").write_text(drawings[name], "utf-8")
            script = Path(__file__).with_suffix(".mjs")
            subprocess.run(["node", script, folder, *font_files], check=True)
            return {name: Path(folder, f"{name}.png").read_bytes() for name in share}

    with ThreadPoolExecutor(cores) as pool:
        shares = pool.map(draw, filter(None, (names[start::cores] for start in range(cores))))
        drawn = {name: data for share in shares for name, data in share.items()}
    return {name: drawn[name] for name in names}
