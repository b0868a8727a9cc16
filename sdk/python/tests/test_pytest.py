import re
import subprocess
import sys
from pathlib import Path

README = (Path(__file__).parents[1] / "README.md").read_text("utf-8")
FAILING = """
def test_fails(page):
    page.set_content("<h1>Sign in</h1><input type=password aria-label=Password>")
    page.get_by_label("Password").fill("hunter" + "22")
    page.get_by_label("Again").fill("hunter" + "22", timeout=100)

def test_checks_nothing(page):
    expect(page.get_by_role("heading")).to_be_visible
"""


def run(folder, tests, *flags):
    (folder / "test_it.py").write_text(tests)
    command = [sys.executable, "-m", "pytest", f"--basetemp={folder / 'temp'}", *flags]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout


def test_the_example_waits_and_a_failure_shows_the_page_without_secrets(site, tmp_path):
    example = re.search(r"## pytest.*?```python\n(.*?)```", README, re.DOTALL)[1]
    output = run(tmp_path, example + FAILING, "--base-url", site)
    assert "2 failed, 1 passed in" in output
    assert 'heading "Sign in"' in output
    assert "Nothing was checked" in output
    assert "hunter22" not in output
    assert Path(re.search("picture: (.*)", output)[1]).read_bytes().startswith(b"\x89PNG")


def test_options_that_others_have_added_are_shared(tmp_path):
    (tmp_path / "conftest.py").write_text(
        "def pytest_addoption(parser):\n"
        "    parser.addoption('--base-url')\n"
        "    parser.addoption('--headed', action='store_true')\n"
    )
    assert "1 passed" in run(tmp_path, "def test_it(base_url): assert base_url == '/a'", "--headed", "--base-url=/a")
