import pytest
from playwright.sync_api import sync_playwright

from inkytable.cli.static_server import serving
from tools import chromium, page_driver
from tools.paths import DIST

PROMISES_TO_KEEP = "if (navigator.storage) navigator.storage.persist = async () => true"


@pytest.fixture(scope="session")
def address():
    """The built site, under a sub-path as on most hosts."""
    assert (DIST / "index.html").exists(), "Build the site first: python3 build.py site"
    with serving(DIST.parent) as root:
        yield f"{root}{DIST.name}/"


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    return chromium.launch_light(playwright)


@pytest.fixture
def installer(playwright):
    """A phone in the whole browser. The headless shell would call any site installable."""
    with chromium.launch(playwright) as whole:
        yield page_driver.new_page(whole)


@pytest.fixture
def blank(browser):
    """A phone with nothing loaded, for tests that expect errors."""
    page = page_driver.new_page(browser)
    yield page
    page.context.close()


@pytest.fixture
def visit(browser, address):
    """Open the site. A console error, or a request to another site, fails the test."""
    pages, faults = [], []

    def open_site(size=page_driver.PHONE, touch=True, script="", **options):
        page = page_driver.new_page(browser, size, touch, **options)
        pages.append(page)
        context = page.context
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", lambda line: line.type == "error" and faults.append(line.text))
        ours = (address, "blob:")
        context.on("request", lambda to: to.url.startswith(ours) or faults.append(to.url))
        context.add_init_script(f"{PROMISES_TO_KEEP}; {script}")
        page.goto(address)
        page_driver.wait_until_ready(page)
        return page

    yield open_site
    for page in pages:
        page.context.close()
    assert faults == []
