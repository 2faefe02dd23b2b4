"""What holds for every test: repeatable luck, a hard time limit, and English afterwards."""

import faulthandler
import os
import random
import sys
import threading
from gettext import NullTranslations
from pathlib import Path

import pytest

from app.base import i18n


def pytest_addoption(parser):
    parser.addoption("--screens", type=Path, help="write a picture of every screen to this folder")
    parser.addoption("--luck", default="0", help="any other value deals unseeded games differently")


@pytest.fixture(autouse=True)
def _repeatable_luck(request, monkeypatch):
    """Fresh seeds and ids come from `os.urandom`. A test must pass whatever it gives."""
    rng = random.Random(f"{request.node.nodeid} {request.config.getoption('luck')}")
    monkeypatch.setattr(os, "urandom", rng.randbytes)


@pytest.fixture(autouse=True)
def _in_english():
    yield
    i18n.use(NullTranslations())


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """End the process if a test is stuck long after its time limit. xdist then starts another.

    pytest-timeout interrupts only once, and stops watching when a test fails. So it misses a
    clean-up that hangs, as Playwright's does after such an interruption.
    """
    limit = item.config.getoption("timeout")
    limit = float(item.config.getini("timeout")) if limit is None else limit
    watchdog = threading.Timer(1.2 * limit, _give_up, [item])
    if limit and not item.config.getoption("usepdb"):
        watchdog.start()
    try:
        return (yield)
    finally:
        watchdog.cancel()


def _give_up(item):
    try:
        item.config.pluginmanager.getplugin("capturemanager").suspend_global_capture()
        print(f"\n{item.nodeid} is stuck:", file=sys.__stderr__, flush=True)
        faulthandler.dump_traceback(sys.__stderr__)
    finally:
        os._exit(1)
