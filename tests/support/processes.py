"""A program that runs beside a test."""

import os
import signal
import subprocess
from contextlib import contextmanager


@contextmanager
def running(command, **options):
    """It hears Ctrl-C, and is killed on the way out, so that nothing waits for it for ever."""
    prepare = None if os.name == "nt" else _hear_ctrl_c
    with subprocess.Popen(command, preexec_fn=prepare, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def _hear_ctrl_c():
    """A script's `&` makes the suite ignore SIGINT, and its children would inherit that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
