"""The installed app, updates, and the single file."""

import json
import shutil
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from inkytable.cli.static_server import NoCacheHandler, serving
from tests.support.browser import press
from tests.support.cosmoctopus.games import at_round
from tests.support.hosts import NoIndex, NoPageNames, recording, unpacking
from tools import page_driver
from tools.paths import DIST
from tools.site import assets, layout

OFFLINE_READY = "html[data-offline=ready]"
CACHED = """async () => (await Promise.all((await caches.keys()).map(
    async (name) => (await (await caches.open(name)).keys()).map((each) => each.url)))).flat()"""


@pytest.fixture(scope="module")
def next_version():
    """Assets that differ in the Python, as a real update's do."""
    gathered = assets.gather()
    changed = gathered.runtime["app.bin"] + b"2"  # past the end of the archive
    return gathered._replace(runtime=gathered.runtime | {"app.bin": changed})


def settle(page, address):
    page.goto(address)
    page.wait_for_selector(OFFLINE_READY, state="attached", timeout=60_000)
    return version_of(page)


def version_of(page):
    return page.get_attribute("html", "data-version")


def test_after_one_visit_to_a_sub_path_everything_works_offline(installer, tmp_path):
    shutil.copytree(DIST, tmp_path / "any/sub path")
    page, host, failed = installer, recording(), []
    with serving(tmp_path, handler=host) as root:
        address = f"{root}any/sub%20path/"
        settle(page, address)
        expect(page.get_by_text("Ready to play offline")).to_be_visible()
        devtools = page.context.new_cdp_session(page)
        faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {each["errorId"] for each in faults} <= {"in-incognito"}
        assert json.loads(devtools.send("Page.getAppManifest")["data"])["start_url"] == "index.html"
    assert all(path.startswith("/any/sub%20path/") for path in host.sent)
    assert not any(layout.SINGLE_FILE in path for path in host.sent)

    page.context.set_offline(True)
    page = page.context.new_page()
    page.on("requestfailed", lambda request: failed.append(request.url))
    settle(page, f"{address}index.html?utm_source=chat#{at_round(2).link()}")
    page_driver.play_to_the_end(page)
    page.get_by_label("Share this game").tap()
    expect(page.locator("canvas")).to_be_visible()
    assert failed == []


@pytest.mark.parametrize(
    "host",
    [unpacking(by_header=True), unpacking(by_header=False), NoIndex, NoPageNames],
    ids=["gzip by header", "gzip unpacked", "no index", "no page names"],
)
def test_on_any_host_the_app_starts_and_is_stored(blank, host):
    with serving(DIST.parent, handler=host) as root:
        folder = f"{root}{DIST.name}/"
        start = blank.request.get(f"{folder}manifest.webmanifest").json()["start_url"]
        blank.goto(urljoin(folder, start))  # as an iPhone's app does, with nothing stored
        expect(blank.get_by_text("Ready to play offline")).to_be_visible(timeout=60_000)
    blank.context.set_offline(True)
    for address in (folder, f"{folder}index.html"):
        blank.goto(address)
        page_driver.wait_until_ready(blank)
    blank.tap("[data-quick-play]")
    expect(blank.locator("#octopus")).to_be_visible()


@pytest.mark.parametrize("page", ["", "index.html"])
def test_the_app_and_the_preview_belong_to_the_folder(tmp_path, next_version, page):
    layout.write(tmp_path, next_version, f"https://example.org/inky/{page}")
    assert json.loads((tmp_path / "manifest.webmanifest").read_text())["id"] == "/inky/"
    assert '"https://example.org/inky/preview.png"' in (tmp_path / "index.html").read_text("utf-8")


def test_the_single_file_is_offered_only_while_it_can_be_had(blank):
    offer = blank.get_by_text("Download as one file")
    with serving(DIST) as address:
        settle(blank, address)
        press(blank, "Settings", "Backup and offline")
        blank.context.set_offline(True)
        expect(blank.get_by_text("Export everything")).to_be_visible()
        expect(offer).to_be_hidden()
        blank.context.set_offline(False)
        expect(offer).to_be_visible()
    later = blank.context.new_page()
    settle(later, address)  # on a network still, but the host has gone
    press(later, "Settings", "Backup and offline")
    expect(later.get_by_text("Export everything")).to_be_visible()
    expect(later.get_by_text("Download as one file")).to_be_hidden()


def test_an_update_waits_for_a_tap_and_keeps_the_game(blank, tmp_path, next_version):
    site = shutil.copytree(DIST, tmp_path / "site")
    with serving(site) as address:
        old = settle(blank, address)
        blank.evaluate("caches.open('another app').then((it) => it.put('theirs', new Response()))")
        page_driver.open_game(blank, at_round(2))
        before = blank.inner_html("#realm")
        layout.write(site, next_version, "https://example.org/inky/")
        blank.reload()
        update = blank.get_by_role("button", name="Update", exact=True)
        expect(update).to_be_visible(timeout=60_000)
        assert version_of(blank) == old
    # The new version is whole before it is offered, so the host can be gone by now.
    with blank.expect_navigation():
        update.tap()
    blank.wait_for_selector(OFFLINE_READY, state="attached", timeout=60_000)
    assert version_of(blank) != old
    assert blank.inner_html("#realm") == before
    cached = blank.evaluate(CACHED)
    assert [sum(part in url for url in cached) for part in ("/app.", old, "theirs")] == [1, 0, 1]
    blank.evaluate("inkyTable.send('share')")
    assert blank.input_value("#link").startswith("https://example.org/inky/#inkyG")
    assert blank.locator("[content='https://example.org/inky/preview.png']").count() == 1


def test_half_an_update_is_never_offered(blank, tmp_path, next_version):
    site = shutil.copytree(DIST, tmp_path / "site")
    with serving(site) as address:
        settle(blank, address)
        layout.write(site, next_version)
        next(site.glob("assets/app.*")).write_text("<h1>Not found</h1>")
        outcome = blank.evaluate("""async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            await new Promise((resolve) => { installing.onstatechange = resolve; });
            return installing.state;
        }""")
    assert outcome == "redundant"
    assert blank.get_attribute("html", "data-update") is None


def test_the_local_server_always_shows_the_code_as_it_now_is(blank, tmp_path, next_version):
    site = shutil.copytree(DIST, tmp_path / "site")
    with serving(site, handler=NoCacheHandler) as address:
        old = settle(blank, address)
        layout.write(site, next_version)
        blank.reload(wait_until="domcontentloaded")
        assert version_of(blank) != old


def test_the_single_file_is_offered_and_plays_with_no_network(visit, blank, tmp_path):
    page = visit()
    press(page, "Settings", "Backup and offline")
    with page.expect_download() as download:
        page.get_by_text("Download as one file").tap()
    file = tmp_path / "My games" / download.value.suggested_filename
    download.value.save_as(file)

    asked = []
    blank.context.set_offline(True)
    blank.on("request", lambda to: to.url.startswith(("data:", "blob:")) or asked.append(to.url))
    blank.goto(file.as_uri())
    blank.tap("[data-quick-play]")
    page_driver.wait_until_ready(blank)
    page_driver.play_to_the_end(blank)
    blank.get_by_label("Share this game").tap()
    assert blank.input_value("#link").startswith("inkyG")
    assert asked == [file.as_uri()]
