import asyncio
import re

import pytest

from axle_browser import AsyncAxle, Axle, AxleError, ExpectationError, _unchecked, expect

SOON = {"timeout": 100}
BOOKS = """<title>Books</title><p hidden>Note</p><p>Note</p><meta name=made content=1>
<table><tr><td>Dune<td>1965<td><button onclick="confirm('Sure?') && this.closest('tr').remove()">Delete</button>
<tr><td>Émile a/b<td>1762<td><button onclick="this.closest('tr').remove()">Delete</button></table>
<select aria-label=Size><option value=s>Small<option value=l>Large</select><input type=file aria-label=File>
<label><input type=checkbox> Agree</label><input type=password aria-label=Secret>
<div id=box style="position: absolute; left: 5px; top: 300px; width: 40px; height: 30px; background: red"></div>
<iframe srcdoc="<button>Inner</button>"></iframe>"""


@pytest.fixture
def page(browser):
    browser.page.set_content(BOOKS)
    return browser.page


def test_locators_chain_filter_and_count(page):
    rows = page.get_by_role("row")
    expect(rows).to_have_count(2)
    expect(rows.locator("td").nth(1)).to_have_text("1965")
    expect(rows.filter(has=page.get_by_text("1762"))).to_contain_text("Émile")
    expect(rows.filter(has_not_text="Dune").or_(rows.first)).to_contain_text(["Dune", re.compile(r"\d+")])
    assert [it.locator("td").first.inner_text() for it in rows.all()] == ["Dune", "Émile a/b"]
    assert page.frame_locator("iframe").get_by_role("button").all_inner_texts() == ["Inner"]
    page.row("1762").get_by_role("button", name="Delete").click()
    expect(rows.last).to_contain_text("Dune")
    assert page.find.text("Note").first.is_visible()
    assert page.find.css("meta").first.attribute("content") == "1"


@pytest.mark.parametrize(
    "pattern",
    [r"\A\w{,5} a/b\Z", r"(?i)\bémile\b", re.escape("Émile a/b"), r"(?P<x>l)e [^]\-\d]/b", r"^[\w\ ]+/b}?$"],
)
def test_a_pattern_means_in_the_page_what_it_means_in_python(page, pattern):
    assert page.locator("td").filter(has_text=re.compile(pattern)).all_inner_texts() == ["Émile a/b"]


def test_reads_and_expectations_wait_and_actions_time_out(page):
    page.evaluate("(html) => void setTimeout(() => document.body.insertAdjacentHTML('beforeend', html), 400)", "<h1>Hi")
    assert page.find.role("heading").first.text() == "Hi"
    for late in (page.locator("#none").click, page.locator("#none").inner_text):
        with pytest.raises(AxleError, match="ELEMENT_NOT_FOUND"):
            late(**SOON)


def test_fields_pictures_and_scripts(page, tmp_path):
    size = page.get_by_label("Size")
    for choice, value in (({"index": 1}, "l"), ({"value": "s"}, "s"), ({"label": "Large"}, "l")):
        size.select_option(**choice)
        expect(size).to_have_value(value)
    page.get_by_label("Agree").check()
    expect(page.get_by_label("Agree")).to_be_checked()
    expect(page.get_by_label("Agree")).to_be_focused()
    box = page.locator("#box")
    assert box.bounding_box() == {"x": 5, "y": 300, "width": 40, "height": 30}
    assert box.screenshot(path=tmp_path / "box.png")[16:24] == bytes([0, 0, 0, 40, 0, 0, 0, 30])
    assert box.evaluate("(it, more) => [it.id, more];", {"a": '"'}) == ["box", {"a": '"'}]
    assert page.evaluate("(it) => it === null", None) is True


def test_a_listener_answers_a_dialog(page):
    heard = []
    page.once("dialog", lambda dialog: (heard.append(dialog.message), dialog.dismiss()))
    page.get_by_role("button").first.click()
    expect(page.get_by_text("Dune")).to_be_visible()
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button").first.click()
    expect(page.get_by_text("Dune")).not_to_be_visible()
    assert heard == ["Sure?"]


def test_a_program_uploads_its_own_files_unless_it_is_fenced(browser, page, tmp_path, site):
    file = tmp_path / "cover.txt"
    file.write_text("red")
    with pytest.raises(AxleError, match="PATH_NOT_ALLOWED"):
        browser.upload([str(file)], by={"label": "File"})
    page.get_by_label("File").set_input_files(file)
    assert page.get_by_label("File").evaluate("(it) => it.files[0].text()") == "red"
    for fence in ({"file_roots": ["."]}, {"args": ["--allow-domain", "127.0.0.1"]}):
        with Axle(**fence) as client, client.start(temporary=True) as fenced:
            fenced.page.goto(f"{site}/demo.html")
            with pytest.raises(AxleError, match="PATH_NOT_ALLOWED"):
                fenced.page.get_by_label("File").set_input_files(file)


def test_nothing_passes_by_accident(page):
    none, secret = page.locator("#none"), page.get_by_label("Secret")
    secret.fill("hunter22")
    for wrong in (
        lambda: expect(none).not_to_have_text("x", **SOON),
        lambda: expect(none).not_to_be_checked(**SOON),
        lambda: expect(none).to_be_disabled(**SOON),
        lambda: expect(page.locator("#box")).not_to_be_checked(**SOON),
        lambda: expect(page.get_by_role("row")).to_be_hidden(**SOON),
        lambda: expect(secret).not_to_have_value("hunter22", **SOON),
        lambda: expect(page).not_to_have_title("Books", **SOON),
        lambda: expect(page).not_to_have_url("/demo.html", **SOON),
    ):
        with pytest.raises(AssertionError, match="Expected"):
            wrong()
    for mistake in (
        lambda: expect(none).to_be_hiden(),
        lambda: expect(page).not_to_have_url("**/demo.html"),
        lambda: expect(page).not_to_have_url("demo.html"),
        lambda: expect(page.locator("#box")).to_contain_text(""),
        lambda: expect(True),
        lambda: page.url != "/login",
    ):
        with pytest.raises((AttributeError, TypeError, ValueError)):
            mistake()
    _unchecked.take()
    for never in (page.locator("p:nope"), page.get_by_role("buton")):
        with pytest.raises(AxleError, match="INVALID_PARAMETER"):
            expect(never).to_be_hidden()


def test_what_is_masked_satisfies_no_negation_and_is_not_printed(page):
    word, token = "lantern-orchard", "abcdef0123456789"
    secret, box = page.get_by_label("Secret"), page.locator("#box")
    secret.fill(word)
    box.evaluate("(it, word) => void (it.textContent = it.title = document.title = 'Is ' + word)", word)
    page.evaluate(f"history.pushState(0, '', '?access_token={token}')")
    page.wait_for_url(f"/demo.html?access_token={token}", **SOON)
    expect(page).not_to_have_url(re.compile("login"))
    expect(page).not_to_have_url("/login")
    expect(box).not_to_have_attribute("title", "Other")
    for wrong in (
        lambda: expect(page).not_to_have_url(re.compile(token), **SOON),
        lambda: expect(page).not_to_have_url(f"/demo.html?access_token={token}", **SOON),
        lambda: expect(page).not_to_have_title(f"Is {word}", **SOON),
        lambda: expect(secret).not_to_have_attribute("value", word, **SOON),
        lambda: expect(secret).to_have_value(word, **SOON),
        lambda: expect(box).not_to_have_attribute("title", re.compile(word), **SOON),
        lambda: expect(box).not_to_contain_text(re.compile(word.upper()), ignore_case=True, **SOON),
        lambda: expect(page.locator("td").first).to_have_text(word, **SOON),
        lambda: expect(page.get_by_text(word)).to_be_hidden(**SOON),
    ):
        with pytest.raises(ExpectationError, match="•••") as failure:
            wrong()
        assert not re.search(f"(?i){word}|{token}", str(failure.value))


def test_options_addresses_and_lists_are_taken_as_given(page):
    page.set_content(
        """<select><option value=2>1<option value=1>2<option value=x>3</select><p style="text-transform: uppercase">paid
        <canvas onclick="document.title = event.offsetX < 20"></canvas></p>"""
        + "<button>Add</button>" * 120
    )
    select = page.locator("select")
    for choice, value in (({"value": "1"}, "1"), ({"label": "1"}, "2"), ({"index": 1}, "1")):
        select.select_option(**choice)
        assert select.input_value() == value
    page.locator("canvas").click(position={"x": 5, "y": 5})
    expect(page).to_have_title("true")
    expect(page.locator("p")).to_have_text("PAID", use_inner_text=True)
    assert len(page.observe().all(role="button")) == page.get_by_role("button").count() > 103
    page.evaluate("history.pushState(0, '', '?next=/dashboard')")
    for wrong, why in (
        (lambda: select.select_option(label="x", **SOON), "Cannot find the option"),
        (lambda: page.wait_for_url("/dashboard", **SOON), "TIMEOUT"),
        (lambda: expect(page.locator("option")).to_have_text(["1", "5", "3"], **SOON), "item 2 of 3 reads '2'.*'5'"),
    ):
        with pytest.raises(AxleError, match=why):
            wrong()
    with pytest.raises(TypeError, match="but a path"):
        select.set_input_files({"name": "a.txt", "buffer": b"a"})


@pytest.mark.filterwarnings("ignore:coroutine")
def test_an_expectation_that_is_not_awaited_fails_its_session(site):
    async def main():
        async with AsyncAxle() as client, await client.start(temporary=True, base_url=site) as session:
            page = session.page
            await page.goto("/next.html")
            await expect(page).to_have_url("next.html")
            page.on("dialog", lambda dialog: dialog.accept("Ada"))
            await page.evaluate("void (document.querySelector('button').onclick = () => document.title = prompt())")
            await page.get_by_role("button").click()
            await expect(page).to_have_title("Ada")
            expect(page.get_by_role("heading")).not_to_be_visible()

    with pytest.raises(ExpectationError, match=r"Nothing was checked by the expect at \S+test_locators.py:\d+\."):
        asyncio.run(main())


def test_results_are_whole_and_tabs_go_by_index(browser):
    rows = "".join(f"<tr><td>Book {n}<td>A title that is long enough" for n in range(600))
    browser.page.set_content(f"<table><tr><th>Book<th>Title{rows}</table>")
    assert len(browser.read(format="json")["rows"]) == 600
    assert "Book 599" in browser.read()["text"]
    assert len(browser.query("tr")["elements"]) == 601
    assert browser.read(format="json", max_chars=1000)["truncated"]
    assert browser.call("browser_read", format="json")["truncated"]
    browser.new_tab()
    assert [browser.tabs.get(n).tab for n in (0, 1)] == [it["targetId"] for it in browser.tabs()["tabs"]]
