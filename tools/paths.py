"""Where things are in the checkout."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENGINE = ROOT / "engine"
WEB = ROOT / "web"
TEMPLATES = ROOT / "templates"
NODE_MODULES = WEB / "node_modules"
DIST = ROOT / "dist"
CACHE = ROOT / ".cache"
PATCHES = WEB / "patches"
