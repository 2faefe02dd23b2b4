"""Play a whole game in Firefox and in WebKit, from the site and from the single file."""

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
from tools.page_driver import AUTOPLAY, IS_STILL
from tools.paths import CACHE, DIST
from tools.site.layout import SINGLE_FILE

SHOTS = CACHE / "browsers"
WAIT_S = 90


def _program(*names: str) -> str:
    found = next(filter(None, map(shutil.which, names)), None)
    return found or sys.exit(f"Put {names[0]} on the PATH: docs/testing.md lists what this needs.")


def _firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox", "firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def _webkit() -> WebDriver:
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


def _play(driver: WebDriver, name: str) -> None:
    def shoot(moment: str) -> None:
        _wait(driver, IS_STILL)
        driver.save_screenshot(SHOTS / f"{name}-{moment}.png")

    def tap(selector: str) -> None:
        time.sleep(0.4)  # or it could be taken for the second half of a double tap
        driver.find_element(By.CSS_SELECTOR, selector).click()

    _wait(driver, "document.querySelector('[data-state=ready][data-offline=ready]')")
    shoot("1-home")
    tap("[data-quick-play]")
    tap("[data-play]")
    for taps, moment in (("40", "2-table"), ("Infinity", "3-result")):
        driver.execute_script(f"({AUTOPLAY})(1, {taps}).then(() => document.title = '{moment}')")
        _wait(driver, f"document.title == '{moment}'")
        shoot(moment)
    ending = driver.find_element(By.CSS_SELECTOR, "[data-result] h1").get_property("innerText")
    tap("[data-do=race-friends]")
    shoot("4-share")
    link = driver.find_element(By.ID, "link").get_property("value")
    driver.execute_script("inkyTable.send('open home'); location.hash = arguments[0]", link)
    _wait(driver, "document.querySelector('#places')")
    shoot("5-race")
    print(f"{name} {driver.capabilities['browserVersion']}: {ending}", flush=True)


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
            _play(driver, name)
        driver.get(address)  # with the server gone
        _wait(driver, "document.querySelector('[data-state=ready] #ghost-score')")
        print(f"{name}: the game is back after a reload offline", flush=True)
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
