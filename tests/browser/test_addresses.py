"""A link is shared only if a distant friend could open it. No test here leaves the browser."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.cosmoctopus.games import played
from tools import page_driver
from tools.paths import DIST, WEB

PRIVATE = (
    *("localhost:8642", "app.localhost", "127.0.0.1", "0.0.0.0", "[::1]"),
    *("10.1.2.3", "172.16.0.1", "172.31.9.9", "192.168.1.7:8642", "100.64.0.1", "169.254.7.7"),
    *("[fe80::1]", "[fd12:3456::1]", "[::ffff:192.168.1.7]"),
    *("laptop", "laptop.", "Laptop.local", "laptop.local.", "nas.lan", "pi.home.arpa"),
    "games.internal",
)
PUBLIC = (
    *("example.org", "example.org:8080", "local.example.org", "10.example.org", "127.example.org"),
    *("203.0.113.7", "172.15.0.1", "172.32.0.1", "100.128.0.1", "[2001:db8::1]"),
)
# The function alone, with a stand-in for the page's address.
ADDRESS_AT = """([source, href]) =>
    new Function("location", `${source}; return publicAddress()`)({ href })"""


def test_which_hosts_are_public(blank):
    source = (WEB / "js/sharing/address.js").read_text("utf-8").replace("export ", "")

    def shared(href):
        return blank.evaluate(ADDRESS_AT, [source, href])

    assert [host for host in PRIVATE if shared(f"http://{host}/inky/")] == []
    assert shared("file:///games/inky-table.html") == ""
    for host in PUBLIC:
        assert shared(f"https://{host}/a/index.html?from=chat#x") == f"https://{host}/a/index.html"


@pytest.mark.parametrize(
    ("site", "start"),
    [("http://192.168.1.7:8642/", "inkyG"), ("http://example.org/", "http://example.org/#inkyG")],
)
def test_the_page_shares_a_code_at_home_and_a_link_in_public(blank, site, start):
    def answer(route):
        route.fulfill(path=DIST / (urlsplit(route.request.url).path[1:] or "index.html"))

    blank.context.route("http://*/**", answer)
    blank.goto(site)
    page_driver.wait_until_ready(blank)
    page_driver.open_game(blank, played(steps=9))
    blank.evaluate("inkyTable.send('share')")
    assert blank.input_value("#link").startswith(start)
    expect(blank.get_by_text("no public address")).to_be_visible(visible=start == "inkyG")
