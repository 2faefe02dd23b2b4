"""Runs the page of whichever build is on the path, for test_rule_changes.py.

Each line in is a device's storage and some steps. Each line out is that device afterwards.
"""

import json
import sys

from tests.support.device import Device, Memory
from tests.support.player import play_on


def take_a_turn(page):
    play_on(page, seed=page.game.move_count)
    if page.having("data-result"):
        page.send("share")


for line in sys.stdin:
    storage, steps = json.loads(line)
    page, notices = Device(Memory(storage)), []
    for step in steps:
        if step == "take a turn":
            take_a_turn(page)
        elif not step.startswith("claim") or page.having("id", "claim"):
            notices += [each.text for each in page.send(step).having("id", "notice")]
    game = page.game if hasattr(page.shell.screen, "session") else None
    seen = {
        "storage": page.device,
        "notices": notices,
        "text": page.text,
        "link": "".join(each.text for each in page.having("id", "link")),
        "game": game and json.loads(game.save()),
    }
    print(json.dumps(seen), flush=True)
