from gettext import NullTranslations
from pathlib import Path

import pytest

from app.base import i18n


def pytest_addoption(parser):
    parser.addoption("--screens", type=Path, help="write a picture of every screen to this folder")


@pytest.fixture(autouse=True)
def _in_english():
    yield
    i18n.use(NullTranslations())
