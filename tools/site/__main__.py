"""Write the static site to dist/."""

import argparse
import re
import sys
from pathlib import Path

from tools.paths import DIST
from tools.site import assets, layout

_ADDRESS = re.compile(r"https?://[\w.:\[\]-]+(/[^\s?#\"<>\\]*)?")


def base_url(given: str) -> str:
    """The address of the site's folder, or of its index.html for a host that needs the name."""
    if given and not _ADDRESS.fullmatch(given):
        sys.exit(
            f"--base-url must be an address such as https://example.org/games/, "
            f"with no space, ? or #. It was {given!r}."
        )
    return given if given.endswith("/index.html") else given and given.rstrip("/") + "/"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--base-url", default="")
    parser.add_argument(
        "--out", type=Path, default=DIST, help="an empty folder, or an earlier build"
    )
    args = parser.parse_args()
    address = base_url(args.base_url)
    if (
        args.out != DIST
        and any(args.out.glob("*"))
        and not (args.out / layout.SINGLE_FILE).exists()
    ):
        sys.exit(f"{args.out} holds other files than a built site, so it was left as it is.")
    layout.write(args.out, assets.gather(), address)
    print(f"Built the site in {args.out}")


if __name__ == "__main__":
    main()
