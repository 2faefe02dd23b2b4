"""Write the static site to dist/."""

import shutil

from tools.paths import DIST
from tools.site import assets, bundle, page


def main() -> None:
    shutil.rmtree(DIST, ignore_errors=True)
    DIST.mkdir()
    assets.copy_all(DIST)
    bundle.write(DIST)
    page.write(DIST)
    print(f"Built the site in {DIST}")


if __name__ == "__main__":
    main()
