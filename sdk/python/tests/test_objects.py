"""Pages, snapshots, refs and queries, named pages, and one-shot calls."""

import asyncio
import dataclasses

import pytest

from axle_browser import (
    ActionTransitionError,
    AsyncBrowser,
    AxleError,
    Browser,
    ConfirmationRequired,
    StaleRefError,
    Wait,
    once,
)


def test_end_to_end(site):
    with Browser.launch() as browser:
        browser.page.open(f"{site}/demo.html")
        snapshot = browser.page.observe()
        result = snapshot.one(role="link", name="Learn more").click(wait=Wait.url("*://127.0.0.1:*/next.html"))
        assert result.before is snapshot
        assert (result.before.origin, result.after.origin) == (f"{site}/demo.html", f"{site}/next.html")
        assert result.diff.changed and browser.page.title() == "Next"
    browser.close()


def test_refs(browser):
    snapshot = browser.page.observe()
    with pytest.raises(dataclasses.FrozenInstanceError):
        snapshot.text = ""
    with pytest.raises(LookupError):
        snapshot.one(role="link")
    assert not snapshot.diff().changed
    submit = snapshot.one(role="button", name="Submit")
    with pytest.raises(ActionTransitionError) as caught:
        submit.click(wait=Wait.all(Wait.loaded(), Wait.text("never", timeout_ms=200)))
    assert (caught.value.stage, caught.value.outcome, browser.evaluate("clicks")) == ("wait", "done", 1)
    browser.page.reload()
    with pytest.raises(StaleRefError):
        submit.click()
    submit.refresh().click()
    assert browser.evaluate("clicks") == 1


def test_queries(browser):
    find = browser.page.find
    name, agree, size = find.label("Name"), find.role("checkbox"), find.css("#size")
    assert name.fill("a")["diff"]["changed"] and name.type("b") and name.input_value() == "ab"
    assert name.clear() and name.input_value() == ""
    assert agree.check() and agree.is_checked()
    assert size.select("Large") and size.input_value() == "Large"
    assert find.title('Send "it"', exact=True).text() == "Submit"
    assert find.xpath("//a").count() == 2 and not find.test_id("absent").is_visible()


def test_frames_native_and_cdp(site):
    with Browser() as browser:
        browser.page.open(f"{site}/framed.html")
        frame = browser.tabs.get().frames.get(name="inner")
        assert len(browser.page.frames.tree()) == 2 and frame.title() == "Next"
        assert [ref.name for ref in frame.observe().all(role="button")] == ["Inner"]
        assert frame.find.role("button").text() == "Inner"
        assert browser.page.frames.get(selector="iframe").frame_id == frame.frame_id
        frame.set_content('<button onclick="this.textContent = `Café`">New</button>')
        assert "Café" in frame.find.role("button").click()["text"]
        assert browser.native.data("browser_info")["title"] == "Framed"
        assert browser.cdp.send("Runtime.evaluate", {"expression": "1 + 1"})["result"]["value"] == 2
        assert browser.cdp.evaluate("document.title", world="isolated") == "Framed"


def test_confirmation(site, tmp_path):
    policy = tmp_path / "policy.json"
    policy.write_text('{"version": 1, "confirm": ["browser_click"]}')
    with Browser.launch(policy=policy) as browser:
        browser.page.open(f"{site}/demo.html")
        submit = browser.page.observe().one(name="Submit")
        with pytest.raises(ConfirmationRequired) as held:
            submit.click()
        held.value.pending.deny()
        with pytest.raises(ConfirmationRequired) as held:
            submit.click()
        assert browser.evaluate("clicks") == 0
        assert held.value.pending.confirm().target is submit
        assert browser.evaluate("clicks") == 1

    async def confirm():
        async with await AsyncBrowser.launch(policy=policy) as browser:
            await browser.page.open(f"{site}/demo.html")
            with pytest.raises(ConfirmationRequired) as held:
                await browser.page.find.css("#submit").click()
            assert "Submit" in (await held.value.pending.confirm())["text"]
            assert await browser.evaluate("clicks") == 1

    asyncio.run(confirm())


def test_named_pages(api, site):
    with api.browser("my-browser") as browser:
        snap = browser.open(f"{site}/greeter.html")
        field, button = snap.refs[-2:]
        assert snap.title == "Greeter"
        assert browser.open(f"{site}/demo.html", page="docs").title == "Demo"
        browser.fill("query", ref=field)
        browser.click(ref=button)
        assert "Hello, query" in browser.snapshot()["text"]
        browser.click("#submit", page="docs")
        assert browser.evaluate("clicks", page="docs") == 1
        assert browser.list_pages() == ["default", "docs"]
        browser.close_page("docs")
        assert browser.list_pages() == ["default"]

        page = browser.once.goto(f"{site}/next.html")
        assert page.title == "Next" and "Next" in page.text
        assert browser.once.screenshot().startswith(b"\x89PNG")
        assert browser.once.evaluate("[document.querySelectorAll('h1').length, document.cookie]") == [1, ""]


def test_once(api, site):
    assert once.screenshot(f"{site}/next.html").startswith(b"\x89PNG")
    with api.start(temporary=True, blocked_domains=["127.0.0.1"]) as fenced:
        with pytest.raises(AxleError, match="BLOCKED_BY_POLICY"):
            fenced.once.goto(f"{site}/next.html")


def test_first_every_match_and_pictures(axle_session, axle_page, site, tmp_path):
    axle_page.open(f"{site}/next.html")
    buttons = "".join(f"<button onclick='document.title = {at}'>Item {at}</button>" for at in range(45))
    axle_page.set_content(f"<button hidden>Unseen</button>{buttons}")
    found = axle_page.find.css("button")
    assert [it.text() for it in found][1:] == [f"Item {at}" for at in range(45)]
    assert found.first.text() == "Item 0" and found.first.count() == 1
    assert 'clicked button "Item 0"' in found.first.click()["text"] and axle_page.title() == "0"
    assert not axle_page.find.css("nav").first.is_visible()
    assert axle_page.screenshot(tmp_path / "new/a.jpg") == (tmp_path / "new/a.jpg").read_bytes()
    assert axle_session.screenshot(tmp_path / "b.png")["path"] == str(tmp_path / "b.png")
    assert (tmp_path / "b.png").read_bytes().startswith(b"\x89PNG")
