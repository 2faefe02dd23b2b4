"""Starting from a snapshot of Python's memory, and doing without one."""

from playwright.sync_api import expect

from tests.support.browser import play_until, saved_game, stop_painting
from tools.page_driver import wait_until_ready

KEPT = "(await caches.open((await caches.keys())[0]))"
REPLACE = f"""async (change) => {{
    const [cache, kept] = [{KEPT}, window.good ??= await caches.match("snapshot")];
    const file = {{ headers: new Headers(kept.headers), body: await kept.clone().bytes() }};
    new Function("file", change)(file);
    await cache.put("snapshot", new Response(file.body, {{ headers: file.headers }}));
}}"""
FAULTS = {
    "a changed bit": "file.body[file.body.length >> 1] ^= 4",
    "cut short": "file.body = file.body.subarray(0, 8192)",
    "another version": """file.headers.set("Label",
        file.headers.get("Label").replace(document.documentElement.dataset.version, "0"))""",
    "no label": "file.headers.delete('Label')",
}
HOLDS = """async (texts) => {
    const memory = new TextDecoder("latin1").decode(await (await caches.match("snapshot")).bytes());
    return texts.filter((text) => memory.includes(text));
}"""
# Its workers too say that they are a Mac, and have no touch points to tell them from one.
AN_IPAD = """{
    Object.defineProperties(navigator, {
        platform: { value: "MacIntel" },
        maxTouchPoints: { value: 5 },
    });
    const Plain = Worker;
    window.Worker = function (url, options) {
        const source = `Object.defineProperty(navigator, "platform", { value: "MacIntel" });
            const early = new Promise((resolve) => addEventListener("message", resolve));
            await import("${url}");
            dispatchEvent(new MessageEvent("message", { data: (await early).data }));`;
        const file = new Blob([source], { type: "text/javascript" });
        return new Plain(URL.createObjectURL(file), options);
    };
}"""
# Pyodide compiles this small module of WasmGC, unless it would crash Safari on iOS.
COUNT_TRAMPOLINES = """{
    window.trampolines = 0;
    WebAssembly.Module = new Proxy(WebAssembly.Module, {
        construct(target, [bytes]) {
            trampolines += new TextDecoder().decode(bytes).includes("trampoline_call");
            return new target(bytes);
        },
    });
}"""


def made(page):
    page.wait_for_selector("html[data-snapshot=made]", state="attached", timeout=60_000)
    return page


def restarted(page):
    """Reload, and say whether Python came from the snapshot."""
    page.reload()
    wait_until_ready(page)
    return page.get_attribute("html", "data-snapshot") == "restored"


def test_it_holds_nothing_of_the_player_and_each_restore_deals_anew(visit):
    page = visit(makes_snapshots=True)
    page.evaluate("['rename Zebulon Quirk', 'start cosmoctopus'].forEach(inkyTable.send)")
    first = saved_game(made(page))
    texts = ["Zebulon Quirk", first.id, "Cosmoctopus", "app/games/cosmoctopus/manifest"]
    assert page.evaluate(HOLDS, texts) == texts[2:]
    games = [first]
    for _restore in range(2):
        page.evaluate("inkyTable.send('open home'); localStorage.clear()")
        assert restarted(page)
        page.tap("[data-quick-play=cosmoctopus]")
        games.append(saved_game(page))
    assert len({each.id for each in games}) == len({each.seed for each in games}) == 3
    page.context.set_offline(True)
    assert restarted(page)
    play_until(stop_painting(page), "nothing", seed=1)


def test_one_that_is_damaged_or_of_another_version_is_passed_over_and_made_anew(visit):
    page = made(visit(makes_snapshots=True))
    spoiler = page.context.new_page()
    spoiler.goto(page.url + "licences.txt")
    spoiler.evaluate(
        "version => { document.documentElement.dataset.version = version }",
        page.get_attribute("html", "data-version"),
    )
    for name, change in FAULTS.items():
        spoiler.evaluate(REPLACE, change)
        assert not restarted(page), name
    assert restarted(made(page))


def test_if_python_fails_from_it_the_page_starts_again_the_ordinary_way(visit):
    page = made(visit(makes_snapshots=True))
    page.tap("[data-quick-play=cosmoctopus]")
    before = saved_game(page).save()
    page.add_init_script(
        """const { instantiate } = WebAssembly;
        WebAssembly.instantiate = (module, imports) =>
            imports && document.documentElement.dataset.snapshot === "restored"
                ? { then: (_, fail) => fail("Out of memory") }
                : instantiate(module, imports);"""
    )
    assert not restarted(page)
    expect(page.locator("#octopus")).to_be_visible()
    assert saved_game(page).save() == before
    expect(page.locator("html")).to_have_attribute("data-snapshot", "refused")


def test_where_there_is_no_room_for_it_nothing_else_changes(visit):
    page = visit(makes_snapshots=True)
    origin = page.evaluate("location.origin")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 22_000_000})
    page.wait_for_selector("html[data-snapshot=refused][data-offline=ready]", state="attached")
    page.context.set_offline(True)
    assert not restarted(page)


def test_a_game_is_played_on_pyodides_path_for_ios(visit):
    assert visit(script=COUNT_TRAMPOLINES).evaluate("trampolines") == 1
    page = made(visit(script=AN_IPAD + COUNT_TRAMPOLINES, makes_snapshots=True))
    assert restarted(page)
    page.tap("[data-mode=quick]")
    play_until(stop_painting(page), "nothing", seed=1)
    expect(page.locator("[data-result]")).to_be_visible()
    assert page.evaluate("trampolines") == 0
