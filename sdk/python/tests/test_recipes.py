"""The calls of KingAI's recipes, on local pages."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from axle_browser import Axle, AxleError, BrowserAutomation, launch


@pytest.fixture(scope="module")
def default_profile(api):
    return api.create_profile("默认环境", default=True)["profileId"]


def close_detached(api, session_id):
    with api.attach(session_id) as kept:
        title = kept.evaluate("document.title")
        kept.close_browser()
    return title


def test_install():
    done = subprocess.run([sys.executable, "-m", "axle_browser", "install", "--help"], capture_output=True, text=True)
    assert done.returncode == 0 and "axle install" in done.stdout


def test_a_new_machine_is_told_to_make_a_profile(tmp_path):
    with pytest.raises(AxleError, match="PROFILE_NOT_FOUND.*create_profile"):
        launch(home=tmp_path, private=True)


def test_first_call_and_ownership(api, site, default_profile):
    with Axle() as client:
        browser = client.start()
        try:
            browser.goto(f"{site}/demo.html")
            assert "Learn more" in browser.read()["text"]
            assert browser.session_id in [it["sessionId"] for it in client.sessions()["sessions"]]
            with pytest.raises(AxleError, match="SESSION_OWNED"):
                api.attach(browser.session_id)
        finally:
            browser.detach()
    assert close_detached(api, browser.session_id) == "Demo"


def test_launch_keeps_the_window(api, site, default_profile):
    with launch() as browser:
        browser.new_tab(f"{site}/demo.html")
        browser.wait(selector="body", state="visible", timeout_ms=15000)
        assert "Learn more" in browser.snapshot(mode="interactive", limit=30).get("text", "")
        link = browser.query(selector="a", include_html=True, limit=20)["elements"][0]
        assert (link["tag"], link["name"], link["attributes"]["href"]) == ("a", "Learn more", "next.html")
    assert close_detached(api, browser.session_id) == "Demo"


def test_profiles(api, site):
    profile_id = api.create_profile("Unique example", language="en-US")["profileId"]
    assert profile_id in [it["profileId"] for it in api.profiles()["profiles"]]
    patch = {"locale": {"language": "de-DE", "accept_languages": "de-DE,de"}}
    api.update_profile(profile_id, name="Configured example", patch=patch)
    assert api.profile(profile_id)["name"] == "Configured example"
    browser = api.start(profile_id=profile_id)
    browser.goto(f"{site}/demo.html")
    assert browser.evaluate("navigator.language") == "de-DE"
    browser.close()
    assert api.delete_profile(profile_id, confirm=True)["deleted"]


def test_tabs(browser, site):
    target_id = browser.new_tab(f"{site}/demo.html")["targetId"]
    assert len(browser.tabs()["tabs"]) == 2
    browser.activate_tab(target_id)
    browser.goto(f"{site}/next.html")
    assert browser.tabs.get(id=target_id).title() == "Next"
    assert len(browser.close_tab(target_id)["tabs"]) == 1


def test_reading_and_generic_calls(browser):
    assert "<input" in browser.call("browser_query", selector="#name", include_html=True)["elements"][0]["html"]
    assert browser.snapshot(mode="interactive", limit=30, max_chars=12000)["refs"]
    query = browser.query(selector="input, textarea, button", include_html=True, limit=3)
    assert [it["name"] for it in browser.query(cursor=query["nextCursor"])["elements"]] == ["Submit"]
    with pytest.raises(AxleError) as caught:
        browser.read(tab="absent")
    assert caught.value.code == "TAB_NOT_FOUND"


def test_input(browser):
    browser.wait(selector="#name", state="visible", timeout_ms=15000)
    (found,) = browser.query(selector="#name", limit=2)["elements"]
    browser.fill(ref=found["ref"], text="axle", humanize=False)
    browser.type(ref=found["ref"], text=" SDK", humanize=False)
    browser.key("Tab", humanize=False)
    browser.hover("#submit", humanize=False)
    browser.scroll(300, humanize=False)
    assert browser.evaluate("scrollY") == 300
    browser.click("#submit", humanize=False)
    browser.wait(selector='#result[data-submitted="true"]', timeout_ms=10000)
    assert browser.evaluate("document.querySelector('#result').textContent") == "axle SDK"


def test_evaluation_cookies_and_storage(browser):
    assert browser.evaluate("document.title") == "Demo"
    assert browser.evaluate_preview("({title:document.title,text:document.body.innerText})")["value"]["title"] == "Demo"
    assert browser.evaluate_preview("'x'.repeat(++clicks * 1e6)").get("truncated")
    assert browser.evaluate("clicks") == 1
    assert browser.cookies()["cookies"][0]["value"] == "1"
    assert browser.storage()["items"][0]["value"] == "2"


def test_files(site, tmp_path):
    document = tmp_path / "document.txt"
    document.write_text("text")
    with Axle(file_roots=[tmp_path], download_dir=tmp_path / "down", artifact_dir=tmp_path / "made") as api:
        browser = api.start(temporary=True)
        browser.goto(f"{site}/demo.html")
        assert Path(browser.screenshot()["path"]).parent == tmp_path / "made"
        assert Path(browser.pdf()["path"]).read_bytes().startswith(b"%PDF")
        browser.upload([str(document)], selector='input[type="file"]')
        assert browser.evaluate("document.querySelector('[type=file]').files[0].text()") == "text"
        assert "Inner" in Path(browser.download(selector="#download-link")["path"]).read_text()


def test_skills(api, browser, default_profile):
    browser.skills_record()
    browser.fill("first", selector="#name")
    browser.evaluate("document.querySelector('#name').value")
    browser.skills_save(name="Fill", parameters={"who": "first"})
    skill_id = api.skills()["skills"][0]["skillId"]
    assert "who" in api.describe_skill(skill_id)["parameters"]
    started = api.run_skill(default_profile, skill_id, who="second")
    status = api.skill_status(started["runId"], wait_ms=60_000)
    assert status["status"] == "succeeded" and "second" in str(status["result"])
    assert api.cancel_skill(started["runId"])["status"] == "succeeded"
    assert api.skill_runs()["runs"][0]["runId"] == started["runId"]


def test_automation_state(api, site, default_profile):
    with BrowserAutomation(profile_id=default_profile) as agent:
        assert agent.execute("go_to_url", url=f"{site}/demo.html")["observationStatus"] == "captured"
        state = agent.get_current_state()
        assert (state["url"], state["title"]) == (f"{site}/demo.html", "Demo")
        assert "Submit" in [it["name"] for it in json.loads(state["interactive_elements"])["elements"]]
        assert agent.execute("query", arguments={"selector": "a", "limit": 10})["total"] == 2
    with BrowserAutomation(session_id=state["session_id"]) as agent:
        assert agent.get_current_state()["title"] == "Demo"
    close_detached(api, state["session_id"])
    with BrowserAutomation() as agent:
        assert agent.execute("go_to_url", url=f"{site}/next.html")["observation"]["title"] == "Next"
        agent.session().close()


def test_automation_actions(site):
    with BrowserAutomation(temporary=True, search_url=site + "/next.html?q={query}") as agent:
        do, ask = agent.execute, agent.session().evaluate
        do("go_to_url", url=f"{site}/demo.html")
        do("input_text", selector="#name", text="gone", index=None)
        do("send_keys", keys="Ctrl+A")
        do("send_keys", keys="x")
        do("click_element", selector="#submit")
        assert ask("result.textContent") == "x"
        do("select_dropdown_option", selector="#size", text="Large")
        assert [it["selected"] for it in do("get_dropdown_options", selector="#size")["value"]] == [False, True]
        do("scroll_down")
        do("scroll_up", scroll_amount=200)
        assert ask("scrollY") == 500
        do("scroll_to_text", text="The end")
        assert ask("scrollY") > 3000
        do("refresh")
        do("wait", seconds=0.01)
        assert do("mcp_call", tool_name="browser_evaluate", arguments={"expression": "clicks"})["value"] == 0
        assert do("web_search", query="a&b")["observation"]["url"].endswith("?q=a%26b")
        do("go_back")
        assert "Demo" in do("extract_content", goal="heading")["text"] and do("snapshot")["refs"]
        first, second = do("open_tab", url=f"{site}/next.html")["observation"]["tabs"]
        assert do("switch_tab", target_id=first["targetId"])["observation"]["title"] == "Demo"
        assert len(do("close_tab", target_id=second["targetId"])["observation"]["tabs"]) == 1
        assert "profiles" in do("profiles") and do("tools")["tools"]
        for action, arguments in [("click_element", {"index": 1}), ("fly", {}), ("go_to_url", {})]:
            with pytest.raises(AxleError) as caught:
                do(action, **arguments)
            assert agent.describe_error(caught.value)["code"] == "INVALID_PARAMETER"
