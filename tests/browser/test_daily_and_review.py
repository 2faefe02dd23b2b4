"""The daily deal on a real clock, and the review."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.support.shared_gallery import played
from tools.page_driver import open_game, play_to_the_end


def test_a_daily_deal_keeps_its_date_across_midnight_and_a_change_of_time_zone(visit):
    page = visit()
    page.emulate_media(reduced_motion="reduce")
    browser = page.context.new_cdp_session(page)

    def at(zone, day, hour):
        browser.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        page.clock.set_fixed_time(datetime(2027, 3, day, hour, 30, tzinfo=UTC))
        page.evaluate("inkyTable.send('open daily')")
        return page.locator("#daily-cosmoctopus")

    at("Europe/Budapest", 1, 22).get_by_text("Play today's deal").tap()
    page.locator("[data-play]").first.tap()

    deals = at("Europe/Budapest", 1, 23)  # half past midnight there
    expect(page.locator("#daily > .aside")).to_contain_text("2027-03-02")
    expect(deals.get_by_text("Play today's deal")).to_be_visible()
    deals.get_by_text("Finish the deal of 2027-03-01").tap()
    play_to_the_end(page)
    page.get_by_text("Your result and streak").tap()
    assert "2027-03-01" in page.input_value("#result-cosmoctopus")
    deals.get_by_text("Play today's deal").tap()

    deals = at("America/Los_Angeles", 2, 1)  # where it is still the first
    expect(page.locator("#daily > .aside")).to_contain_text("2027-03-01")
    expect(deals.get_by_text("Play today's deal")).to_have_count(0)
    deals.get_by_text("Finish the deal of 2027-03-02").tap()
    play_to_the_end(page)
    page.get_by_text("Your result and streak").tap()
    assert "2027-03-02" in page.input_value("#result-cosmoctopus")
    expect(deals.locator(".streak")).to_have_text("2 days in a row")


def test_a_review_with_a_retry(visit):
    page = visit()
    open_game(page, played("cosmoctopus").game)
    page.get_by_role("button", name="Review").tap()
    expect(page.locator(".finding")).to_have_count(3, timeout=60_000)
    expect(page.locator(".plot i")).to_have_count(3)
    page.get_by_text("Show its move").first.tap()
    expect(page.locator("#prompt")).to_contain_text("Moved to")
    page.get_by_label("Log", exact=True).tap()
    page.go_back()
    expect(page.locator("#panel")).to_have_count(0)
    page.get_by_label("Leave the replay").tap()
    page.get_by_text("Try again from here").last.tap()
    play_to_the_end(page)
    page.get_by_role("button", name="Home").tap()
    page.get_by_label("Records").tap()
    expect(page.locator(".entry .tag")).to_have_text("retried")
