"""`inkytable` alone: serve the game, and open it in the browser."""

import argparse
import errno
import socket
import sys
import threading
import webbrowser
from contextlib import ExitStack, suppress
from pathlib import Path

import segno

from inkytable.cli import flags
from inkytable.cli.static_server import NoCacheHandler, serving
from inkytable.core.errors import GameError

PORT = 8642  # fixed, because saves belong to the address

_PACKAGE = Path(__file__).resolve().parent.parent
_SITES = (_PACKAGE / "site", _PACKAGE.parent.parent / "dist")  # in a wheel, and in a checkout
_ELSEWHERE = ("192.0.2.1", 9)  # an address that is kept for examples


def declare(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--port",
        type=flags.whole_number(0, 65535),
        default=PORT,
        metavar="N",
        help="where to serve (default: %(default)s); each port has saved games of its own",
    )
    add("--no-browser", action="store_true", help="only print the address")
    add("--lan", action="store_true", help="also serve a phone on the same network, with a QR code")


def run(args: argparse.Namespace) -> int:
    site = next((each for each in _SITES if (each / "index.html").exists()), None)
    if site is None:
        raise GameError("The site isn't built. In the checkout, run: python3 build.py site")
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        try:
            address = stack.enter_context(serving(site, args.port, NoCacheHandler, args.lan))
        except OSError as error:
            is_taken = error.errno == errno.EADDRINUSE
            why = (
                "is taken, perhaps by Inky Table itself"
                if is_taken
                else f"can't be used ({error.strerror})"
            )
            raise GameError(f"Port {args.port} {why}. Choose another with --port.") from error
        print(f"Inky Table is at {address} (Ctrl-C stops it)", flush=True)
        if args.lan:
            invite_a_phone(address)
        if not (args.no_browser or webbrowser.open(address)):
            print("No browser could be opened. Open that address in one.", flush=True)
        while not threading.Event().wait(1):  # a plain wait can't be interrupted on Windows
            pass
    return 0


def own_address() -> str | None:
    """This machine on its network. Connecting by UDP sends nothing, and only picks a route."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_ELSEWHERE)
        return str(probe.getsockname()[0])
    with suppress(OSError):  # a network with no way out
        found = socket.gethostbyname_ex(socket.gethostname())[2]
        return next((each for each in found if not each.startswith("127.")), None)
    return None


def invite_a_phone(address: str) -> None:
    if (own := own_address()) is None:
        print("This machine is on no network, so a phone can't reach it.", flush=True)
        return
    address = address.replace("localhost", own)
    print(f"On a phone on the same network, open {address} or scan this:")
    can_draw_blocks = "utf" in (sys.stdout.encoding or "").lower()
    segno.make_qr(address).terminal(compact=can_draw_blocks, border=2)
    print("Anyone on this network can open it, and no one else: games are shared as codes.")
    print("Installing for offline play needs HTTPS.", flush=True)
