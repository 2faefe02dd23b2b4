"""Each guided game, by tapping only what the guide points at."""

import pytest

from app.session.manifest import MANIFESTS
from inkytable.core.protocol import Action
from inkytable.registry import GAMES
from tests.support.browser import way_to_the_guide
from tests.support.gallery_tour import AUDIT
from tools.page_driver import play_to_the_end, wait_until_ready
from tools.site import messages

# What a new player would try, in order.
NEXT = (
    "#coach-next.primary",
    "#panel [data-play].primary",
    "#panel [data-play]",
    ".pointed[data-play]",
    ".pointed [data-play]",
    ".pointed[data-do]",
    "#closer",
    "[data-play]",
)


def follow(page):
    """Give each text that was shown."""
    texts = []
    while page.locator("#coach .quit, #coach-next.primary").count():
        assert len(texts) < 100, "the guide goes round in circles"
        assert not page.locator("#notice").count()
        assert page.evaluate(AUDIT) == []
        texts.append(page.inner_text("#coaching"))
        at = page.evaluate("all => all.find((each) => document.querySelector(each))", NEXT)
        if page.locator(".squares .picked").count() and page.locator("#closer").count():
            at = "#closer"
        page.locator(at).first.tap()
        page.evaluate("new Promise(requestAnimationFrame)")
        while page.get_attribute("html", "data-state") == "busy":
            page.evaluate("inkyTable.send('skip')")
        wait_until_ready(page)
    return list(dict.fromkeys(texts))


@pytest.mark.parametrize("name", GAMES)
def test_a_guided_game_can_be_finished(visit, name):
    language = "hu" if name == "grand_octopus" else "en"
    page = visit(locale=language)
    page.emulate_media(reduced_motion="reduce")
    for control in way_to_the_guide(name):
        page.tap(control)
    page.wait_for_selector("#coach")
    wait_until_ready(page)
    texts = follow(page)
    translate = messages.catalogue(language).gettext
    steps = {translate(step.text): step for step in MANIFESTS[name].guidance.steps}
    assert texts == [text for text in steps if text in texts]
    # One tap may fill several slots, and so pass their steps.
    fills = [Action(0, "place", target, "") for target in range(1000)]
    assert all(any(map(steps[text].move, fills)) for text in steps.keys() - texts)
    if name == "cosmoctopus":
        assert page.inner_text("#my-score") == "1"
        assert len(" ".join(texts).split()) < 300  # two minutes of slow reading
    play_to_the_end(page)
    page.evaluate("inkyTable.send('open records')")
    assert page.locator(".tag").count() >= 1
