"""Play each game and mode to its end in Firefox and WebKit, from the site and from one file."""

import os
import shutil
import sys
import time
from collections.abc import Callable

from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from inkytable.cli.static_server import serving
from inkytable.registry import GAMES
from tools.page_driver import AUTOPLAY, IS_STILL
from tools.paths import CACHE, DIST
from tools.site.layout import SINGLE_FILE

SHOTS = CACHE / "browsers"
WAIT_S = 180

_RESTORED = "document.querySelector('[data-state=ready][data-snapshot=restored]')"
_FRIENDS = "[data-mode=friends]"
# The controls that lead to each from the home screen.
_MODES = {
    **{game: [f"[data-quick-play={game}]"] for game in GAMES},
    "express": ["[data-mode=quick]"],
    "case": ["[data-mode=casebook]", "#case-pockets", "[data-do=begin-case]"],
    "puzzle": ["[data-mode=puzzles]", "#puzzles-cosmoctopus .primary"],
    "colors-puzzle": ["[data-mode=puzzles]", "#puzzles-cosmic_colors .primary"],
    "daily": ["[data-mode=daily]", "#daily-cosmoctopus .primary"],
    "race": [_FRIENDS, "[data-do='race grand_octopus']", "[data-do=run]"],
    "by-link": [_FRIENDS, "[data-do='gather by-link grand_octopus']"],
}
# The page is each friend's device in turn, with that friend's storage.
_BY_LINK = """async (play) => {
    let other = {};
    for (let seed = 1; !document.querySelector("[data-result]"); seed++) {
        const [link, own] = [document.getElementById("link").value, { ...localStorage }];
        inkyTable.send("open about");
        localStorage.clear();
        Object.assign(localStorage, other);
        other = own;
        inkyTable.send(`arrive ${link}`);
        await play(seed, Infinity, "[data-result], #share");
    }
}"""


def _program(*names: str) -> str:
    found = next(filter(None, map(shutil.which, names)), None)
    return found or sys.exit(f"Put {names[0]} on the PATH. See docs/dev/testing.md.")


def _firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox", "firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def _webkit() -> WebDriver:
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


def _play(driver: WebDriver, name: str) -> None:
    _wait(driver, "document.querySelector('[data-state=ready][data-offline=ready][data-pictures]')")
    _shoot(driver, f"{name}-home")
    for mode, path in _MODES.items():
        for selector in path:
            _tap(driver, selector)
        for taps, moment in (("3", "table"), ("Infinity", "end")):
            playing = f"({AUTOPLAY})(1, {taps}, '[data-result], #share')"
            driver.execute_script(f"{playing}.then(() => document.title = '{mode} {moment}')")
            _wait(driver, f"document.title == '{mode} {moment}'")
            if (mode, moment) == ("by-link", "end"):
                _finish_by_link(driver)
            _shoot(driver, f"{name}-{mode}-{moment}")
        ending = driver.find_element(By.CSS_SELECTOR, "[data-result] h1").get_property("innerText")
        print(f"{name} {driver.capabilities['browserVersion']}, {mode}: {ending}", flush=True)
        if mode == "race":
            _tap(driver, "[data-result] .primary")
            _shoot(driver, f"{name}-race-places")
        driver.execute_script("inkyTable.send('open home')")


def _finish_by_link(driver: WebDriver) -> None:
    driver.execute_script(f"({_BY_LINK})({AUTOPLAY}).then(() => document.title = 'over')")
    _wait(driver, "document.title == 'over'")


def _shoot(driver: WebDriver, name: str) -> None:
    _wait(driver, IS_STILL)
    driver.save_screenshot(SHOTS / f"{name}.png")


def _tap(driver: WebDriver, selector: str) -> None:
    time.sleep(0.4)  # or it could be taken for the second half of a double tap
    control = driver.find_element(By.CSS_SELECTOR, selector)
    driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", control)
    control.click()


def _wait(driver: WebDriver, condition: str) -> None:
    try:
        WebDriverWait(driver, WAIT_S).until(lambda it: it.execute_script(f"return !!({condition})"))
    except TimeoutException:
        driver.save_screenshot(SHOTS / "stuck.png")
        sys.exit(f"Stuck waiting for {condition}. See {SHOTS / 'stuck.png'}")


def _check(name: str, launch: Callable[[], WebDriver]) -> None:
    with launch() as driver:
        driver.set_window_size(450, 860)
        with serving(DIST) as address:
            driver.get(address)
            _wait(driver, "document.documentElement.dataset.snapshot == 'made'")
            driver.get(address)
            _wait(driver, _RESTORED)
            _play(driver, name)
        _tap(driver, "[data-mode=quick]")
        driver.get(address)  # with the server gone
        _wait(driver, f"{_RESTORED} && document.querySelector('#octopus')")
        print(f"{name}: the game is back from a snapshot, offline", flush=True)
        driver.set_window_size(1280, 860)
        driver.get((DIST / SINGLE_FILE).as_uri())
        _play(driver, f"{name}-file")


def main() -> None:
    if not os.environ.get("DISPLAY"):  # WebKit has no headless mode
        runner = _program("xvfb-run")
        screen = "--server-args=-screen 0 1400x1000x24"
        os.execv(runner, [runner, "-a", screen, sys.executable, "-m", "tools.firefox_and_webkit"])
    shutil.rmtree(SHOTS, ignore_errors=True)
    SHOTS.mkdir(parents=True)
    _check("firefox", _firefox)
    _check("webkit", _webkit)
    print(f"The screenshots are in {SHOTS}")


if __name__ == "__main__":
    main()
